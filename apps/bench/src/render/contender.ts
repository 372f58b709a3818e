import type { Viewpoint } from './cameras.ts';
import type { Gpu } from './gpu.ts';

/** What a frame drew. */
export interface Counts {
  /** Of the objects in the main pass. */
  readonly triangles: number;
  /** Of the objects in all the cascades. */
  readonly shadowTriangles: number;
  readonly drawCalls: number;
}

/** One way to draw a stage's world into the GPU's target. */
export interface Contender {
  look(viewpoint: Viewpoint): Promise<void>;
  /** All of a frame's work on the CPU, with the upload of the rows that have changed. */
  draw(time: number): void;
  /** Whether it has made all that it makes in its first frames. */
  isReady(): boolean;
  count(): Counts;
}

/** Draws at least one frame, and waits for it. */
export async function drawUntilReady(gpu: Gpu, contender: Contender, time: number): Promise<void> {
  do {
    contender.draw(time);
    await gpu.finish();
  } while (!contender.isReady());
}
