import {
  ByteWriter,
  StreamGrid,
  type Tick,
  tierAt,
  TIERS,
  toMilliseconds,
  type Viewpoint,
  type World,
  writePacketHeader,
} from '@muster/shared';
import { CELL_SLACK, CellIndex } from './cell-index.ts';
import { FieldEncoder } from './field-encoder.ts';
import { TierFeed } from './tier-feed.ts';

/** A cell keeps a finer tier for this many metres past its range, since each change costs a keyframe. */
const TIER_HYSTERESIS = 10;

/** What one client has been sent. */
export interface Viewer {
  view: Viewpoint;
  /** By cell. */
  readonly tiers: Uint8Array;
  lastPass: number;
}

/** Turns a world into packets. Call `beginTick`, then `packetFor` at most once for each viewer. */
export class StreamEncoder {
  readonly #grid: StreamGrid;
  readonly #index: CellIndex;
  readonly #fields: FieldEncoder;
  readonly #feeds: readonly TierFeed[];
  readonly #packet = new ByteWriter();
  #pass = 0;
  #tick: Tick = { index: 0, time: 0 };

  constructor(world: World, levelSize: number) {
    this.#grid = new StreamGrid(levelSize);
    this.#index = new CellIndex(world, this.#grid);
    this.#fields = new FieldEncoder(world);
    this.#feeds = TIERS.map((_, tier) => new TierFeed(tier, world, this.#index.cells, this.#fields));
  }

  createViewer(view: Viewpoint): Viewer {
    return { view, tiers: new Uint8Array(this.#grid.cellCount), lastPass: -1 };
  }

  beginTick(tick: Tick): void {
    this.#tick = tick;
    this.#pass++;
    this.#index.update(this.#pass);
    this.#fields.findChanges();
    for (const feed of this.#feeds) feed.beginPass(this.#pass, toMilliseconds(tick.time));
  }

  /** A viewer who is new, or was passed over last tick, gets keyframes. The next call overwrites the bytes. */
  packetFor(viewer: Viewer): Uint8Array {
    const packet = this.#packet;
    const following = viewer.lastPass === this.#pass - 1;
    viewer.lastPass = this.#pass;
    packet.length = 0;
    writePacketHeader(packet, this.#tick);

    for (let cell = 0; cell < this.#grid.cellCount; cell++) {
      const distance = this.#grid.distanceTo(cell, viewer.view.x, viewer.view.z) - CELL_SLACK;
      const needed = tierAt(distance);
      const held = viewer.tiers[cell];
      if (following && held <= needed && held >= tierAt(distance - TIER_HYSTERESIS)) {
        this.#feeds[held].appendDelta(packet, cell);
      } else {
        viewer.tiers[cell] = needed;
        this.#feeds[needed].appendKeyframe(packet, cell);
      }
    }
    return packet.written();
  }
}
