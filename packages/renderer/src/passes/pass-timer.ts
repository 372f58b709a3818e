import { Resources } from '../resources.ts';
import { MAX_CASCADES } from '../shaders/layouts.ts';
import { Readback } from './readback.ts';

/** Milliseconds of the GPU's time. A browser rounds each pass to about 0.1. */
export interface PassTimes {
  compute: number;
  shadows: number;
  /** With the edge filter. */
  main: number;
}

const MOST_PASSES = MAX_CASCADES + 3;
const BYTES_PER_TIME = 8;

/** Times a frame's passes. The device needs `timestamp-query`. */
export class PassTimer {
  readonly times: PassTimes = { compute: 0, shadows: 0, main: 0 };

  readonly #resources: Resources;
  readonly #querySet: GPUQuerySet;
  readonly #resolved: GPUBuffer;
  readonly #writes: readonly GPURenderPassTimestampWrites[];
  /** The context is the number of cascades. */
  readonly #readback: Readback<number>;
  #passCount = 0;

  constructor(device: GPUDevice) {
    const label = 'pass times';
    const count = MOST_PASSES * 2;
    const querySet = device.createQuerySet({ label, type: 'timestamp', count });
    const usage = GPUBufferUsage.QUERY_RESOLVE | GPUBufferUsage.COPY_DST | GPUBufferUsage.COPY_SRC;
    this.#resources = new Resources(device);
    this.#querySet = querySet;
    this.#resolved = this.#resources.buffer(label, usage, count * BYTES_PER_TIME);
    this.#writes = Array.from({ length: MOST_PASSES }, (_, pass) => ({
      querySet,
      beginningOfPassWriteIndex: pass * 2,
      endOfPassWriteIndex: pass * 2 + 1,
    }));
    this.#readback = new Readback(device, label, (bytes, cascades) => {
      const { times } = this;
      const stamps = new BigInt64Array(bytes);
      times.compute = times.shadows = times.main = 0;
      for (let pass = 0; pass < MOST_PASSES; pass++) {
        const stage = pass === 0 ? 'compute' : pass <= cascades ? 'shadows' : 'main';
        times[stage] += Math.max(0, Number(stamps[pass * 2 + 1] - stamps[pass * 2])) / 1e6;
      }
    });
  }

  /** For the frame's next pass. They come in the order of `PassTimes`. */
  next(): GPURenderPassTimestampWrites {
    return this.#writes[this.#passCount++];
  }

  encodeCopy(encoder: GPUCommandEncoder, cascades: number): void {
    encoder.clearBuffer(this.#resolved);
    encoder.resolveQuerySet(this.#querySet, 0, this.#passCount * 2, this.#resolved, 0);
    this.#passCount = 0;
    this.#readback.encodeCopy(encoder, this.#resolved, cascades);
  }

  /** Call once the copy is submitted. */
  read(): void {
    this.#readback.read();
  }

  destroy(): void {
    this.#readback.destroy();
    this.#querySet.destroy();
    this.#resources.destroy();
  }
}
