import { CHANGE, grown, InputError, type World } from '@muster/shared';
import type { GpuAsset } from '../assets/gpu-asset.ts';
import { maxStorageBytes } from '../device.ts';
import { capacityFor, Resources } from '../resources.ts';
import { Drawn, Instance } from '../shaders/layouts.ts';
import { createWords } from '../shaders/struct.ts';
import { Census } from './census.ts';
import { createInstanceWriter, type WriteInstance } from './write-instance.ts';

export interface RowBuffers {
  /** An `Instance` for each row. */
  readonly instances: GPUBuffer;
  /** This frame's changed rows, packed so that one write carries them however scattered they are. */
  readonly changes: GPUBuffer;
  /** A `Drawn` for each row. */
  readonly drawn: GPUBuffer;
}

/** The GPU's copy of a world's rows. */
export class Instances {
  /** Replaced when the world outgrows them. */
  buffers: RowBuffers;
  /** How many rows the last `upload` sent. */
  changeCount = 0;
  readonly census = new Census();

  readonly #world: World;
  readonly #resources: Resources;
  readonly #write: WriteInstance;
  #capacity = 0;
  #changes = createWords(0);
  #revisions = new Uint32Array(0);
  /** A bit for each row that is to be sent. */
  #marks = new Int32Array(0);
  /** By row: what of it is to be sent. */
  #pending = new Uint8Array(0);
  #logCount = 0;
  #everyRowIsStale = true;

  constructor(device: GPUDevice, world: World, assets: ReadonlyMap<number, GpuAsset>) {
    this.#world = world;
    this.#resources = new Resources(device);
    this.#write = createInstanceWriter(world, assets);
    this.buffers = this.#allocate();
  }

  /** Rows hold facts from their asset, so a new asset makes them stale. */
  invalidate(): void {
    this.#everyRowIsStale = true;
  }

  upload(): void {
    const { rowCount } = this.#world;
    if (rowCount > this.#capacity) this.buffers = this.#allocate();
    this.#markChanged();
    const marks = this.#marks;
    let count = 0;
    // In order of row, since fetching a row's columns from memory is most of the cost.
    for (let word = 0; word < marks.length; word++) {
      for (let bits = marks[word]; bits !== 0; bits &= bits - 1) {
        const row = word * 32 + 31 - Math.clz32(bits & -bits);
        const base = count++ * Instance.words;
        const change = this.#pending[row];
        this.#pending[row] = 0;
        this.#write(row, change, this.#changes, base);
        if (change === CHANGE.everything) this.census.record(row, this.#changes, base);
      }
      marks[word] = 0;
    }
    this.changeCount = count;
    if (count === 0) return;
    const { queue } = this.#resources.device;
    queue.writeBuffer(this.buffers.changes, 0, this.#changes.u32, 0, count * Instance.words);
  }

  destroy(): void {
    this.#resources.destroy();
  }

  #markChanged(): void {
    const { rowCount, revisions } = this.#world;
    const log = this.#world.logChanges();
    const logged = (log.count - this.#logCount) >>> 0;
    if (this.#everyRowIsStale || logged > log.length) {
      for (let row = 0; row < rowCount; row++) {
        if (this.#everyRowIsStale || revisions[row] !== this.#revisions[row])
          this.#mark(row, CHANGE.everything);
      }
    } else {
      for (let index = this.#logCount, left = logged; left > 0; index++, left--) {
        this.#mark(log.rowAt(index), log.changeAt(index));
      }
    }
    this.census.hasGrown ||= this.#everyRowIsStale;
    this.#everyRowIsStale = false;
    this.#logCount = log.count;
  }

  #mark(row: number, change: number): void {
    this.#revisions[row] = this.#world.revisions[row];
    this.#pending[row] |= change;
    if (change !== 0) this.#marks[row >> 5] |= 1 << (row & 31);
  }

  #allocate(): RowBuffers {
    const resources = this.#resources;
    const { rowCount } = this.#world;
    const limit = Math.floor(maxStorageBytes(resources.device) / Instance.bytes);
    if (rowCount > limit) {
      throw new InputError(`The world has ${rowCount} entities, and this GPU's buffers hold ${limit}`);
    }
    const capacity = Math.min(capacityFor(rowCount), limit);
    this.#capacity = capacity;
    this.#changes = createWords(capacity * Instance.words);
    this.#revisions = grown(this.#revisions, capacity);
    this.#marks = new Int32Array(Math.ceil(capacity / 32));
    this.#pending = new Uint8Array(capacity);
    this.census.makeRoom(capacity);
    this.#everyRowIsStale = true;
    resources.destroy();
    const { STORAGE, COPY_DST } = GPUBufferUsage;
    return {
      instances: resources.buffer('instances', STORAGE, capacity * Instance.bytes),
      changes: resources.buffer('changed instances', STORAGE | COPY_DST, capacity * Instance.bytes),
      drawn: resources.buffer('drawn instances', STORAGE, capacity * Drawn.bytes),
    };
  }
}
