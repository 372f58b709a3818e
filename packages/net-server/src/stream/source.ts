import {
  type Asset,
  grown,
  NO_CELL,
  RECORD,
  StreamGrid,
  type Tick,
  toMilliseconds,
  type World,
} from '@muster/shared';
import { AnimationWatcher } from './animation-watcher.ts';
import { CellIndex } from './cell-index.ts';
import { FieldWatcher } from './field-watcher.ts';

/** The world as the stream sees it at one tick, and what has changed since the last. Every tier reads it. */
export class Source {
  readonly world: World;
  readonly grid: StreamGrid;
  readonly index: CellIndex;
  readonly fields: FieldWatcher;
  readonly animations: AnimationWatcher;
  /** By row: the bits of `RECORD` that are the same for every tier. */
  records = new Uint8Array(0);
  /** Counts the updates. */
  pass = 0;
  tick: Tick = { index: 0, time: 0 };
  /** The tick as `Reckoning` counts it. */
  step = 0;
  /** Its time in milliseconds. */
  now = 0;

  constructor(world: World, levelSize: number, assets: readonly Asset[]) {
    this.world = world;
    this.grid = new StreamGrid(levelSize);
    this.index = new CellIndex(world, this.grid);
    this.fields = new FieldWatcher(world);
    this.animations = new AnimationWatcher(world, assets);
  }

  /** The cell that an arrival crossed from, or `NO_CELL` if it is new. */
  originOf(row: number): number {
    return this.records[row] === RECORD.gone ? NO_CELL : this.index.lastCellOf[row];
  }

  update(tick: Tick): void {
    this.pass++;
    this.tick = tick;
    this.step = tick.index | 0;
    this.now = toMilliseconds(tick.time);
    this.records = grown(this.records, this.world.capacity).fill(0);
    this.fields.update(this.records);
    this.index.update(this.records);
  }
}
