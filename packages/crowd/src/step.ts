import type { Tick } from '@muster/shared';
import type { Crowd } from './crowd.ts';
import { avoidMovingObstacles } from './phases/avoid-moving-obstacles.ts';
import { avoidNeighbours } from './phases/avoid-neighbours.ts';
import { chooseClips } from './phases/choose-clips.ts';
import { clearLandings } from './phases/clear-landings.ts';
import { crossLinks } from './phases/cross-links.ts';
import { followFeet } from './phases/follow-feet.ts';
import { followRoutes } from './phases/follow-routes.ts';
import { moveOnGround } from './phases/move-on-ground.ts';
import { planRoutes } from './phases/plan-routes.ts';
import { reportTouches } from './phases/report-touches.ts';
import { runBehaviours } from './phases/run-behaviours.ts';
import { sortIntoCells } from './phases/sort-into-cells.ts';
import { steer } from './phases/steer.ts';
import { fitScratch } from './scratch.ts';

/** Moving comes first, so the velocity that a tick ends with is the one that clients should extrapolate. */
export function stepCrowd(crowd: Crowd, tick: Tick): void {
  crowd.tick = tick;
  crowd.age = (crowd.age + 1) & 0xfffffff;
  fitScratch(crowd.world, crowd.scratch, crowd.neighbours);
  moveOnGround(crowd);
  sortIntoCells(crowd);
  avoidNeighbours(crowd);
  avoidMovingObstacles(crowd);
  clearLandings(crowd);
  crowd.subsystems.tick(tick);
  runBehaviours(crowd, tick);
  reportTouches(crowd, tick);
  fitScratch(crowd.world, crowd.scratch, crowd.neighbours);
  planRoutes(crowd);
  followRoutes(crowd);
  steer(crowd);
  chooseClips(crowd);
  followFeet(crowd);
  crossLinks(crowd);
}
