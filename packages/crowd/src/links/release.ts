import { type ClipRequest, Elevation, playClip, TICKS_PER_SECOND } from '@muster/shared';
import type { Crowd } from '../crowd.ts';
import type { Crossing } from './link.ts';

/** How long a link gives way to those whom it held up, unless one of them sets off sooner. */
const YIELD_TICKS = 2 * TICKS_PER_SECOND;

const stand: ClipRequest = { clip: 0, rate: 1, loop: true, fade: 0, phase: 0 };

/** It moves the last of `crossings` into its place. */
export function freeLink({ navigation: { crossings }, age }: Crowd, crossing: Crossing): void {
  crossings[crossings.indexOf(crossing)] = crossings.at(-1)!;
  crossings.pop();
  crossing.link.crossing = null;
  if (crossing.holdsUpOthers) crossing.link.yieldsUntil = age + YIELD_TICKS;
}

/** Hands a character back to the ground and its walls. */
export function releaseCharacter({ agents, world }: Crowd, row: number): void {
  const { height, climb, gravity } = world.columns(Elevation);
  height[row] = climb[row] = gravity[row] = 0;
  agents.isCrossing[row] = 0;
  agents.wallGap[row] = agents.wallX[row] = agents.wallZ[row] = 0;
}

/** Ends a crossing part of the way over. The caller must move the character out of the wall. */
export function abandonCrossing(crowd: Crowd, row: number): void {
  const { navigation, world } = crowd;
  freeLink(
    crowd,
    navigation.crossings.find(({ entity }) => entity === world.entities[row])!,
  );
  dropCharacter(crowd, row);
}

/** Leaves one who has lost its link standing where it is. */
export function dropCharacter(crowd: Crowd, row: number): void {
  const { agents, motions } = crowd;
  const asset = crowd.models.asset[row];
  releaseCharacter(crowd, row);
  motions.vx[row] = motions.vz[row] = agents.stride[row] = agents.gaitPace[row] = 0;
  stand.clip = crowd.gaits[asset].idleClip;
  playClip(crowd.animators, row, crowd.assets[asset].clips, crowd.tick.time, stand);
}
