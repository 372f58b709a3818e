import type { Vec3 } from './baked/model.ts';
import { groundHeightAt, type Terrain } from './terrain.ts';

/** Where a ray first comes down on the terrain's square, or null if it never does. */
export function castAtGround(terrain: Terrain, origin: Vec3, direction: Vec3): Vec3 | null {
  const [x, y, z] = origin;
  const [dx, dy, dz] = direction;
  const half = terrain.size / 2;
  if (dx === 0 && dz === 0) {
    const height = groundHeightAt(terrain, x, z);
    return dy < 0 && y >= height && Math.max(Math.abs(x), Math.abs(z)) <= half ? [x, height, z] : null;
  }

  const [enterX, leaveX] = spanWithin(x, dx, half);
  const [enterZ, leaveZ] = spanWithin(z, dz, half);
  const enter = Math.max(0, enterX, enterZ);
  const leave = Math.min(leaveX, leaveZ);
  if (enter > leave) return null;

  // The ground is flat between its lines along X, its lines along Z and its diagonals.
  const spacing = terrain.size / (terrain.samples - 1);
  const creases = [
    ...crossings(x + half, dx, spacing, enter, leave),
    ...crossings(z + half, dz, spacing, enter, leave),
    ...crossings(x + z + terrain.size, dx + dz, spacing, enter, leave),
  ].toSorted((a, b) => a - b);
  const gapAt = (along: number): number =>
    y + dy * along - groundHeightAt(terrain, x + dx * along, z + dz * along);

  let from = enter;
  for (const to of [...creases, leave]) {
    const [before, after] = [gapAt(from), gapAt(to)];
    if (before > 0 && after <= 0) {
      const along = from + ((to - from) * before) / (before - after);
      return [x + dx * along, y + dy * along, z + dz * along];
    }
    from = to;
  }
  return null;
}

function spanWithin(start: number, rate: number, half: number): [number, number] {
  if (rate === 0) return Math.abs(start) <= half ? [-Infinity, Infinity] : [Infinity, -Infinity];
  const ends = [(-half - start) / rate, (half - start) / rate];
  return [Math.min(...ends), Math.max(...ends)];
}

/** When `start + rate * along` passes a multiple of `spacing`. */
function crossings(start: number, rate: number, spacing: number, enter: number, leave: number): number[] {
  const ends = [enter, leave].map((along) => (start + rate * along) / spacing);
  const first = Math.floor(Math.min(...ends)) + 1;
  const count = Math.max(0, Math.ceil(Math.max(...ends)) - first);
  return Array.from({ length: count }, (_, index) => ((first + index) * spacing - start) / rate);
}
