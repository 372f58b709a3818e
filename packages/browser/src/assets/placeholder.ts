import { type Asset, type BakedModel, type Box, clamp, createPlainMesh } from '@muster/shared';

const GREY = [0.55, 0.55, 0.55] as const;

/** A plain box of about the asset's size, wholly tinted. It has no clips, so an `Animator` leaves it still. */
export function createPlaceholder(asset: Asset): BakedModel {
  const bounds = asset.kind === 'animated' ? standingBox(asset) : asset.bounds;
  const positions: number[] = [];
  const normals: number[] = [];
  const indices: number[] = [];
  for (let axis = 0; axis < 3; axis++) {
    for (const side of [0, 1]) {
      const first = positions.length / 3;
      indices.push(...(side ? [0, 1, 3, 0, 3, 2] : [0, 3, 1, 0, 2, 3]).map((corner) => first + corner));
      for (let corner = 0; corner < 4; corner++) {
        const atMax = [side, corner & 1, corner >> 1];
        for (let each = 0; each < 3; each++) {
          positions.push((atMax[(each - axis + 3) % 3] ? bounds.max : bounds.min)[each]);
          normals.push(each === axis ? side * 2 - 1 : 0);
        }
      }
    }
  }

  const { name, footprint } = asset;
  return createPlainMesh({
    name: `${name} placeholder`,
    positions,
    normals,
    indices,
    color: GREY,
    bounds,
    footprint,
  });
}

/** A character's bounds take in every swing of its sword, so the box is cut down to fit its footprint. */
function standingBox({ bounds: { min, max }, footprint }: Asset): Box {
  const half = footprint * Math.SQRT1_2;
  const inside = (value: number): number => clamp(value, -half, half);
  return {
    min: [inside(min[0]), Math.max(min[1], 0), inside(min[2])],
    max: [inside(max[0]), max[1], inside(max[2])],
  };
}
