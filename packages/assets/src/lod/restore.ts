import { MeshoptSimplifier } from 'meshoptimizer/simplifier';
import { findFurthestVertex } from './deviation.ts';
import { connectedGroups } from './groups.ts';
import { Surface } from './surface.ts';

const MOST_PATCHES = 3;
/** A patch has the first of these counts of triangles that leaves it any. */
const PATCH_TRIANGLES = [6, 10];
/** A piece is lost as far as its vertices are this share of the furthest one's distance from the level. */
const LOST_SHARE = 0.25;
/** Patches stay only if they bring the error down to this share. */
const WORTHWHILE_ERROR = 0.8;

/**
 * A blade or a flag can be flattened away at next to no cost, since it hardly has a volume. This finds the
 * pieces that `level` left furthest behind, and puts each back as a few triangles.
 */
export function restoreLostPieces(
  positions: Float32Array,
  full: Uint32Array,
  level: Uint32Array,
): Uint32Array {
  const places = MeshoptSimplifier.generatePositionRemap(positions, 3);
  let furthest = findFurthestVertex(positions, level);
  let best = { level, distance: furthest.distance };
  let patched = level;
  for (let count = 0; count < MOST_PATCHES; count++) {
    const lost = trianglesFarFrom(patched, furthest.distance * LOST_SHARE, positions, full);
    const groups = connectedGroups(places, lost);
    const piece = lost.filter((vertex) => groups[vertex] === groups[furthest.vertex]);
    const patch = shrink(piece, positions);
    if (!patch) break;
    patched = Uint32Array.from([...patched, ...patch]);
    furthest = findFurthestVertex(positions, patched);
    if (furthest.distance < best.distance * WORTHWHILE_ERROR)
      best = { level: patched, distance: furthest.distance };
  }
  return best.level;
}

function trianglesFarFrom(
  level: Uint32Array,
  distance: number,
  positions: Float32Array,
  full: Uint32Array,
): Uint32Array {
  const surface = new Surface(positions, level);
  const point = new Float64Array(3);
  const far = new Uint8Array(positions.length / 3).map((_, vertex) => {
    for (let axis = 0; axis < 3; axis++) point[axis] = positions[vertex * 3 + axis];
    return Number(surface.distanceTo(point, distance) > distance);
  });
  return full.filter((_, at) => {
    const first = at - (at % 3);
    return far[full[first]] || far[full[first + 1]] || far[full[first + 2]];
  });
}

function shrink(piece: Uint32Array, positions: Float32Array): Uint32Array | null {
  for (const triangles of PATCH_TRIANGLES) {
    const target = Math.min(triangles * 3, piece.length);
    const [patch] = MeshoptSimplifier.simplify(piece, positions, 3, target, 1e9, [
      'Permissive',
      'Sparse',
      'RegularizeLight',
    ]);
    if (patch.length > 0 && patch.length <= target) return patch;
  }
  return null;
}
