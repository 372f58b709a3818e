/**
 * More would only add delay. A software GPU that is never idle also starves other tabs: beside two that draw,
 * a third may never finish loading.
 */
const MAX_FRAMES_IN_FLIGHT = { hardware: 2, software: 1 };

/** A canvas on one device, which paces its frames and times them. */
export class GpuCanvas {
  readonly device: GPUDevice;
  readonly format = navigator.gpu.getPreferredCanvasFormat();
  /** How long the last finished frame took once its turn came, CPU and GPU together, in milliseconds. */
  costMs = 0;

  readonly #context: GPUCanvasContext;
  /** A ring, with a place for each frame that may be in flight. */
  readonly #beganAt: Float64Array;
  #begun = 0;
  #finished = 0;
  #finishedAt = 0;

  constructor(canvas: HTMLCanvasElement, device: GPUDevice, isSoftware: boolean) {
    const context = canvas.getContext('webgpu');
    if (!context) throw new Error('The canvas already has a context of another kind');
    context.configure({ device, format: this.format });
    this.device = device;
    this.#context = context;
    this.#beganAt = new Float64Array(MAX_FRAMES_IN_FLIGHT[isSoftware ? 'software' : 'hardware']);
  }

  /** With earlier frames. */
  get isBusy(): boolean {
    return this.#begun - this.#finished === this.#beganAt.length;
  }

  beginFrame(): GPUTexture {
    this.#beganAt[this.#begun++ % this.#beganAt.length] = performance.now();
    return this.#context.getCurrentTexture();
  }

  /** Call it once the frame is submitted. */
  endFrame(): void {
    this.device.queue.onSubmittedWorkDone().then(this.#finish, this.#finish);
  }

  /** Or the canvas would keep the device, and its own textures. */
  release(): void {
    this.#context.unconfigure();
  }

  readonly #finish = (): void => {
    const now = performance.now();
    this.costMs = now - Math.max(this.#beganAt[this.#finished++ % this.#beganAt.length], this.#finishedAt);
    this.#finishedAt = now;
  };
}
