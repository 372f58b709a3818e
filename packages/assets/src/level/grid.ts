import type { TriangleMesh } from '@muster/shared';

/** Square cells about the origin, in lines along +X. A column is a cell, at every height. */
export interface Grid {
  /** Cells along a side. */
  readonly side: number;
  /** A cell's side, in metres. */
  readonly cell: number;
}

/** The four ways out of a cell, in Recast's order. */
export const STEP_X = [-1, 0, 1, 0];
export const STEP_Z = [0, 1, 0, -1];

/** A cell's middle is at a whole number. */
export function metresAt({ side, cell }: Grid, line: number): number {
  return (line - (side - 1) / 2) * cell;
}

/** Twice the area of a triangle seen from above, and negative if that is its back. `at` is its first index. */
export function upwardArea({ positions, indices }: TriangleMesh, at: number): number {
  const a = indices[at] * 3;
  const b = indices[at + 1] * 3;
  const c = indices[at + 2] * 3;
  return (
    (positions[b + 2] - positions[a + 2]) * (positions[c] - positions[a]) -
    (positions[b] - positions[a]) * (positions[c + 2] - positions[a + 2])
  );
}

/** Visits every place where the upright line through a cell's middle meets a triangle. */
export function forEachCrossing(
  triangles: TriangleMesh,
  { side, cell }: Grid,
  visit: (column: number, height: number, facesUp: boolean) => void,
): void {
  const { positions, indices } = triangles;
  const lineOf = (corner: number, axis: number): number =>
    positions[indices[corner] * 3 + axis] / cell + (side - 1) / 2;
  const heightOf = (corner: number): number => positions[indices[corner] * 3 + 1];
  // A line along a shared edge must meet one triangle or both.
  const slack = 1e-6;
  for (let at = 0; at < indices.length; at += 3) {
    const area = upwardArea(triangles, at) / cell ** 2;
    if (Math.abs(area) < slack) continue;
    const [ax, bx, cx] = [lineOf(at, 0), lineOf(at + 1, 0), lineOf(at + 2, 0)];
    const [az, bz, cz] = [lineOf(at, 2), lineOf(at + 1, 2), lineOf(at + 2, 2)];
    const [ay, by, cy] = [heightOf(at), heightOf(at + 1), heightOf(at + 2)];
    const lastX = Math.min(Math.max(ax, bx, cx), side - 1);
    const lastZ = Math.min(Math.max(az, bz, cz), side - 1);
    for (let z = Math.max(Math.ceil(Math.min(az, bz, cz)), 0); z <= lastZ; z++) {
      for (let x = Math.max(Math.ceil(Math.min(ax, bx, cx)), 0); x <= lastX; x++) {
        const toB = ((z - az) * (cx - ax) - (x - ax) * (cz - az)) / area;
        const toC = ((bz - az) * (x - ax) - (bx - ax) * (z - az)) / area;
        if (toB < -slack || toC < -slack || toB + toC > 1 + slack) continue;
        visit(z * side + x, ay + (by - ay) * toB + (cy - ay) * toC, area > 0);
      }
    }
  }
}
