import type { BakedModel, BakedSection } from '@muster/shared';
import { MeshoptSimplifier } from 'meshoptimizer/simplifier';
import type { Mesh } from '../bake/rig.ts';
import { type Frame, skinPositions } from '../bake/skinning.ts';
import { concatenate, weld } from '../geometry/vertices.ts';
import { measureDeviations } from './deviation.ts';
import { Painter } from './repaint.ts';
import { restoreLostPieces } from './restore.ts';
import { Simplifier } from './simplify.ts';

/** Restored pieces can add 30 more. */
const COARSEST_TRIANGLES = 170;
/** A level with this many times the target's triangles is a quicker start than the full mesh, and as good. */
const HEADROOM = 20;
/** Finer levels than this rarely lose a whole piece, and are not searched for one. */
const RESTORED_TRIANGLES = 700;
/** A level is worth having if it keeps at most this share of the triangles before it. */
const WORTHWHILE_SHARE = 0.75;
/** How many of the frames a level's error is measured in. */
const MEASURED_POSES = 6;

/** The whole mesh is simplified as one, so that the triangles go where they matter, whatever the material. */
export async function buildLods(
  mesh: Mesh,
  rest: Frame,
  frames: readonly Frame[],
  mostLevels: number,
): Promise<Pick<BakedModel, 'vertices' | 'indices' | 'lods'>> {
  await MeshoptSimplifier.ready;
  const meshes = [mesh];
  const errors = [0];
  const targets = triangleTargets(mesh.materials.length, mostLevels);
  if (targets.length > 0) {
    const positions = skinPositions(mesh.vertices, rest);
    const poses = spread(frames, MEASURED_POSES).map((frame) => skinPositions(mesh.vertices, frame));
    const simplifier = new Simplifier(mesh.vertices, positions, frames.length > 1 ? poses : []);
    const levels: Uint32Array[] = [];
    for (const target of targets) {
      const start = levels.findLast((level) => level.length / 3 >= target * HEADROOM) ?? mesh.indices;
      const reduced = simplifier.reduce(start, target);
      if (reduced.length === 0) break;
      const level =
        target <= RESTORED_TRIANGLES ? restoreLostPieces(positions, mesh.indices, reduced) : reduced;
      const before = levels.at(-1) ?? mesh.indices;
      if (level.length <= before.length * WORTHWHILE_SHARE) levels.push(level);
    }
    const painter = new Painter(mesh, positions);
    const deviations = poses.map((pose) => measureDeviations(pose, mesh.indices, levels));
    for (const [index, level] of levels.entries()) {
      // Errors must rise, even where a flat mesh loses nothing.
      errors.push(Math.max(errors[index] * 1.01, 1e-6, ...deviations.map((inPose) => inPose[index])));
      meshes.push(painter.paint(level, errors[index + 1]));
    }
  }

  let firstIndex = 0;
  const sorted = meshes.map((level) => {
    const grouped = groupByMaterial(level, firstIndex);
    firstIndex += level.indices.length;
    return { vertices: level.vertices, ...grouped };
  });
  return {
    ...weld(concatenate(sorted)),
    lods: sorted.map(({ sections }, level) => ({ error: errors[level], sections })),
  };
}

/** Falls by equal factors, of about 2 or more, to the coarsest level. */
function triangleTargets(triangles: number, mostLevels: number): number[] {
  const factor = triangles / COARSEST_TRIANGLES;
  const steps = Math.min(mostLevels - 1, Math.max(Math.round(Math.log2(factor)), 0));
  return Array.from({ length: steps }, (_, step) => Math.round(triangles / factor ** ((step + 1) / steps)));
}

function spread<T>(items: readonly T[], most: number): T[] {
  const count = Math.min(items.length, most);
  return Array.from(
    { length: count },
    (_, index) => items[Math.floor(((index + 0.5) * items.length) / count)],
  );
}

function groupByMaterial({ indices, materials }: Mesh, firstIndex: number) {
  const order = materials.map((_, triangle) => triangle).sort((a, b) => materials[a] - materials[b] || a - b);
  const sections: BakedSection[] = [];
  for (let start = 0, end = 0; start < order.length; start = end) {
    const material = materials[order[start]];
    while (end < order.length && materials[order[end]] === material) end++;
    sections.push({ material, firstIndex: firstIndex + start * 3, indexCount: (end - start) * 3 });
  }
  return { sections, indices: indices.map((_, at) => indices[order[Math.floor(at / 3)] * 3 + (at % 3)]) };
}
