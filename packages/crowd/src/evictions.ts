import { TAU, type Wall } from '@muster/shared';
import { type Crowd, isCharacter, wallRadiusOf } from './crowd.ts';
import { type Point, SKIN } from './ground/obstacles.ts';
import { extentOf, Shapes } from './ground/shapes.ts';
import { canWalkTo } from './navigation/route.ts';
import { isCrossing } from './queries.ts';

const BEARINGS = 16;

export interface Eviction {
  readonly row: number;
  /** Where it must go. Absent if it is only near the wall. */
  readonly spot?: Point;
}

/** Everyone whom a wall that is not yet up will touch, or be felt by, but for those on links. */
export function planEvictions(crowd: Crowd, wall: Wall): Eviction[] {
  const { x, z } = crowd.transforms;
  const { furthestMeasured } = crowd.obstacles;
  const shapes = new Shapes();
  shapes.set(0, wall);
  const reach = extentOf(wall) + furthestMeasured;
  const evictions: Eviction[] = [];
  for (let row = 0; row < crowd.world.rowCount; row++) {
    if (Math.abs(x[row] - wall.x) > reach || !isCharacter(crowd, row) || isCrossing(crowd, row)) continue;
    const { distance } = shapes.probe(0, x[row], z[row]);
    if (distance < wallRadiusOf(crowd, row))
      evictions.push({ row, spot: findWayOut(crowd, row, shapes, reach * 2) });
    else if (distance < furthestMeasured) evictions.push({ row });
  }
  return evictions;
}

/** About the nearest place outside the shape that it could have walked to. Failing that, where it stands. */
function findWayOut(crowd: Crowd, row: number, shapes: Shapes, furthest: number): Point {
  const start = { x: crowd.transforms.x[row], z: crowd.transforms.z[row] };
  const radius = wallRadiusOf(crowd, row);
  const { distance: depth, normalX, normalZ } = shapes.probe(0, start.x, start.z);
  const outwards = Math.atan2(normalX, normalZ);
  for (
    let distance = radius - depth + SKIN;
    distance < Math.min(furthest, crowd.level.size * 2);
    distance *= 1.25
  ) {
    for (let index = 0; index < BEARINGS; index++) {
      const x = start.x + Math.sin(outwards + (index * TAU) / BEARINGS) * distance;
      const z = start.z + Math.cos(outwards + (index * TAU) / BEARINGS) * distance;
      if (shapes.probe(0, x, z).distance >= radius && canWalkTo(crowd, row, x, z)) return { x, z };
    }
  }
  return start;
}
