import { DEPTH_FORMAT } from '../binding.ts';
import { Resources, viewOf } from '../resources.ts';

const TARGET_VIEW = { label: 'target' };

/** The depth and multisampled colour textures, which follow the target's size. */
export class Attachments {
  readonly #resources: Resources;
  readonly #sampleCount: number;
  #sized?: {
    width: number;
    height: number;
    color: GPURenderPassColorAttachment;
    pass: GPURenderPassDescriptor;
  };

  constructor(device: GPUDevice, sampleCount: number) {
    this.#resources = new Resources(device);
    this.#sampleCount = sampleCount;
  }

  describePass(target: GPUTexture): GPURenderPassDescriptor {
    if (this.#sized?.width !== target.width || this.#sized.height !== target.height) {
      this.#sized = this.#allocate(target);
    }
    this.#sized.color[this.#sampleCount > 1 ? 'resolveTarget' : 'view'] = target.createView(TARGET_VIEW);
    return this.#sized.pass;
  }

  destroy(): void {
    this.#resources.destroy();
  }

  #allocate(target: GPUTexture) {
    const { width, height } = target;
    const sampleCount = this.#sampleCount;
    const create = (label: string, format: GPUTextureFormat) =>
      viewOf(
        this.#resources.texture(label, width, height, {
          format,
          sampleCount,
          usage: GPUTextureUsage.RENDER_ATTACHMENT,
        }),
      );
    this.#resources.destroy();
    const color: GPURenderPassColorAttachment =
      sampleCount > 1
        ? { view: create('multisampled colour', target.format), loadOp: 'clear', storeOp: 'discard' }
        : { view: target.createView(TARGET_VIEW), loadOp: 'clear', storeOp: 'store' };
    const pass: GPURenderPassDescriptor = {
      label: 'draw',
      colorAttachments: [color],
      depthStencilAttachment: {
        view: create('depth', DEPTH_FORMAT),
        // Depth is reversed, which spends a float's precision on the distance.
        depthClearValue: 0,
        depthLoadOp: 'clear',
        depthStoreOp: 'discard',
      },
    };
    return { width, height, color, pass };
  }
}
