import { Motion, TICK_SECONDS, Transform } from '@muster/shared';
import { MovingObstacle } from '../agent.ts';
import { type Crowd, wallRadiusOf } from '../crowd.ts';
import { END } from '../ground/cell-lists.ts';
import { SKIN, WALL_RANGE } from '../ground/obstacles.ts';

/** Pushes out of walls in one step. More than two are needed only in a sharp corner. */
const PUSHES = 3;

/** Applies the velocities. Steering keeps most characters off the walls, and this makes sure of the rest. */
export function moveOnGround(crowd: Crowd): void {
  const { mask, world, obstacles } = crowd;
  const { masks, rowCount } = world;
  const { x, z } = crowd.transforms;
  const { vx, vz } = crowd.motions;
  const { wallGap } = crowd.agents;
  const { cells } = obstacles;
  const { first } = obstacles.lists;
  const obstacleMask = world.maskOf(MovingObstacle, Transform, Motion);

  for (let row = 0; row < rowCount; row++) {
    const byX = vx[row] * TICK_SECONDS;
    const byZ = vz[row] * TICK_SECONDS;
    if ((masks[row] & mask) === mask) {
      if (byX === 0 && byZ === 0) continue;
      if (first[cells.cellAt(x[row], z[row])] !== END || byX * byX + byZ * byZ > WALL_RANGE ** 2) {
        moveAmongWalls(crowd, row);
        continue;
      }
      wallGap[row] = WALL_RANGE;
    } else if ((masks[row] & obstacleMask) === obstacleMask) {
      crowd.movingObstacles.push(row);
    } else {
      continue;
    }
    x[row] += byX;
    z[row] += byZ;
  }
}

/** In steps shorter than its radius, so that no speed takes its centre through a wall. */
function moveAmongWalls(crowd: Crowd, row: number): void {
  const { obstacles, agents } = crowd;
  const { x, z } = crowd.transforms;
  const radius = wallRadiusOf(crowd, row);
  const byX = crowd.motions.vx[row] * TICK_SECONDS;
  const byZ = crowd.motions.vz[row] * TICK_SECONDS;
  const steps = Math.ceil(Math.sqrt(byX * byX + byZ * byZ) / (radius * 0.8));

  for (let step = 0; step < steps; step++) {
    let nextX = x[row] + byX / steps;
    let nextZ = z[row] + byZ / steps;
    let gap = obstacles.distanceToNearest(nextX, nextZ) - radius;
    for (let push = 0; push < PUSHES && gap < -SKIN / 10; push++) {
      nextX -= obstacles.normalX * gap;
      nextZ -= obstacles.normalZ * gap;
      gap = obstacles.distanceToNearest(nextX, nextZ) - radius;
    }
    agents.wallX[row] = obstacles.normalX;
    agents.wallZ[row] = obstacles.normalZ;
    agents.wallGap[row] = gap;
    // Wedged between two walls, it stays where it last fitted.
    if (gap < -SKIN / 2) return;
    x[row] = nextX;
    z[row] = nextZ;
  }
}
