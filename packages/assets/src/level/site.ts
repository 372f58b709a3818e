import {
  type Box,
  createHills,
  createTerrain,
  type RiggedModel,
  smoothstep,
  type Terrain,
  type TriangleMesh,
} from '@muster/shared';
import { upwardArea } from './grid.ts';

/** Metres. A floor at the ground's own height would flicker. */
const ABOVE_GROUND = 0.02;
const GROUND_SPACING = 3;
/** Metres from the model, between which level ground turns into hills. */
const HILLS_FROM = 6;
const HILLS_TO = 40;

/** How far to raise a model onto generated ground. What is under its file's own zero is a foundation. */
export function liftOntoGround({ bounds: { min, max }, skeleton: { placement } }: RiggedModel): number {
  const zero = placement.offset[1] * placement.scale;
  const hasFoundation = zero > min[1] && zero < min[1] + (max[1] - min[1]) * 0.45;
  return ABOVE_GROUND - (hasFoundation ? zero : min[1]);
}

export function generateGround(size: number, { min, max }: Box): Terrain {
  const hills = createHills({ height: 2, breadth: 40 });
  return createTerrain(size, GROUND_SPACING, (x, z) => {
    const away = Math.hypot(Math.max(min[0] - x, 0, x - max[0]), Math.max(min[2] - z, 0, z - max[2]));
    return hills(x, z) * smoothstep(HILLS_FROM, HILLS_TO, away);
  });
}

/** The model as it is drawn, with the ground and on its `own`. In `standable`, what is drawn from both sides faces up. */
export function gatherTriangles(
  { vertices, indices: own, lods, materials }: RiggedModel,
  lift: number,
  ground: Terrain | null,
): { wound: TriangleMesh; standable: TriangleMesh; own: TriangleMesh } {
  const { size = 0, samples = 0, heights = [] } = ground ?? {};
  const positions = new Float32Array((vertices.count + samples ** 2) * 3);
  positions.set(vertices.positions);
  for (let vertex = 0; vertex < vertices.count; vertex++) positions[vertex * 3 + 1] += lift;

  const groundIndices: number[] = [];
  for (let sample = 0; sample < samples ** 2; sample++) {
    const [x, z] = [sample % samples, Math.floor(sample / samples)];
    const first = vertices.count + sample;
    positions.set(
      [(x / (samples - 1) - 0.5) * size, heights[sample], (z / (samples - 1) - 0.5) * size],
      first * 3,
    );
    if (Math.max(x, z) === samples - 1) continue;
    groundIndices.push(first, first + samples, first + 1, first + 1, first + samples, first + samples + 1);
  }

  const { sections } = lods[0];
  const ownCount = sections.reduce((sum, { indexCount }) => sum + indexCount, 0);
  const wound = { positions, indices: new Uint32Array(ownCount + groundIndices.length) };
  wound.indices.set(own.subarray(0, ownCount));
  wound.indices.set(groundIndices, ownCount);

  const indices = wound.indices.slice();
  for (const { material, firstIndex, indexCount } of sections) {
    if (!materials[material].doubleSided) continue;
    for (let at = firstIndex; at < firstIndex + indexCount; at += 3) {
      if (upwardArea(wound, at) < 0) indices.subarray(at, at + 2).reverse();
    }
  }
  return { wound, standable: { positions, indices }, own: { positions, indices: own.subarray(0, ownCount) } };
}
