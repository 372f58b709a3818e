import {
  frameOf,
  InputError,
  type RiggedModel,
  roundTo,
  skinPositions,
  type Solid,
  TAU,
  trianglesOf,
  withSkin,
} from '@muster/shared';
import { boxOf } from './geometry/measure.ts';
import { nextCorner } from './geometry/subdivide.ts';

const MOST_BANDS = 64;
/** Metres. Each point is pushed out by `SWELL`, so that even a flat part has a volume. */
const SWELL = 0.01;
const GRAIN = 1 / 512;
const BEARINGS = 12;
/** A hull has the band's furthest point in each of these directions. */
const DIRECTIONS = [-4, -0.5, 0.5, 4].flatMap((rise) =>
  Array.from({ length: BEARINGS }, (_, bearing) => {
    const angle = (bearing / BEARINGS) * TAU;
    return [Math.sin(angle), rise, Math.cos(angle)].map((value) => value / Math.hypot(1, rise));
  }),
);

/** Cuts a model's first frame into level bands of one height, and wraps each in a convex hull. */
export function wrapInHulls(model: RiggedModel, bands: number): Solid[] {
  if (!Number.isInteger(bands) || bands < 1 || bands > MOST_BANDS) {
    throw new InputError(
      `${model.name}: Its hulls must be a whole number from 1 to ${MOST_BANDS}, not ${bands}.`,
    );
  }
  const { kind, vertices, matrices, boneCount, lods } = model;
  const positions =
    kind === 'mesh' ? vertices.positions : skinPositions(withSkin(vertices), frameOf(matrices, boneCount, 0));
  const indices = model.indices.subarray(0, trianglesOf(lods[0]) * 3);
  const { min, max } = boxOf(positions);
  const cutAt = (cut: number): number => min[1] + ((max[1] - min[1]) * cut) / bands;
  return Array.from({ length: bands }, (_, band) =>
    wrapBand(
      positions,
      indices,
      band === 0 ? -Infinity : cutAt(band),
      band === bands - 1 ? Infinity : cutAt(band + 1),
    ),
  )
    .filter((points) => points.length > 0)
    .map((points) => ({ shape: { kind: 'hull', points }, position: { x: 0, y: 0, z: 0 } }));
}

function wrapBand(positions: Float32Array, indices: Uint32Array, bottom: number, top: number): number[] {
  const reaches = new Float64Array(DIRECTIONS.length).fill(-Infinity);
  const furthest: number[][] = [];
  function offer(from: number, to: number, share: number): void {
    const x = positions[from] + (positions[to] - positions[from]) * share;
    const y = positions[from + 1] + (positions[to + 1] - positions[from + 1]) * share;
    const z = positions[from + 2] + (positions[to + 2] - positions[from + 2]) * share;
    for (let index = 0; index < DIRECTIONS.length; index++) {
      const way = DIRECTIONS[index];
      const reach = x * way[0] + y * way[1] + z * way[2];
      if (reach <= reaches[index]) continue;
      reaches[index] = reach;
      furthest[index] = [x + way[0] * SWELL, y + way[1] * SWELL, z + way[2] * SWELL];
    }
  }
  const isOffered = new Uint8Array(positions.length / 3);
  for (let at = 0; at < indices.length; at++) {
    const from = indices[at] * 3;
    const to = indices[nextCorner(at)] * 3;
    const start = positions[from + 1];
    const end = positions[to + 1];
    if (start >= bottom && start <= top && !isOffered[indices[at]]) offer(from, from, 0);
    isOffered[indices[at]] = 1;
    if (start < bottom !== end < bottom) offer(from, to, (bottom - start) / (end - start));
    if (start > top !== end > top) offer(from, to, (top - start) / (end - start));
  }
  return furthest.flat().map((value) => roundTo(value, GRAIN));
}
