const MOST_PASSES = 256;
const BYTES_PER_PASS = 16;

export interface PassTime {
  readonly label: string;
  readonly kind: 'compute' | 'render' | 'depth';
  /** Milliseconds from the start of the frame's first pass. */
  readonly start: number;
  readonly end: number;
}

/** Times the passes of whoever draws with a device, by adding timestamps to each one as it begins. */
export class PassTimer {
  readonly #device: GPUDevice;
  readonly #querySet: GPUQuerySet;
  readonly #resolved: GPUBuffer;
  readonly #readable: GPUBuffer;
  #passes: Pick<PassTime, 'label' | 'kind'>[] | undefined;

  constructor(device: GPUDevice) {
    const { QUERY_RESOLVE, COPY_SRC, COPY_DST, MAP_READ } = GPUBufferUsage;
    const label = 'pass times';
    const size = MOST_PASSES * BYTES_PER_PASS;
    this.#device = device;
    this.#querySet = device.createQuerySet({ label, type: 'timestamp', count: MOST_PASSES * 2 });
    this.#resolved = device.createBuffer({ label, size, usage: QUERY_RESOLVE | COPY_SRC });
    this.#readable = device.createBuffer({ label, size, usage: COPY_DST | MAP_READ });
    const create = device.createCommandEncoder.bind(device);
    device.createCommandEncoder = (descriptor) => this.#intercept(create(descriptor));
  }

  /** The passes that `draw` begins, once the GPU has run them. */
  async time(draw: () => void): Promise<PassTime[]> {
    const passes: Pick<PassTime, 'label' | 'kind'>[] = (this.#passes = []);
    draw();
    this.#passes = undefined;

    const encoder = this.#device.createCommandEncoder({ label: 'pass times' });
    encoder.resolveQuerySet(this.#querySet, 0, passes.length * 2, this.#resolved, 0);
    encoder.copyBufferToBuffer(this.#resolved, 0, this.#readable, 0, passes.length * BYTES_PER_PASS);
    this.#device.queue.submit([encoder.finish()]);
    await this.#readable.mapAsync(GPUMapMode.READ);
    const nanoseconds = new BigInt64Array(this.#readable.getMappedRange().slice(0));
    this.#readable.unmap();
    const at = (index: number): number => Number(nanoseconds[index] - nanoseconds[0]) / 1e6;
    return passes.map((pass, index) => ({ ...pass, start: at(index * 2), end: at(index * 2 + 1) }));
  }

  #intercept(encoder: GPUCommandEncoder): GPUCommandEncoder {
    if (!this.#passes) return encoder;
    const beginCompute = encoder.beginComputePass.bind(encoder);
    const beginRender = encoder.beginRenderPass.bind(encoder);
    encoder.beginComputePass = (descriptor = {}) => beginCompute(this.#stamp(descriptor, 'compute'));
    encoder.beginRenderPass = (descriptor) =>
      beginRender(this.#stamp(descriptor, [...descriptor.colorAttachments].length > 0 ? 'render' : 'depth'));
    return encoder;
  }

  #stamp<Descriptor extends GPUComputePassDescriptor>(
    descriptor: Descriptor,
    kind: PassTime['kind'],
  ): Descriptor {
    const first = (this.#passes!.push({ label: descriptor.label || kind, kind }) - 1) * 2;
    const timestampWrites = {
      querySet: this.#querySet,
      beginningOfPassWriteIndex: first,
      endOfPassWriteIndex: first + 1,
    };
    return { ...descriptor, timestampWrites };
  }
}
