import { clamp, TICK_SECONDS } from '@muster/shared';
import { type Crowd, isCharacter } from '../crowd.ts';

/** Steering keeps most characters off the props. This makes sure of the rest. */
export function moveOnGround(crowd: Crowd): void {
  const { x, z } = crowd.transforms;
  const { vx, vz } = crowd.motions;
  const { radius } = crowd.agents;
  const edge = crowd.level.size / 2;

  for (let row = 0; row < crowd.world.rowCount; row++) {
    if (!isCharacter(crowd, row) || (vx[row] === 0 && vz[row] === 0)) continue;
    let nextX = x[row] + vx[row] * TICK_SECONDS;
    let nextZ = z[row] + vz[row] * TICK_SECONDS;

    for (const prop of crowd.obstacles.near(nextX, nextZ)) {
      const outX = nextX - prop.x;
      const outZ = nextZ - prop.z;
      const contact = prop.radius + radius[row];
      const distanceSquared = outX * outX + outZ * outZ;
      if (distanceSquared >= contact * contact || distanceSquared === 0) continue;
      const stretch = contact / Math.sqrt(distanceSquared);
      nextX = prop.x + outX * stretch;
      nextZ = prop.z + outZ * stretch;
      const inward = Math.min(0, vx[row] * outX + vz[row] * outZ) / distanceSquared;
      vx[row] -= outX * inward;
      vz[row] -= outZ * inward;
    }

    if (Math.abs(nextX) > edge) vx[row] = 0;
    if (Math.abs(nextZ) > edge) vz[row] = 0;
    x[row] = clamp(nextX, -edge, edge);
    z[row] = clamp(nextZ, -edge, edge);
  }
}
