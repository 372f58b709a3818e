import type { TriangleMesh } from '@muster/shared';
import { areaNormals } from './measure.ts';
import type { Sphere } from './subdivide.ts';

/** The share of a surface that may face the wrong way before the ball visibly overlaps itself. */
const FOLD_SHARE = 0.01;

/** What a degenerate triangle weighs, so that a mesh of nothing else still has a centre. */
const NO_AREA = 1e-100;

export interface FittedSphere extends Sphere {
  /** Its triangles face the centre, as those of a sky do. */
  readonly inward: boolean;
  /** Some of the surface is edge-on to the centre, or hidden from it. */
  readonly folded: boolean;
}

/**
 * Centred on the surface's centroid, at the corners' mean distance from that. Both are weighted by area, so that
 * neither seams nor a finely cut side move them, and the corners of a box or a regular solid stay where they are.
 */
export function fitSphere(pieces: readonly TriangleMesh[]): FittedSphere {
  const normals = pieces.map(({ positions, indices }) => areaNormals(positions, indices));
  const normal = new Float64Array(3);

  /** The mean over the corners of all triangles, with `normal` set to the triangle's own. */
  function mean(measure: (x: number, y: number, z: number) => number): number {
    let sum = 0;
    let total = 0;
    for (const [piece, { positions, indices }] of pieces.entries()) {
      for (let first = 0; first < indices.length; first += 3) {
        for (let axis = 0; axis < 3; axis++) normal[axis] = normals[piece][first + axis];
        const area = Math.sqrt(normal[0] ** 2 + normal[1] ** 2 + normal[2] ** 2) || NO_AREA;
        for (let corner = first; corner < first + 3; corner++) {
          const at = indices[corner] * 3;
          sum += area * measure(positions[at], positions[at + 1], positions[at + 2]);
          total += area;
        }
      }
    }
    return sum / total;
  }

  const [cx, cy, cz] = [mean((x) => x), mean((_x, y) => y), mean((_x, _y, z) => z)];
  const radius = mean((x, y, z) => Math.sqrt((x - cx) ** 2 + (y - cy) ** 2 + (z - cz) ** 2));
  const facing = mean((x, y, z) =>
    Math.sign(normal[0] * (x - cx) + normal[1] * (y - cy) + normal[2] * (z - cz)),
  );
  const folded = Math.abs(facing) < 1 - 2 * FOLD_SHARE;
  return { centre: [cx, cy, cz], radius, inward: facing < 0 && !folded, folded };
}
