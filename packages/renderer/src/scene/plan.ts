import type { BakedLod, BakedSection } from '@muster/shared';
import { vec3 } from 'wgpu-matrix';
import { edgeSection } from '../assets/edges.ts';
import type { GpuAsset } from '../assets/gpu-asset.ts';
import type { DebugView } from '../debug-view.ts';
import type { ImpostorAtlas } from '../impostors/atlas.ts';
import { isCutOut, type ObjectVariant } from '../object-pipelines.ts';
import { capacityFor } from '../resources.ts';
import { IMPOSTOR, IndexedDraw } from '../shaders/layouts.ts';
import { batchId } from './batch-id.ts';
import type { Census } from './census.ts';

/** How far the level that casts a shadow may stray, in texels. */
const SHADOW_ERROR_TEXELS = 1.75;
/** Instances and texels may grow or shrink by this factor before the casters' levels are chosen again. */
const SLACK = 1.15;
/** A strip of four vertices, whose command is the start of an `IndexedDraw`. */
const CARD: BakedSection = { material: 0, firstIndex: 0, indexCount: 4 };

export interface PlannedDraw {
  readonly section: BakedSection;
  readonly command: number;
}

/** A list of rows, and the draws that show it. */
export interface PlannedLod {
  /** Among the asset's levels, or `IMPOSTOR`. */
  readonly level: number;
  readonly error: number;
  readonly list: number;
  readonly draws: readonly PlannedDraw[];
  /** The wireframe's draws, whose sections are in the asset's edge buffer. Their commands follow the others. */
  readonly outlines: readonly PlannedDraw[];
}

export interface PlannedBatch extends ObjectVariant {
  readonly id: number;
  readonly asset: GpuAsset;
  readonly atlas: ImpostorAtlas | null;
  readonly lods: readonly PlannedLod[];
  /** One level for each cascade, since the sun sees everything at one distance. Empty if it casts no shadow. */
  readonly casters: readonly PlannedLod[];
  readonly poseCapacity: number;
  readonly firstPose: number;
  readonly poseList: number;
  readonly poseCounter: number;
}

/**
 * Where each batch's commands, lists of visible rows and poses lie in their buffers, counted in words and
 * matrices. Every level has room for the whole batch, so that culling can append to it in one pass.
 */
export interface Plan {
  readonly batches: readonly PlannedBatch[];
  /** By batch id: how many instances it has room for, and their mean scale. */
  readonly capacities: Int32Array;
  readonly scales: Float64Array;
  /** By cascade, in metres. */
  readonly shadowTexels: readonly number[];
  readonly commandWords: number;
  readonly listWords: number;
  readonly paletteMatrices: number;
}

export interface PlanInputs {
  readonly assets: ReadonlyMap<number, GpuAsset>;
  readonly census: Census;
  readonly atlasOf: (asset: GpuAsset) => ImpostorAtlas | null;
  readonly maxPaletteMatrices: number;
  readonly shadowTexels: readonly number[];
  readonly view: DebugView;
}

interface Level extends BakedLod {
  readonly level: number;
}

