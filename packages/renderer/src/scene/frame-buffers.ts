import { Resources } from '../resources.ts';
import { Frame, MAX_CASCADES } from '../shaders/layouts.ts';
import { createWords, type Words } from '../shaders/struct.ts';
import type { Cascades } from '../shadows/cascades.ts';

/** A `Frame` for each camera that a frame has. */
export class FrameBuffers {
  readonly main: GPUBuffer;
  /** The same as `main`, unless culling is frozen. */
  readonly culling: GPUBuffer;
  readonly cascades: readonly GPUBuffer[];

  readonly #resources: Resources;
  readonly #aimed = createWords(Frame.words);

  constructor(device: GPUDevice) {
    const resources = (this.#resources = new Resources(device));
    const create = (label: string) =>
      resources.buffer(label, GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST, Frame.bytes);
    this.main = create('frame');
    this.culling = create('frame for culling');
    this.cascades = Array.from({ length: MAX_CASCADES }, (_, cascade) =>
      create(`frame for cascade ${cascade}`),
    );
  }

  writeMain({ u32 }: Words): void {
    this.#resources.device.queue.writeBuffer(this.main, 0, u32);
  }

  /** With the cascades that `frame` holds. */
  writeCulling(frame: Words, cascades: Cascades): void {
    this.#resources.device.queue.writeBuffer(this.culling, 0, frame.u32);
    const aimed = this.#aimed;
    aimed.u32.set(frame.u32);
    for (let cascade = 0; cascade < frame.u32[Frame.at.cascadeCount]; cascade++) {
      cascades.aim(aimed.f32, cascade);
      this.#resources.device.queue.writeBuffer(this.cascades[cascade], 0, aimed.u32);
    }
  }

  destroy(): void {
    this.#resources.destroy();
  }
}
