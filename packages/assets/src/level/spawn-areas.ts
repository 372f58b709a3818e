import { clamp, type SpawnArea } from '@muster/shared';
import { metresAt } from './grid.ts';
import { ALL_WAYS, type Surface } from './surface.ts';
import { WALL_TOLERANCE } from './walls.ts';

/** On open ground, about this many of the largest discs fit along a side. */
const DISCS_A_SIDE = 12;
/** Metres. */
const RADII = { least: 0.3, largestFrom: 1.5, largestTo: 30 };
const MOST_AREAS = 2000;
/** In radii. A disc stands for the gaps between it and its like, too. */
const COVER = 1.45;
/** Steps along axes and diagonals overstate a distance by up to this. */
const CHAMFER_ERROR = 1.083;

/** Discs that do not overlap: the largest first, then smaller ones wherever those did not fit. */
export function placeSpawnAreas(surface: Surface): SpawnArea[] {
  const { grid } = surface;
  const { side, cell } = grid;
  const room = measureRoom(surface);
  const isCovered = new Uint8Array(side * side);
  const areas: SpawnArea[] = [];

  function claim(centreX: number, centreZ: number, radius: number): void {
    const reach = Math.ceil(radius * 2);
    for (let z = Math.max(0, centreZ - reach); z <= Math.min(side - 1, centreZ + reach); z++) {
      for (let x = Math.max(0, centreX - reach); x <= Math.min(side - 1, centreX + reach); x++) {
        const distance = Math.sqrt((x - centreX) ** 2 + (z - centreZ) ** 2);
        room[z * side + x] = Math.min(room[z * side + x], distance - radius);
        if (distance < radius * COVER) isCovered[z * side + x] = 1;
      }
    }
  }

  const largest = clamp(Math.sqrt(surface.area) / DISCS_A_SIDE / 2, RADII.largestFrom, RADII.largestTo);
  const least = Math.max(RADII.least, largest / 16);
  for (let radius = largest; radius >= least && areas.length < MOST_AREAS / 2; radius /= 1.5) {
    for (let column = 0; column < room.length && areas.length < MOST_AREAS; column++) {
      if (isCovered[column] || room[column] < radius / cell) continue;
      const [x, z] = [column % side, Math.floor(column / side)];
      areas.push({ name: 'ground', x: metresAt(grid, x), z: metresAt(grid, z), radius });
      claim(x, z, radius / cell);
    }
  }
  return areas;
}

/** By column: a radius, in cells, within which there is no wall. */
function measureRoom({ grid: { side }, exits }: Surface): Float32Array {
  const room = new Float32Array(exits.length);
  for (let column = 0; column < room.length; column++) room[column] = exits[column] === ALL_WAYS ? side : 0;
  for (const sign of [1, -1]) {
    for (let at = 0; at < room.length; at++) {
      const column = sign > 0 ? at : room.length - 1 - at;
      if (room[column] === 0) continue;
      const behind = column - sign * side;
      const straight = Math.min(room[column - sign], room[behind]) + 1;
      const slanting = Math.min(room[behind - 1], room[behind + 1]) + Math.SQRT2;
      room[column] = Math.min(room[column], straight, slanting);
    }
  }
  return room.map((steps) => steps / CHAMFER_ERROR - WALL_TOLERANCE);
}
