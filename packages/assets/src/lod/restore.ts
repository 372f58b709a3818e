import { MeshoptSimplifier } from 'meshoptimizer/simplifier';
import { measureGaps } from './deviation.ts';
import { connectedGroups } from '../geometry/groups.ts';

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
  const gaps = measureGaps(positions, level);
  let furthest = indexOfLargest(gaps);
  let best = { level, gap: gaps[furthest] };
  let patched = level;
  for (let count = 0; count < MOST_PATCHES; count++) {
    const lost = trianglesBeyond(gaps[furthest] * LOST_SHARE, gaps, full);
    const groups = connectedGroups(places, lost);
    const group = groups[furthest];
    const patch = shrink(
      lost.filter((vertex) => groups[vertex] === group),
      positions,
    );
    if (!patch) break;
    patched = Uint32Array.from([...patched, ...patch]);
    const toPatch = measureGaps(positions, patch);
    for (let vertex = 0; vertex < gaps.length; vertex++)
      gaps[vertex] = Math.min(gaps[vertex], toPatch[vertex]);
    furthest = indexOfLargest(gaps);
    if (gaps[furthest] < best.gap * WORTHWHILE_ERROR) best = { level: patched, gap: gaps[furthest] };
  }
  return best.level;
}

function indexOfLargest(values: Float64Array): number {
  let largest = 0;
  for (let at = 1; at < values.length; at++) if (values[at] > values[largest]) largest = at;
  return largest;
}

function trianglesBeyond(gap: number, gaps: Float64Array, indices: Uint32Array): Uint32Array {
  const found: number[] = [];
  for (let at = 0; at < indices.length; at += 3) {
    if (Math.max(gaps[indices[at]], gaps[indices[at + 1]], gaps[indices[at + 2]]) > gap)
      found.push(indices[at], indices[at + 1], indices[at + 2]);
  }
  return new Uint32Array(found);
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
