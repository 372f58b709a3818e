import { WAY } from '../agent.ts';
import type { Crowd } from '../crowd.ts';
import { canWalkTo, setWay } from './route.ts';

/** Metres. It settles for a shorter dash only if no long one is open. */
const DASHES = [8, 2];
/** Radians between the bearings that it tries, and how many it tries on each side. */
const FAN_STEP = 0.5;
const FAN_STEPS = 4;

/** Heads for open ground, as straight away from the threat as walls allow. Cornered, it stands. */
export function chooseEscape(crowd: Crowd, row: number): void {
  const { agents, transforms } = crowd;
  const x = transforms.x[row];
  const z = transforms.z[row];
  const away = Math.atan2(x - agents.askedX[row], z - agents.askedZ[row]);
  // It keeps to the side that it has turned to, or it would dither in front of a wall.
  const side = Math.sin(transforms.yaw[row] - away) < 0 ? -1 : 1;
  for (const dash of DASHES) {
    for (let index = 0; index <= 2 * FAN_STEPS; index++) {
      const bearing = away + Math.ceil(index / 2) * FAN_STEP * (index % 2 === 1 ? side : -side);
      const toX = x + Math.sin(bearing) * dash;
      const toZ = z + Math.cos(bearing) * dash;
      if (canWalkTo(crowd, row, toX, toZ)) return setWay(crowd, row, WAY.goal, toX, toZ);
    }
  }
  agents.way[row] = WAY.unknown;
}
