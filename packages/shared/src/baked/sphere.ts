import type { BakedLod, BakedModel } from './model.ts';

/** The levels that a model is drawn with, finest first. A sphere's index what the GPU makes, and not `indices`. */
export function drawnLodsOf({
  lods,
  indices,
  sphere,
}: Pick<BakedModel, 'lods' | 'indices' | 'sphere'>): readonly BakedLod[] {
  if (!sphere) return lods;
  return sphere.errors.map((error, level) => {
    const splits = sphere.errors.length - 1 - level;
    const sections = lods[0].sections.map(({ material, firstIndex, indexCount }) => ({
      material,
      firstIndex: countIndicesBefore(indices.length, splits) + firstIndex * 4 ** splits,
      indexCount: indexCount * 4 ** splits,
    }));
    return { error, sections };
  });
}

/** A sphere's levels lie one after another, from the coarse mesh on. This is where the one with `splits` starts. */
export function countIndicesBefore(coarseIndices: number, splits: number): number {
  return (coarseIndices * (4 ** splits - 1)) / 3;
}
