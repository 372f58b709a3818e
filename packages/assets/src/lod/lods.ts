import type { BakedLod, BakedModel, BakedSection } from '@muster/shared';
import { MeshoptSimplifier } from 'meshoptimizer/simplifier';
import type { Mesh } from '../bake/rig.ts';
import { type Frame, skinPositions } from '../bake/skinning.ts';

const COARSEST_TRIANGLES = 160;

export async function buildLods(
  mesh: Mesh,
  rest: Frame,
  _frames: readonly Frame[],
  mostLevels: number,
): Promise<Pick<BakedModel, 'vertices' | 'indices' | 'lods'>> {
  await MeshoptSimplifier.ready;
  const { vertices } = mesh;
  const positions = skinPositions(vertices, rest);
  const share = COARSEST_TRIANGLES / mesh.materials.length;
  const levels = Math.min(mostLevels, 1 + Math.max(Math.floor(-Math.log2(share)), 0));
  const indices: number[] = [];
  const lods: BakedLod[] = [];
  for (let level = 0; level < levels; level++) {
    const sections: BakedSection[] = [];
    let error = lods.at(-1)?.error ?? 0;
    for (const material of new Set(mesh.materials)) {
      let kept: Uint32Array = mesh.indices.filter((_, at) => mesh.materials[Math.floor(at / 3)] === material);
      if (level > 0) {
        const target = Math.ceil((kept.length / 3) * share ** (level / (levels - 1))) * 3;
        const result = MeshoptSimplifier.simplify(kept, positions, 3, target, 1e9, [
          'Permissive',
          'ErrorAbsolute',
        ]);
        kept = result[0];
        error = Math.max(error, result[1]);
      }
      if (kept.length > 0) sections.push({ material, firstIndex: indices.length, indexCount: kept.length });
      for (const index of kept) indices.push(index);
    }
    lods.push({ error, sections });
  }
  return { vertices, indices: Uint32Array.from(indices), lods };
}
