import { flatLength } from '@muster/shared';
import { createMatch, matchMotion } from '../matching/match.ts';
import { createMatchQuery } from '../matching/query.ts';
import type { Step } from '../step.ts';
import { isGait, POSE } from './repertoire.ts';

const query = createMatchQuery();
const match = createMatch();
const candidates = [0];

/** The phase at which a looping pose best carries on from what the state plays now. */
export function entryPhase({ mover, state, wanted }: Step, pose: number): number {
  const { database, repertoire } = mover;
  const { clip, duration } = repertoire.poses[pose];
  if (pose === POSE.fall || duration === 0) return 0;
  // With no feet to go by, gaits are taken to start on the same foot.
  if (!database.hasFeet || !database.spans[clip]) return isGait(state.pose) && isGait(pose) ? state.phase : 0;

  query.clip = state.clip;
  query.phase = state.phase;
  // Both clips are paced by the same speed, so they are compared as they were authored.
  query.rate = 1;
  // A gait is played forwards whichever way the character goes.
  query.velocity.z = flatLength(state.vx, state.vz);
  query.wanted.z = flatLength(wanted.x, wanted.z);
  candidates[0] = clip;
  return (matchMotion(database, candidates, query, match).time / duration) % 1;
}
