import type { Plan } from '../scene/plan.ts';
import { IndexedDraw } from '../shaders/layouts.ts';
import type { BoundPlan } from './bind-plan.ts';

export interface RenderStats {
  /** Of the last frame, the ground, the sky and the contact shadows included. */
  drawCalls: number;
  /** Of the objects in view. Like `visibleInstances`, it comes from the GPU and lags by a few frames. */
  triangles: number;
  visibleInstances: number;
  /** Of the last frame. They are not among `triangles`. */
  groundTriangles: number;
  /** How many live effects the last frame had in view. */
  effects: number;
}

/** Reads the culled draw commands back. While one copy is on its way, frames go by without another. */
export class StatsReader {
  readonly stats: RenderStats = {
    drawCalls: 0,
    triangles: 0,
    visibleInstances: 0,
    groundTriangles: 0,
    effects: 0,
  };

  readonly #device: GPUDevice;
  #buffer: GPUBuffer | undefined;
  #copied: Plan | undefined;
  #reading = false;

  constructor(device: GPUDevice) {
    this.#device = device;
  }

  encodeCopy(encoder: GPUCommandEncoder, plan: BoundPlan): void {
    if (this.#reading) return;
    const size = plan.commandWords * 4;
    if (this.#buffer?.size !== size) {
      this.#buffer?.destroy();
      const usage = GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST;
      this.#buffer = this.#device.createBuffer({ label: 'stats readback', size, usage });
    }
    encoder.copyBufferToBuffer(plan.commands, 0, this.#buffer, 0, size);
    this.#copied = plan;
  }

  /** Call once the copy is submitted. */
  read(): void {
    if (!this.#reading && this.#buffer && this.#copied) void this.#count(this.#buffer, this.#copied);
  }

  destroy(): void {
    this.#buffer?.destroy();
  }

  async #count(buffer: GPUBuffer, plan: Plan): Promise<void> {
    this.#reading = true;
    // It fails only when the buffer or the device is gone, and then there is nothing to count.
    await buffer.mapAsync(GPUMapMode.READ).catch(() => {});
    this.#reading = false;
    if (buffer.mapState !== 'mapped') return;
    const commands = new Uint32Array(buffer.getMappedRange());
    const { stats } = this;
    stats.triangles = 0;
    stats.visibleInstances = 0;
    for (const batch of plan.batches) {
      for (const { draws } of batch.lods) {
        if (draws.length === 0) continue;
        const instances = commands[draws[0].command + IndexedDraw.at.instanceCount];
        stats.visibleInstances += instances;
        for (const { section } of draws) stats.triangles += (instances * section.indexCount) / 3;
      }
    }
    buffer.unmap();
  }
}
