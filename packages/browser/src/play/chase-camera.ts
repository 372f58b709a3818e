import { freeBoomLength } from '@muster/character';
import type { Pilot } from '@muster/net-client';
import { clamp, type Point3 } from '@muster/shared';
import type { CameraRig } from '../camera/rig.ts';

const PITCH = { least: -1.35, most: 0.9, initial: -0.25 };
/** Metres behind the player. */
const DISTANCE = { least: 1.5, most: 14, initial: 6, parting: 10 };
/** What it turns about lies this many metres under the top of the capsule, so that it is never inside a ceiling. */
const PIVOT_DEPTH = 0.27;
/** Seconds. Height is eased so that stairs do not shake the picture, and the boom so that it does not spring out. */
const HALF_LIFE = { height: 0.06, boom: 0.15 };
/** Metres that the eased height may trail the real one. */
const MOST_TRAIL = 0.6;

/** Steers a rig from behind a player. It comes in at once where a wall is in the way. */
export class ChaseCamera {
  yaw: number;
  pitch = PITCH.initial;
  /** As the user wants it. */
  distance = DISTANCE.initial;

  readonly #rig: CameraRig;
  readonly #pilot: Pilot;
  readonly #pivot: Point3 = { x: 0, y: 0, z: 0 };
  #height: number;
  #boom = Infinity;

  /** @internal */
  constructor(rig: CameraRig, pilot: Pilot) {
    this.#rig = rig;
    this.#pilot = pilot;
    // A model faces its +Z, and a camera looks along its -Z.
    this.yaw = pilot.pose.yaw + Math.PI;
    this.#height = this.#pivotHeight();
  }

  /** @internal Radians, and a factor that moves in if it is under 1. */
  steer(turn: number, tilt: number, zoom: number): void {
    this.yaw += turn;
    this.pitch = clamp(this.pitch + tilt, PITCH.least, PITCH.most);
    this.distance = clamp(this.distance * zoom, DISTANCE.least, DISTANCE.most);
  }

  /** @internal */
  follow(seconds: number): void {
    const { pose, physics } = this.#pilot;
    const pivot = this.#pivot;
    const wanted = this.#pivotHeight();
    const trail = (this.#height - wanted) * 0.5 ** (seconds / HALF_LIFE.height);
    this.#height = wanted + clamp(trail, -MOST_TRAIL, MOST_TRAIL);
    pivot.x = pose.x;
    pivot.y = wanted;
    pivot.z = pose.z;
    // Above the head, there may be a ceiling.
    pivot.y +=
      trail > 0
        ? freeBoomLength(physics, pivot, 0, -Math.PI / 2, this.#height - wanted)
        : this.#height - wanted;

    const free = freeBoomLength(physics, pivot, this.yaw, this.pitch, this.distance);
    this.#boom = free - Math.max(free - this.#boom, 0) * 0.5 ** (seconds / HALF_LIFE.boom);
    this.#rig.lookFrom(pivot, this.yaw, this.pitch, this.#boom);
  }

  /** @internal Leaves the rig in an orbit about the player's last place. */
  release(): void {
    const rig = this.#rig;
    const { x, z } = this.#pilot.pose;
    rig.mode = 'orbit';
    rig.distance = DISTANCE.parting;
    rig.setFocus(x, this.#height, z);
  }

  #pivotHeight(): number {
    const { pose, mover } = this.#pilot;
    return pose.y + (pose.crouched ? mover.settings.crouchHeight : mover.settings.height) - PIVOT_DEPTH;
  }
}
