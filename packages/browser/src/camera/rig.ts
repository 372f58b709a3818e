import { clamp } from '@muster/shared';

export type CameraMode = 'orbit' | 'fly';

const MAX_PITCH = 1.5;

/** Suits a camera to the size of what it looks at. Lengths are in metres. */
export interface Handling {
  /** Where an orbit is centred. */
  readonly focusHeight: number;
  readonly minHeight: number;
  readonly minDistance: number;
  /** What a pan slides along. */
  readonly panPlane: 'ground' | 'screen';
}

/** Centred on a character's chest. */
const OVER_A_CROWD: Handling = { focusHeight: 1.1, minHeight: 0.4, minDistance: 2, panPlane: 'ground' };

export interface Vantage {
  readonly focusX: number;
  readonly focusZ: number;
  readonly yaw: number;
  /** Negative looks down. */
  readonly pitch: number;
  readonly distance: number;
}

/** An eye and a focus ahead of it. Turning keeps the focus still in an orbit, and the eye in flight. */
export class CameraRig {
  x = 0;
  y = 0;
  z = 0;
  yaw: number;
  pitch: number;
  distance: number;
  #mode: CameraMode = 'orbit';
  /** How far from the origin the eye may go along any axis. */
  readonly #reach: number;
  readonly #handling: Handling;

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
    const toFocus = (this.y - focusHeight) / -Math.sin(this.pitch);
    if (toFocus > minDistance && toFocus < this.#reach) this.distance = toFocus;
  }

  turn(yaw: number, pitch: number): void {
    const radius = this.#mode === 'orbit' ? this.distance : 0;
    const clearance = this.y + Math.sin(this.pitch) * radius - this.#handling.minHeight;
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

  /** In metres. Forward is level in an orbit, and along the line of sight in flight. */
  move(right: number, up: number, forward: number): void {
    this.#advance(forward, this.#mode === 'orbit' ? 0 : this.pitch);
    this.x += Math.cos(this.yaw) * right;
    this.y += up;
    this.z -= Math.sin(this.yaw) * right;
    this.#confine();
  }

  /** Drags the picture along, by shares of its height. */
  pan(right: number, down: number): void {
    const { distance, pitch } = this;
    const isUpright = this.#handling.panPlane === 'screen';
    const [up, forward] = isUpright ? [Math.cos(pitch), -Math.sin(pitch)] : [0, 2];
    this.move(-right * distance, down * distance * up, down * distance * forward);
  }

  /** Metres per second that feel right from here: faster when further from what is on view. */
  get pace(): number {
    return 6 + (this.#mode === 'orbit' ? this.distance * 0.6 : this.y);
  }

  centreOn(x: number, z: number): void {
    this.x = x;
    this.y = this.#handling.focusHeight;
    this.z = z;
    this.#advance(-this.distance);
    this.#confine();
  }

  #advance(metres: number, pitch = this.pitch): void {
    this.x -= Math.sin(this.yaw) * Math.cos(pitch) * metres;
    this.y += Math.sin(pitch) * metres;
    this.z -= Math.cos(this.yaw) * Math.cos(pitch) * metres;
  }

  #confine(): void {
    this.x = clamp(this.x, -this.#reach, this.#reach);
    this.y = clamp(this.y, this.#handling.minHeight, this.#reach);
    this.z = clamp(this.z, -this.#reach, this.#reach);
  }
}
