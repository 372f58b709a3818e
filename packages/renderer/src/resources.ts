import { InputError } from '@muster/shared';
import { maxStorageBytes } from './device.ts';

/** Buffers and textures that are destroyed together. */
export class Resources {
  readonly device: GPUDevice;
  readonly #owned: (GPUBuffer | GPUTexture)[] = [];

  constructor(device: GPUDevice) {
    this.device = device;
  }

  buffer(label: string, usage: GPUBufferUsageFlags, size: number): GPUBuffer {
    const limit =
      usage & GPUBufferUsage.STORAGE ? maxStorageBytes(this.device) : this.device.limits.maxBufferSize;
    if (size > limit) {
      throw new InputError(`The buffer "${label}" needs ${size} bytes, and this GPU allows ${limit}`);
    }
    const buffer = this.device.createBuffer({ label, usage, size });
    this.#owned.push(buffer);
    return buffer;
  }

  filledBuffer(label: string, usage: GPUBufferUsageFlags, data: ArrayBufferView): GPUBuffer {
    const buffer = this.buffer(label, usage | GPUBufferUsage.COPY_DST, data.byteLength);
    this.device.queue.writeBuffer(buffer, 0, data.buffer, data.byteOffset, data.byteLength);
    return buffer;
  }

  texture(
    label: string,
    width: number,
    height: number,
    descriptor: Omit<GPUTextureDescriptor, 'label' | 'size'>,
    layers = 1,
  ): GPUTexture {
    const limit = this.device.limits.maxTextureDimension2D;
    if (Math.max(width, height) > limit) {
      throw new InputError(
        `The texture "${label}" is ${width} × ${height}, and this GPU allows ${limit} a side`,
      );
    }
    const texture = this.device.createTexture({ ...descriptor, label, size: [width, height, layers] });
    this.#owned.push(texture);
    return texture;
  }

  destroy(): void {
    for (const resource of this.#owned.splice(0)) resource.destroy();
  }
}

/** Gives `build` new resources for its result to own. If it throws, they are destroyed. */
export function withResources<Built>(device: GPUDevice, build: (resources: Resources) => Built): Built {
  const resources = new Resources(device);
  try {
    return build(resources);
  } catch (error) {
    resources.destroy();
    throw error;
  }
}

/** A buffer that is replaced, and its contents lost, when it is too small. */
export class GrowingBuffer {
  readonly #resources: Resources;
  readonly #label: string;
  readonly #usage: GPUBufferUsageFlags;
  #buffer: GPUBuffer | undefined;

  constructor(device: GPUDevice, label: string, usage: GPUBufferUsageFlags) {
    this.#resources = new Resources(device);
    this.#label = label;
    this.#usage = usage;
  }

  holding(bytes: number): GPUBuffer {
    if (this.#buffer && this.#buffer.size >= bytes) return this.#buffer;
    this.destroy();
    // A binding cannot be smaller than one of its elements.
    return (this.#buffer = this.#resources.buffer(this.#label, this.#usage, Math.max(bytes, 64)));
  }

  destroy(): void {
    this.#resources.destroy();
    this.#buffer = undefined;
  }
}

/** Binds `resources` in order, from binding 0. */
export function createBindGroup(
  device: GPUDevice,
  label: string,
  layout: GPUBindGroupLayout,
  resources: readonly (GPUBuffer | GPUTextureView | GPUSampler)[],
): GPUBindGroup {
  const entries = resources.map((resource, binding) => ({
    binding,
    resource: 'size' in resource ? { buffer: resource } : resource,
  }));
  return device.createBindGroup({ label, layout, entries });
}

export function viewOf(texture: GPUTexture): GPUTextureView {
  return texture.createView({ label: texture.label });
}

/** The least power of two that holds `count`, so that growth rarely reallocates. */
export function capacityFor(count: number): number {
  return 2 ** Math.ceil(Math.log2(Math.max(count, 64)));
}
