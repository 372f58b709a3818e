/** Copies a buffer to the CPU without a stall. While one copy is on its way, frames go by without another. */
export class Readback<Context> {
  readonly #device: GPUDevice;
  readonly #label: string;
  readonly #receive: (bytes: ArrayBuffer, context: Context) => void;
  #buffer: GPUBuffer | undefined;
  #copied: Context | undefined;
  #reading = false;

  constructor(device: GPUDevice, label: string, receive: (bytes: ArrayBuffer, context: Context) => void) {
    this.#device = device;
    this.#label = label;
    this.#receive = receive;
  }

  encodeCopy(encoder: GPUCommandEncoder, source: GPUBuffer, context: Context): void {
    if (this.#reading) return;
    const { size } = source;
    if (this.#buffer?.size !== size) {
      this.#buffer?.destroy();
      const usage = GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST;
      this.#buffer = this.#device.createBuffer({ label: this.#label, size, usage });
    }
    encoder.copyBufferToBuffer(source, 0, this.#buffer, 0, size);
    this.#copied = context;
  }

  /** Call once the copy is submitted. */
  read(): void {
    if (this.#buffer && this.#copied !== undefined) void this.#map(this.#buffer, this.#copied);
    this.#copied = undefined;
  }

  destroy(): void {
    this.#buffer?.destroy();
  }

  async #map(buffer: GPUBuffer, context: Context): Promise<void> {
    this.#reading = true;
    // It fails only when the buffer or the device is gone, and then there is nothing to read.
    await buffer.mapAsync(GPUMapMode.READ).catch(() => {});
    this.#reading = false;
    if (buffer.mapState !== 'mapped') return;
    this.#receive(buffer.getMappedRange(), context);
    buffer.unmap();
  }
}
