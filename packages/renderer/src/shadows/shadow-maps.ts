import { SHADOW_FORMAT } from '../binding.ts';
import type { ShadowQuality } from '../quality.ts';
import { Resources } from '../resources.ts';

/** A layer of depth for each cascade. */
export class ShadowMaps {
  readonly view: GPUTextureView;
  /** Takes the place of `view` while the maps themselves are drawn. */
  readonly standIn: GPUTextureView;
  readonly sampler: GPUSampler;
  readonly passes: readonly GPURenderPassDescriptor[];

  readonly #resources: Resources;

  constructor(device: GPUDevice, { cascades, size }: ShadowQuality) {
    const resources = (this.#resources = new Resources(device));
    const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.TEXTURE_BINDING;
    const descriptor = { format: SHADOW_FORMAT, usage } as const;
    const layersOf = (texture: GPUTexture) =>
      texture.createView({ label: texture.label, dimension: '2d-array' });
    const empty = resources.texture('no shadow maps', 1, 1, descriptor);
    const maps = cascades > 0 ? resources.texture('shadow maps', size, size, descriptor, cascades) : empty;
    this.view = layersOf(maps);
    this.standIn = layersOf(empty);
    this.sampler = device.createSampler({
      label: 'shadow maps',
      compare: 'greater-equal',
      minFilter: 'linear',
      magFilter: 'linear',
    });
    this.passes = Array.from({ length: cascades }, (_, baseArrayLayer) => {
      const label = `shadow cascade ${baseArrayLayer}`;
      return {
        label,
        colorAttachments: [],
        depthStencilAttachment: {
          view: maps.createView({ label, dimension: '2d', baseArrayLayer, arrayLayerCount: 1 }),
          depthClearValue: 0,
          depthLoadOp: 'clear',
          depthStoreOp: 'store',
        },
      };
    });
  }

  destroy(): void {
    this.#resources.destroy();
  }
}
