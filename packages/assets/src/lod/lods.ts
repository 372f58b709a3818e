import type { BakedModel, BakedSection, BoneFrame } from '@muster/shared';
import { MeshoptSimplifier } from 'meshoptimizer/simplifier';
import { concatenate, countUp, weld } from '../geometry/vertices.ts';
import { coarsen } from './coarsen.ts';
import { isWorthwhile, type Level } from './level.ts';
import type { Finishes } from './looks.ts';
import { dropEmptyTriangles, type Mesh, pickTriangles } from '../geometry/mesh.ts';
import { orderForGpu } from './order.ts';
import { thinLevel } from './thin.ts';

/** Restored pieces can add 30 more. */
const COARSEST_TRIANGLES = 170;
/** The most that one level's triangles are divided by in the next. */
const WIDEST_STEP = 4;
/** A level with more triangles than this is thinned in blocks. The first with fewer is the original of the rest. */
const DENSE_TRIANGLES = 40_000;
/** How many of the frames a level's error is measured in. */
const MEASURED_POSES = 6;
/** A dense level's triangles are small, so they bend much as the full mesh does. */
const DENSE_POSES = 2;

type Detail = Pick<BakedModel, 'vertices' | 'indices' | 'lods' | 'materials'>;

/** A mesh gets more than `mostLevels` only where fewer would be too far apart. 1 asks for the full mesh alone. */
export async function buildLods(
  mesh: Mesh,
  rest: BoneFrame,
  frames: readonly BoneFrame[],
  mostLevels: number,
  finishes: Finishes,
): Promise<Detail> {
  const levels: Level[] = [{ mesh, error: 0 }];
  if (mostLevels === 1) return assemble(levels, finishes);
  await MeshoptSimplifier.ready;
  let base: Level = { mesh: dropEmptyTriangles(mesh), error: 0 };
  const targets = triangleTargets(base.mesh.materials.length, mostLevels);
  while (targets.length > 0 && base.mesh.materials.length > DENSE_TRIANGLES) {
    const thinned = thinLevel(base, targets.shift()!, rest, spread(frames, DENSE_POSES));
    if (isWorthwhile(thinned.mesh.indices, base.mesh.indices)) levels.push((base = thinned));
  }
  if (targets.length === 0) return assemble(levels, finishes);
  const coarse = coarsen(base, targets, rest, spread(frames, MEASURED_POSES), finishes);
  return assemble([...levels, ...coarse.levels], coarse);
}

/** Falls by equal factors, of about 2 to `WIDEST_STEP`, to the coarsest level. */
function triangleTargets(triangles: number, mostLevels: number): number[] {
  const factor = triangles / COARSEST_TRIANGLES;
  const wanted = Math.max(mostLevels - 1, Math.ceil(Math.log(factor) / Math.log(WIDEST_STEP)));
  const steps = Math.min(wanted, Math.max(Math.round(Math.log2(factor)), 0));
  return Array.from({ length: steps }, (_, step) => Math.round(triangles / factor ** ((step + 1) / steps)));
}

function spread<T>(items: readonly T[], most: number): T[] {
  const count = Math.min(items.length, most);
  return Array.from(
    { length: count },
    (_, index) => items[Math.floor(((index + 0.5) * items.length) / count)],
  );
}

async function assemble(levels: readonly Level[], finishes: Pick<Finishes, 'materials'>): Promise<Detail> {
  const meshes = levels.map(({ mesh }) => sortByMaterial(mesh));
  let firstIndex = 0;
  let least = 0;
  const lods = meshes.map(({ indices, materials }, level) => {
    const lod = { error: Math.max(levels[level].error, least), sections: sectionsOf(materials, firstIndex) };
    firstIndex += indices.length;
    // Errors must rise, even where a flat mesh loses nothing.
    least = Math.max(lod.error * 1.01, 1e-6);
    return lod;
  });
  const sections = lods.flatMap((lod) => lod.sections);
  return { ...(await orderForGpu(weld(concatenate(meshes)), sections)), lods, materials: finishes.materials };
}

function sortByMaterial(mesh: Mesh): Mesh {
  const { materials } = mesh;
  if (materials.every((material, at) => at === 0 || material >= materials[at - 1])) return mesh;
  return pickTriangles(
    mesh,
    countUp(materials.length).toSorted((a, b) => materials[a] - materials[b] || a - b),
  );
}

function sectionsOf(materials: Uint32Array, firstIndex: number): BakedSection[] {
  const sections: BakedSection[] = [];
  for (let start = 0, end = 0; start < materials.length; start = end) {
    while (materials[end] === materials[start]) end++;
    sections.push({
      material: materials[start],
      firstIndex: firstIndex + start * 3,
      indexCount: (end - start) * 3,
    });
  }
  return sections;
}