export function planBatches({
  assets,
  census,
  atlasOf,
  maxPaletteMatrices,
  shadowTexels,
  view,
}: PlanInputs): Plan {
  const capacities = census.sizes.map((size) => (size > 0 ? capacityFor(size) : 0));
  const scales = Float64Array.from(capacities, (_, id) => census.meanScaleOf(id));
  const used = [...assets]
    .flatMap(([index, asset]) =>
      [false, true].map((mirrored) => ({ id: batchId(index, mirrored), asset, mirrored })),
    )
    .filter(({ id }) => capacities[id] > 0)
    // A floor comes last, so that it is not shaded where something stands on it.
    .toSorted((a, b) => radiusOf(a.asset) - radiusOf(b.asset));
  const wantedMatrices = used.reduce((sum, { id, asset }) => sum + capacities[id] * posedBones(asset), 0);
  const paletteShare = Math.min(1, maxPaletteMatrices / wantedMatrices);

  const [commands, lists, palette] = [new Cursor(), new Cursor(), new Cursor()];
  const planDraw = (section: BakedSection) => ({ section, command: commands.take(IndexedDraw.words) });
  const batches = used.map(({ id, asset, mirrored }): PlannedBatch => {
    const atlas = view.lod === undefined ? atlasOf(asset) : null;
    const levels = levelsOf(asset, atlas, view.lod);
    const planLod = ({ level, error, sections }: Level, isOutlined: boolean): PlannedLod => ({
      level,
      error,
      list: lists.take(capacities[id]),
      draws: sections.map(planDraw),
      outlines: isOutlined && level !== IMPOSTOR ? sections.map(edgeSection).map(planDraw) : [],
    });
    const planCaster = (texel: number): PlannedLod => {
      const level =
        levels.findLast(({ error }) => error * scales[id] <= SHADOW_ERROR_TEXELS * texel) ?? levels[0];
      return planLod({ ...level, sections: joinOpaque(asset, level.sections) }, false);
    };
    const poseCapacity = posedBones(asset) > 0 ? Math.floor(capacities[id] * paletteShare) : 0;
    return {
      id,
      asset,
      atlas,
      kind: asset.model.kind,
      mirrored,
      lods: levels.map((level) => planLod(level, asset.outlined && (view.wireframe ?? false))),
      casters: asset.castsShadow ? shadowTexels.map(planCaster) : [],
      poseCapacity,
      allPosed: posedBones(asset) === 0 || poseCapacity === capacities[id],
      firstPose: palette.take(poseCapacity * posedBones(asset)),
      poseList: lists.take(poseCapacity),
      poseCounter: commands.take(1),
    };
  });
  return {
    batches,
    capacities,
    scales,
    shadowTexels,
    commandWords: Math.max(1, commands.end),
    listWords: lists.end,
    paletteMatrices: palette.end,
  };
}

export function planHolds(
  { capacities, scales, shadowTexels }: Plan,
  census: Census,
  texels: Float64Array,
): boolean {
  for (let id = 0; id < census.sizes.length; id++) {
    const size = census.sizes[id];
    const capacity = id < capacities.length ? capacities[id] : 0;
    if (size > capacity || (size === 0 && capacity > 0)) return false;
    if (size === 0) continue;
    if (!isNear(census.scaleSums[id] / size, scales[id])) return false;
  }
  for (let cascade = 0; cascade < shadowTexels.length; cascade++) {
    if (!isNear(texels[cascade], shadowTexels[cascade])) return false;
  }
  return true;
}

function isNear(now: number, planned: number): boolean {
  return !(now > planned * SLACK || now * SLACK < planned);
}

export function radiusOf({ model: { bounds } }: GpuAsset): number {
  return vec3.distance([...bounds.min], [...bounds.max]) / 2;
}

function levelsOf({ lods }: GpuAsset, atlas: ImpostorAtlas | null, only: number | undefined): Level[] {
  const meshes = lods.map((lod, level) => ({ ...lod, level }));
  if (only !== undefined) return [meshes[Math.min(only, meshes.length - 1)]];
  return atlas ? [...meshes, { level: IMPOSTOR, error: atlas.error, sections: [CARD] }] : meshes;
}

/** A shadow has no colour, so neighbouring sections with nothing cut out are one draw. */
function joinOpaque({ model }: GpuAsset, sections: readonly BakedSection[]): BakedSection[] {
  const isOpaque = ({ material }: BakedSection): boolean => !isCutOut(model.materials[material]);
  const joined: BakedSection[] = [];
  for (const section of sections) {
    const last = joined.at(-1);
    if (
      last &&
      isOpaque(last) &&
      isOpaque(section) &&
      last.firstIndex + last.indexCount === section.firstIndex
    ) {
      joined[joined.length - 1] = { ...last, indexCount: last.indexCount + section.indexCount };
    } else {
      joined.push(section);
    }
  }
  return joined;
}

function posedBones({ model }: GpuAsset): number {
  return model.kind === 'animated' ? model.boneCount : 0;
}

class Cursor {
  end = 0;

  take(count: number): number {
    this.end += count;
    return this.end - count;
  }
}
