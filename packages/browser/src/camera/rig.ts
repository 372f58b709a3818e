import { clamp, type Point3, type Vantage } from '@muster/shared';

export type CameraMode = 'orbit' | 'fly';

const MAX_PITCH = 1.5;
/** Radians. An orbit climbs out of a hill by steps of this. */
const CLIMB_STEP = 0.004;

/** Suits a camera to the size of what it looks at. Lengths are in metres, and heights are above the ground. */
export interface Handling {
  /** Where an orbit is centred. */
  readonly focusHeight: number;
  readonly minHeight: number;
  readonly minDistance: number;
  /** What a pan slides along. */
  readonly panPlane: 'ground' | 'screen';
  /** Default: level, at zero. */
  readonly groundAt?: (x: number, z: number) => number;
}

/** Centred on a character's chest. */
export const OVER_A_CROWD: Handling = {
  focusHeight: 1.1,
  minHeight: 0.4,
  minDistance: 2,
  panPlane: 'ground',
};

/** An eye and a focus ahead of it. Turning keeps the focus still in an orbit, and the eye in flight. */
export class CameraRig {
  x = 0;
  y = 0;
  z = 0;
  yaw: number;
  pitch: number;
  distance: number;
  /** @internal Counts the pans, walks and jumps, so that what steers the camera can tell when the user takes over. */
  moves = 0;
  #mode: CameraMode = 'orbit';
  /** How far the eye may go from the origin along X and Z, and from the ground. */
  readonly #reach: number;
  readonly #handling: Handling;

  /** @internal */
  constructor({ focusX, focusZ, yaw, pitch, distance }: Vantage, reach: number, handling = OVER_A_CROWD) {
    this.yaw = yaw;
    this.pitch = pitch;
    this.distance = distance;
    this.#reach = reach;
    this.#handling = handling;
    this.centreOn(focusX, focusZ);
  }

  get mode(): CameraMode {
    return this.#mode;
  }

  /** The picture does not change: an orbit takes up whatever the eye is looking at. */
  set mode(mode: CameraMode) {
    this.#mode = mode;
    const { focusHeight, minDistance } = this.#handling;
    const toFocus = (this.y - this.#groundAhead(this.distance) - focusHeight) / -Math.sin(this.pitch);
    if (toFocus > minDistance && toFocus < this.#reach) this.distance = toFocus;
  }

  /** By so many radians, to the left and up. */
  turn(yaw: number, pitch: number): void {
    const radius = this.#mode === 'orbit' ? this.distance : 0;
    const clearance = this.y + Math.sin(this.pitch) * radius - this.#lowestEye();
    // An orbit stops at the ground, where sliding on would drag its focus along.
    const highest = radius > 0 ? Math.asin(clamp(clearance / radius, -1, 1)) : MAX_PITCH;
    this.#advance(radius);
    this.yaw += yaw;
    this.pitch = clamp(this.pitch + pitch, -MAX_PITCH, Math.min(highest, MAX_PITCH));
    this.#advance(-radius);
    this.#confine();
  }

  /** A factor under 1 moves in. */
  zoom(factor: number): void {
    const distance = clamp(this.distance * factor, this.#handling.minDistance, this.#reach);
    if (this.#mode === 'orbit') {
      this.#advance(this.distance - distance);
      this.distance = distance;
    } else {
      this.#advance(-Math.log(factor) * this.pace);
    }
    this.#confine();
  }

  /** In metres. Forward follows the ground in an orbit, and the line of sight in flight. */
  move(right: number, up: number, forward: number): void {
    if (right === 0 && up === 0 && forward === 0) return;
    this.moves++;
    const isOrbit = this.#mode === 'orbit';
    const underFocus = this.#groundAhead(this.distance);
    this.#advance(forward, isOrbit ? 0 : this.pitch);
    this.x += Math.cos(this.yaw) * right;
    this.y += up;
    this.z -= Math.sin(this.yaw) * right;
    if (isOrbit) this.y += this.#groundAhead(this.distance) - underFocus;
    if (up < 0) this.y = Math.max(this.y, this.#lowestEye());
    this.#confine();
  }

  /** @internal Drags the picture along, by shares of its `spanOf`. */
  pan(right: number, down: number): void {
    const { distance, pitch } = this;
    const isUpright = this.#handling.panPlane === 'screen';
    const [up, forward] = isUpright ? [Math.cos(pitch), -Math.sin(pitch)] : [0, 2];
    this.move(-right * distance, down * distance * up, down * distance * forward);
  }

  /** @internal Metres per second that feel right from here: faster when further from what is on view. */
  get pace(): number {
    return 6 + (this.#mode === 'orbit' ? this.distance * 0.6 : Math.max(0, this.y - this.#groundAhead(0)));
  }

  /** Looks at a place on the ground, from the same angle and distance. */
  centreOn(x: number, z: number): void {
    this.moves++;
    this.setFocus(x, (this.#handling.groundAt?.(x, z) ?? 0) + this.#handling.focusHeight, z);
  }

  getFocus(out: Point3): Point3 {
    const level = Math.cos(this.pitch) * this.distance;
    out.x = this.x - Math.sin(this.yaw) * level;
    out.y = this.y + Math.sin(this.pitch) * this.distance;
    out.z = this.z - Math.cos(this.yaw) * level;
    return out;
  }

  setFocus(x: number, y: number, z: number): void {
    this.x = x;
    this.y = y;
    this.z = z;
    this.#advance(-this.distance);
    this.#confine();
  }

  /** @internal Goes exactly there, even under the ground: it is for what knows the level's solids, such as a cellar's. */
  lookFrom(focus: Readonly<Point3>, yaw: number, pitch: number, distance: number): void {
    this.x = focus.x;
    this.y = focus.y;
    this.z = focus.z;
    this.yaw = yaw;
    this.pitch = pitch;
    this.distance = distance;
    this.#advance(-distance);
  }

  #advance(metres: number, pitch = this.pitch): void {
    this.x -= Math.sin(this.yaw) * Math.cos(pitch) * metres;
    this.y += Math.sin(pitch) * metres;
    this.z -= Math.cos(this.yaw) * Math.cos(pitch) * metres;
  }

  /** Under the point that is so far along the line of sight. */
  #groundAhead(metres: number): number {
    const level = Math.cos(this.pitch) * metres;
    return (
      this.#handling.groundAt?.(this.x - Math.sin(this.yaw) * level, this.z - Math.cos(this.yaw) * level) ?? 0
    );
  }

  #lowestEye(): number {
    return this.#groundAhead(0) + this.#handling.minHeight;
  }

  #confine(): void {
    while (this.#mode === 'orbit' && this.y < this.#lowestEye() - 1e-9 && this.pitch > -MAX_PITCH) {
      this.#advance(this.distance);
      this.pitch -= CLIMB_STEP;
      this.#advance(-this.distance);
    }
    this.x = clamp(this.x, -this.#reach, this.#reach);
    this.z = clamp(this.z, -this.#reach, this.#reach);
    this.y = clamp(this.y, this.#lowestEye(), this.#groundAhead(0) + this.#reach);
  }
}
