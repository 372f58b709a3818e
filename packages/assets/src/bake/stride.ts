import type { Clip } from '@muster/shared';
import { boxOf, quantile, sizeOf } from '../geometry/measure.ts';
import { scatterOver } from './scatter.ts';

/** Along the ground, in the file's units a second. */
export interface Velocity {
  readonly x: number;
  readonly z: number;
}

export const STILL: Velocity = { x: 0, z: 0 };

/** A shorter stride than this share of the model's height is only a shuffle. */
const LEAST_STRIDE = 0.05;
/** What moves less than this share of the model's height is no foot, but a base or a blob of shadow. */
const LEAST_SWING = 0.02;
const SWING_LOOKS = 12;
/** A foot is down when within this share of the model's height from the ground. */
const CONTACT_HEIGHT = 0.025;
/** The share of ground contacts that must push the model along for the clip to be a gait. */
const LEAST_PUSHING = 0.25;
/** The share of them that must agree before a model is taken to face another way than glTF says. */
const CLEAR_MAJORITY = 0.7;

/** This many steps from one frame to the next stand for a longer clip. */
const MOST_STEPS = 250;

const FORWARD: Velocity = { x: 0, z: 1 };
const OTHER_HEADINGS: readonly Velocity[] = [
  { x: 0, z: -1 },
  { x: 1, z: 0 },
  { x: -1, z: 0 },
];

/** The velocity at which an in-place gait leaves its planted feet where they are. */
export function measureStride(
  { frameCount, duration }: Clip,
  positionsAt: (frame: number) => Float32Array,
): Velocity {
  if (frameCount < 3) return STILL;
  const step = duration / (frameCount - 1);
  const height = sizeOf(boxOf(positionsAt(0)))[1];
  const swinging = findSwinging(frameCount, positionsAt, height * LEAST_SWING);
  if (swinging.length === 0) return STILL;
  const soles = Array.from(scatterOver(frameCount - 1, MOST_STEPS), (frame) => {
    const [before, after] = [positionsAt(frame), positionsAt(frame + 1)];
    let lowest = swinging[0];
    for (const at of swinging) {
      if (before[at + 1] + after[at + 1] < before[lowest + 1] + after[lowest + 1]) lowest = at;
    }
    return {
      y: (before[lowest + 1] + after[lowest + 1]) / 2,
      x: (before[lowest] - after[lowest]) / step,
      z: (before[lowest + 2] - after[lowest + 2]) / step,
    };
  });

  const ground = quantile(
    soles.map(({ y }) => y),
    0.2,
  );
  const planted = soles.filter(({ y }) => y <= ground + height * CONTACT_HEIGHT);
  const speedsAlong = (heading: Velocity) => planted.map(({ x, z }) => x * heading.x + z * heading.z);
  const shareAlong = (heading: Velocity) =>
    speedsAlong(heading).filter((speed, at) => speed > Math.hypot(planted[at].x, planted[at].z) * 0.7)
      .length / planted.length;
  const heading = OTHER_HEADINGS.find((other) => shareAlong(other) >= CLEAR_MAJORITY) ?? FORWARD;
  if (shareAlong(heading) < LEAST_PUSHING) return STILL;
  // A foot that skims the ground on its way forward is not planted.
  const speed = quantile(
    speedsAlong(heading).filter((along) => along > 0),
    0.5,
  );
  return speed * duration > height * LEAST_STRIDE ? { x: heading.x * speed, z: heading.z * speed } : STILL;
}

/** Where the vertices that move along the ground by over `reach` start among the positions. */
function findSwinging(
  frameCount: number,
  positionsAt: (frame: number) => Float32Array,
  reach: number,
): number[] {
  const first = positionsAt(0);
  const swinging = new Set<number>();
  for (const frame of scatterOver(frameCount, SWING_LOOKS)) {
    const positions = positionsAt(frame);
    for (let at = 0; at < first.length; at += 3) {
      if ((positions[at] - first[at]) ** 2 + (positions[at + 2] - first[at + 2]) ** 2 > reach ** 2)
        swinging.add(at);
    }
  }
  return [...swinging].sort((a, b) => a - b);
}
