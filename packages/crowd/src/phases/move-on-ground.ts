import { clamp, TICK_SECONDS } from '@muster/shared';
import { type Crowd, isCharacter } from '../crowd.ts';

/** A character this near a prop or the level's edge is touching it, in metres. */
const TOUCH = 0.005;

/** Steering keeps most characters off the props. This makes sure of the rest. */
export function moveOnGround(crowd: Crowd): void {
  const { x, z } = crowd.transforms;
  const { vx, vz } = crowd.motions;
  const { radius, wallX, wallZ } = crowd.agents;
  const edge = crowd.level.size / 2;

  for (let row = 0; row < crowd.world.rowCount; row++) {
    if (!isCharacter(crowd, row)) continue;
    if (vx[row] === 0 && vz[row] === 0 && wallX[row] === 0 && wallZ[row] === 0) continue;
    wallX[row] = wallZ[row] = 0;
    let nextX = x[row] + vx[row] * TICK_SECONDS;
    let nextZ = z[row] + vz[row] * TICK_SECONDS;

    for (const prop of crowd.obstacles.near(nextX, nextZ)) {
      const outX = nextX - prop.x;
      const outZ = nextZ - prop.z;
      const contact = prop.radius + radius[row];
      const distanceSquared = outX * outX + outZ * outZ;
      if (distanceSquared >= (contact + TOUCH) ** 2 || distanceSquared === 0) continue;
      const distance = Math.sqrt(distanceSquared);
      const depth = Math.max(0, contact - distance);
      nextX += (outX / distance) * depth;
      nextZ += (outZ / distance) * depth;
      wallX[row] += outX / distance;
      wallZ[row] += outZ / distance;
    }

    if (Math.abs(nextX) > edge - TOUCH) wallX[row] -= Math.sign(nextX);
    if (Math.abs(nextZ) > edge - TOUCH) wallZ[row] -= Math.sign(nextZ);
    x[row] = clamp(nextX, -edge, edge);
    z[row] = clamp(nextZ, -edge, edge);
  }
}
