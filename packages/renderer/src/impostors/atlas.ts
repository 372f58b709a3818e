import { type BakedMaterial, type BakedModel, trianglesOf, type Vec3 } from '@muster/shared';
import type { GpuAsset } from '../assets/gpu-asset.ts';
import { drawMipmaps } from '../assets/image-texture.ts';
import { packMaterial } from '../assets/materials.ts';
import type { Pipelines } from '../pipelines.ts';
import { createBindGroup, Resources, viewOf } from '../resources.ts';
import {
  ATLAS_BLOCKS,
  ATLAS_LEVELS,
  BLOCK_CELLS,
  BLOCK_TEXELS,
  VIEW_COUNT,
} from '../shaders/impostor-views.ts';
import { Material } from '../shaders/layouts.ts';
import { ATLAS_FORMATS } from './bake-pipelines.ts';
import type { Sheet } from './sheet.ts';
import { Studio } from './studio.ts';

/** Pictures of an asset in each pose and from every side, which stand in for it at a distance. */
export class ImpostorAtlas {
  /** As a level's, in metres. */
  readonly error: number;
  /** The mean of the asset's materials. The atlas holds their diffuse colours. */
  readonly material: BakedMaterial;
  readonly materialGroup: GPUBindGroup;
  readonly tablesGroup: GPUBindGroup;
  readonly poseCount: number;
  posesLeft: number;

  readonly #pipelines: Pipelines;
  readonly #sheet: Sheet;
  readonly #resources: Resources;
  readonly #textures: readonly GPUTexture[];
  readonly #studio: Studio;

  constructor(pipelines: Pipelines, asset: GpuAsset, sheet: Sheet) {
    const { device } = pipelines.main;
    const label = `${asset.model.name} impostors`;
    const resources = new Resources(device);
    const { TEXTURE_BINDING, COPY_DST, RENDER_ATTACHMENT } = GPUTextureUsage;
    const count = sheet.firstMatrices.length;
    const blocks = [Math.min(count, ATLAS_BLOCKS), Math.ceil(count / ATLAS_BLOCKS)];
    this.error = sheet.error;
    this.material = meanMaterial(asset.model, sheet);
    this.poseCount = this.posesLeft = count;
    this.#pipelines = pipelines;
    this.#sheet = sheet;
    this.#resources = resources;
    this.#textures = ATLAS_FORMATS.map((format) =>
      resources.texture(label, blocks[0] * BLOCK_TEXELS, blocks[1] * BLOCK_TEXELS, {
        format,
        mipLevelCount: ATLAS_LEVELS,
        usage: TEXTURE_BINDING | COPY_DST | RENDER_ATTACHMENT,
      }),
    );

    const { f32, u32 } = packMaterial(this.material);
    f32.set(
      blocks.map((side) => 1 / (side * BLOCK_CELLS)),
      Material.at.cellSize,
    );
    u32[Material.at.boneCount] = Math.max(1, asset.model.boneCount);
    const [paint, form] = this.#textures.map(viewOf);
    const sampler = device.createSampler({ label, minFilter: 'linear', magFilter: 'linear' });
    const uniform = resources.filledBuffer(label, GPUBufferUsage.UNIFORM, u32);
    const bound = [uniform, paint, sampler, asset.bones, form, sampler];
    this.materialGroup = createBindGroup(device, label, pipelines.materialLayout, bound);
    const tables = [sheet.poses, sheet.positions].map((table) =>
      resources.filledBuffer(label, GPUBufferUsage.STORAGE, table),
    );
    this.tablesGroup = createBindGroup(device, label, pipelines.objects.impostorLayout, tables);
    this.#studio = new Studio(pipelines.impostorBake, asset, sheet, tables[0]);
  }

  /** Fills as many poses as fit in `triangles`, and at least one. Returns the triangles that it drew. */
  fill(triangles: number): number {
    const { device } = this.#resources;
    const { source } = this.#sheet;
    const cost = trianglesOf(source) * VIEW_COUNT;
    const count = Math.min(this.posesLeft, Math.max(1, Math.floor(triangles / cost)));
    const label = { label: 'fill impostors' };
    const encoder = device.createCommandEncoder(label);
    for (let done = 0; done < count; done++) {
      this.#studio.photograph(encoder, this.poseCount - this.posesLeft--, this.#textures);
    }
    device.queue.submit([encoder.finish(label)]);
    if (this.posesLeft === 0) {
      drawMipmaps(device, this.#pipelines.mipmap, this.#textures[0]);
      drawMipmaps(device, this.#pipelines.dataMipmap, this.#textures[1]);
      this.#studio.destroy();
    }
    return count * cost;
  }

  destroy(): void {
    this.#studio.destroy();
    this.#resources.destroy();
  }
}

function meanMaterial({ materials }: BakedModel, { source }: Sheet): BakedMaterial {
  const mean = (read: (material: BakedMaterial) => number): number =>
    source.sections.reduce(
      (sum, { material, indexCount }) => sum + read(materials[material]) * indexCount,
      0,
    ) /
    (trianglesOf(source) * 3);
  const meanColor = (read: (material: BakedMaterial, channel: number) => number): Vec3 => [
    mean((material) => read(material, 0)),
    mean((material) => read(material, 1)),
    mean((material) => read(material, 2)),
  ];
  return {
    ...materials[0],
    diffuse: [1, 1, 1],
    ambient: meanColor(({ ambient, diffuse }, at) => (diffuse[at] > 0 ? ambient[at] / diffuse[at] : 1)),
    specular: meanColor(({ specular }, at) => specular[at]),
    emissive: meanColor(({ emissive }, at) => emissive[at]),
    shininess: mean(({ shininess }) => shininess),
  };
}
