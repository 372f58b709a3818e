import { clamp, playClip, rowOf, TICK_SECONDS, TICKS_PER_SECOND, wrapAngle } from '@muster/shared';
import { ORDER, WAY } from '../agent.ts';
import type { Crowd } from '../crowd.ts';
import type { Crossing } from '../links/link.ts';
import { freeLink, releaseCharacter } from '../links/release.ts';
import { followRise } from '../links/rise.ts';
import { setWay, tryNextWay } from '../navigation/route.ts';
import { requestRoute } from '../navigation/waiting.ts';
import { clipsOf, groundSpeedOf } from '../playing.ts';

/** Radians a tick. */
const MAX_TURN = 6 * TICK_SECONDS;
/** Metres. With this much of a gap, `moveOnGround` does not look for walls. */
const NO_WALLS = 1000;

/** Carries those who are on links along their tracks. It comes last, and overrules what the other phases chose. */
export function crossLinks(crowd: Crowd): void {
  const { crossings } = crowd.navigation;
  for (let index = crossings.length - 1; index >= 0; index--) {
    const crossing = crossings[index];
    if (!crowd.world.isAlive(crossing.entity)) freeLink(crowd, crossing);
    else if (crossing.tick === crossing.x.length - 1) land(crowd, rowOf(crossing.entity), crossing);
    else carry(crowd, rowOf(crossing.entity), crossing);
  }
}

function carry(crowd: Crowd, row: number, crossing: Crossing): void {
  const { agents, transforms, motions } = crowd;
  const { link, cues, tick } = crossing;
  if (cues[0]?.tick === tick) {
    playClip(crowd.animators, row, clipsOf(crowd, row), crowd.tick.time, cues.shift()!);
    agents.clipTicks[row] = 0;
  }
  agents.clipTicks[row]++;
  if (tick === crossing.nextRise) followRise(crowd, row, crossing);

  crossing.yaw += clamp(wrapAngle(link.yaw - crossing.yaw), -MAX_TURN, MAX_TURN);
  setYaw(crowd, row, crossing.yaw);
  motions.vx[row] = (crossing.x[tick + 1] - transforms.x[row]) * TICKS_PER_SECOND;
  motions.vz[row] = (crossing.z[tick + 1] - transforms.z[row]) * TICKS_PER_SECOND;
  agents.stride[row] = Math.max(0, motions.vx[row] * link.aheadX + motions.vz[row] * link.aheadZ);
  agents.shoveX[row] = agents.shoveZ[row] = agents.isSteady[row] = 0;
  agents.wallGap[row] = NO_WALLS;
  crossing.tick++;
}

function setYaw({ agents, transforms }: Crowd, row: number, yaw: number): void {
  transforms.yaw[row] = wrapAngle(yaw);
  agents.facingX[row] = Math.sin(yaw);
  agents.facingZ[row] = Math.cos(yaw);
}

/** The track ends in a gait, which takes over. */
function land(crowd: Crowd, row: number, crossing: Crossing): void {
  const { agents, animators, motions } = crowd;
  const { link, endNode } = crossing;
  freeLink(crowd, crossing);
  releaseCharacter(crowd, row);
  setYaw(crowd, row, link.yaw);
  const gait = clipsOf(crowd, row)[animators.clip[row]];
  const pace = groundSpeedOf(crowd, row, gait) * animators.rate[row];
  agents.stride[row] = agents.gaitPace[row] = pace;
  motions.vx[row] = link.aheadX * pace;
  motions.vz[row] = link.aheadZ * pace;

  if (agents.order[row] === ORDER.none) return;
  if (agents.way[row] === WAY.across) {
    const { x, z } = crowd.navigation.graph;
    setWay(crowd, row, endNode, x[endNode], z[endNode]);
    if (tryNextWay(crowd, row)) return;
  }
  requestRoute(crowd, row);
}
