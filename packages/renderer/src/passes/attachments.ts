import { DEPTH_FORMAT, type MainPass, type Stage } from '../binding.ts';
import { createBindGroup, Resources, viewOf } from '../resources.ts';

const TARGET_VIEW = { label: 'target' };
const BLACK = [0, 0, 0, 1];
/** Their GPUs draw straight into memory, where a clear is one more layer to write. A tiled GPU pays for a load instead. */
const UNTILED_VENDORS = new Set(['nvidia', 'amd', 'intel']);

interface Sized {
  readonly width: number;
  readonly height: number;
  readonly color: GPURenderPassColorAttachment;
  readonly pass: GPURenderPassDescriptor;
  /** Null without the edge filter. */
  readonly unfiltered: { readonly view: GPUTextureView; readonly group: GPUBindGroup } | null;
}

/** The textures that a picture passes through on its way to the target, which follow the target's size. */
export class Attachments {
  readonly #main: MainPass;
  readonly #filter: Stage<GPURenderPipeline> | null;
  readonly #resources: Resources;
  readonly #keepsColor: boolean;
  readonly #filtered = { loadOp: 'clear', storeOp: 'store' } as GPURenderPassColorAttachment;
  readonly #filterPass: GPURenderPassDescriptor = {
    label: 'edge filter',
    colorAttachments: [this.#filtered],
  };
  #sized: Sized | undefined;

  constructor(main: MainPass, filter: Stage<GPURenderPipeline> | null) {
    const ownsColor = main.multisample.count !== 1 || filter !== null;
    this.#main = main;
    this.#filter = filter;
    this.#resources = new Resources(main.device);
    this.#keepsColor = ownsColor && UNTILED_VENDORS.has(main.device.adapterInfo.vendor);
  }

  /** A mask leaves pixels undrawn, and is not filtered. Any other picture has sky wherever it has nothing else. */
  describePass(target: GPUTexture, isMask: boolean): GPURenderPassDescriptor {
    if (this.#sized?.width !== target.width || this.#sized.height !== target.height) {
      this.#sized = this.#allocate(target);
    }
    const { color, pass, unfiltered } = this.#sized;
    const view = target.createView(TARGET_VIEW);
    this.#filtered.view = view;
    color[this.#main.multisample.count === 1 ? 'view' : 'resolveTarget'] =
      unfiltered && !isMask ? unfiltered.view : view;
    color.loadOp = this.#keepsColor && !isMask ? 'load' : 'clear';
    return pass;
  }

  /** Follows the pass of `describePass`. Returns the number of draw calls. */
  encodeFilter(
    encoder: GPUCommandEncoder,
    timer: { next(): GPURenderPassTimestampWrites } | undefined,
  ): number {
    if (!this.#filter || !this.#sized?.unfiltered) return 0;
    this.#filterPass.timestampWrites = timer?.next();
    this.#filtered.loadOp = this.#keepsColor ? 'load' : 'clear';
    const pass = encoder.beginRenderPass(this.#filterPass);
    pass.setPipeline(this.#filter.pipeline);
    pass.setBindGroup(0, this.#sized.unfiltered.group);
    pass.draw(3);
    pass.end();
    return 1;
  }

  destroy(): void {
    this.#resources.destroy();
  }

  #allocate({ width, height }: GPUTexture): Sized {
    const { device, format, multisample } = this.#main;
    const { RENDER_ATTACHMENT, TEXTURE_BINDING } = GPUTextureUsage;
    const create = (label: string, descriptor: Omit<GPUTextureDescriptor, 'size'>) =>
      viewOf(this.#resources.texture(label, width, height, descriptor));
    const drawnInto = { usage: RENDER_ATTACHMENT, sampleCount: multisample.count };
    this.#resources.destroy();

    const color = { clearValue: BLACK, loadOp: 'clear', storeOp: 'store' } as GPURenderPassColorAttachment;
    let unfiltered = null;
    if (this.#filter) {
      const label = 'unfiltered picture';
      const picture = create(label, { format, usage: RENDER_ATTACHMENT | TEXTURE_BINDING });
      const sampler = device.createSampler({ label, minFilter: 'linear', magFilter: 'linear' });
      unfiltered = {
        view: picture,
        group: createBindGroup(device, label, this.#filter.layout, [picture, sampler]),
      };
    }
    if (multisample.count !== 1) {
      color.view = create('multisampled colour', { format, ...drawnInto });
      if (!this.#keepsColor) color.storeOp = 'discard';
    }
    const pass: GPURenderPassDescriptor = {
      label: 'main',
      colorAttachments: [color],
      depthStencilAttachment: {
        view: create('depth', { format: DEPTH_FORMAT, ...drawnInto }),
        // Depth is reversed, which spends a float's precision on the distance.
        depthClearValue: 0,
        depthLoadOp: 'clear',
        depthStoreOp: 'discard',
      },
    };
    return { width, height, color, pass, unfiltered };
  }
}
