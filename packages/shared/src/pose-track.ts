import { clamp } from './math.ts';
import { TICK_SECONDS } from './tick.ts';

/** How far behind the crowd and its effects a client draws props and other players. */
// A tick between two poses, and 75 ms for late inputs.
export const INTERPOLATION_SECONDS = 2.5 * TICK_SECONDS;

/** How much of the past is kept, in seconds. */
const MEMORY_SECONDS = 1;
/** A pose that comes longer than this after the last ends a rest, and is not blended across all of it. */
const LONGEST_BLEND = 3 * TICK_SECONDS;

/** The last second of something's poses, each at a room time. */
export class PoseTrack<Pose extends object> {
  readonly #blend: (from: Pose, to: Pose, share: number, out: Pose) => void;
  readonly #keys: { readonly time: number; readonly pose: Pose }[] = [];

  /** `blend` writes what lies `share` of the way between two poses. */
  constructor(blend: (from: Pose, to: Pose, share: number, out: Pose) => void) {
    this.#blend = blend;
  }

  /** Keeps `pose` itself. One that is no later than the newest replaces it. */
  push(time: number, pose: Pose): void {
    const keys = this.#keys;
    while (keys.length > 0 && keys.at(-1)!.time >= time) keys.pop();
    const last = keys.at(-1);
    if (last && time - last.time > LONGEST_BLEND) keys.push({ time: time - TICK_SECONDS, pose: last.pose });
    keys.push({ time, pose });
    while (keys.length > 2 && keys[1].time < time - MEMORY_SECONDS) keys.shift();
  }

  /** Holds the oldest and the newest pose beyond their times. The track must not be empty. */
  sample(time: number, out: Pose): Pose {
    const keys = this.#keys;
    let index = keys.length - 1;
    while (index > 0 && keys[index].time > time) index--;
    const from = keys[index];
    const to = keys[Math.min(index + 1, keys.length - 1)];
    const share = to === from ? 0 : clamp((time - from.time) / (to.time - from.time), 0, 1);
    this.#blend(from.pose, to.pose, share, out);
    return out;
  }
}
