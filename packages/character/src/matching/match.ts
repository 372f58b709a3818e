import {
  clamp,
  type Clip,
  FEATURE,
  FEATURE_COUNT,
  flatLength,
  InputError,
  rootMotionAt,
  TRAJECTORY_SECONDS,
} from '@muster/shared';
import { type MotionDatabase, rowsOf } from './database.ts';
import { describeQuery, type MatchQuery } from './query.ts';

/** A traversal looks wrong when it is played slower or faster than this. */
const LEAST_RATE = 0.8;
const MOST_RATE = 1.4;
/** Metres per second. A traversal that is entered at less than this starts from standing, and keeps its own pace. */
const LEAST_RUN_UP = 1;

export interface Match {
  clip: number;
  /** Seconds into the clip. */
  time: number;
  /** At which the clip covers the ground as fast as the character does. */
  rate: number;
  cost: number;
  /** The least cost of each candidate, in their order. */
  readonly costs: number[];
}

export function createMatch(): Match {
  return { clip: 0, time: 0, rate: 1, cost: 0, costs: [] };
}

const sought = new Float64Array(FEATURE_COUNT);
const here = { x: 0, z: 0 };
const ahead = { x: 0, z: 0 };

/**
 * Finds the row nearest the query within the candidates' entry windows, and the first of equals. It uses only
 * arithmetic that every machine rounds alike. Throws an `InputError` where there is nothing to search.
 */
export function matchMotion(
  database: MotionDatabase,
  candidates: readonly number[],
  query: Readonly<MatchQuery>,
  out: Match,
): Match {
  if (candidates.length === 0) throw new InputError('There is no candidate clip to match.');
  const { rows, clips } = database;
  const hasLedge = !Number.isNaN(query.ledgeDistance);
  const firstFeature = hasLedge ? FEATURE.ledge : FEATURE.trajectory;
  // Still feet would match a stride where its feet are slowest, which is where they are furthest apart.
  const endFeature = clips[query.clip]?.groundSpeed > 0 ? FEATURE_COUNT : FEATURE.footVelocities;
  describeQuery(database, query, sought);
  out.cost = Infinity;
  out.costs.length = candidates.length;
  for (let candidate = 0; candidate < candidates.length; candidate++) {
    const clip = candidates[candidate];
    const { first, count, from, to } = rowsOf(database, clip, hasLedge);
    let least = Infinity;
    let best = from;
    for (let row = from; row <= to; row++) {
      const start = (first + row) * FEATURE_COUNT;
      let cost = 0;
      for (let at: number = firstFeature; at < endFeature && cost < least; at++) {
        const gap = rows[start + at] - sought[at];
        cost += gap * gap;
      }
      if (cost >= least) continue;
      least = cost;
      best = row;
    }
    out.costs[candidate] = least;
    if (least >= out.cost) continue;
    out.cost = least;
    out.clip = clip;
    out.time = (best / Math.max(count - 1, 1)) * clips[clip].duration;
  }
  const entry = clips[out.clip].traversal?.entry;
  if (entry) out.time = clamp(out.time, entry[0], entry[1]);
  out.rate = rateOf(clips[out.clip], out.time, flatLength(query.velocity.x, query.velocity.z) || 0);
  return out;
}

function rateOf(clip: Clip, time: number, speed: number): number {
  const { traversal, groundSpeed, duration } = clip;
  if (!traversal) return groundSpeed > 0 ? speed / groundSpeed : 1;
  const seconds = TRAJECTORY_SECONDS[0];
  rootMotionAt(clip, time / duration, here);
  rootMotionAt(clip, (time + seconds) / duration, ahead);
  const own = flatLength(ahead.x - here.x, ahead.z - here.z) / seconds;
  return own < LEAST_RUN_UP || speed < LEAST_RUN_UP ? 1 : clamp(speed / own, LEAST_RATE, MOST_RATE);
}
