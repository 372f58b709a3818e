import {
  type Asset,
  BitWriter,
  grown,
  NO_TIER,
  type Tick,
  TIERS,
  type World,
  writePacketHeader,
} from '@muster/shared';
import { WRAPPING_BYTES } from './budget.ts';
import { CostModel } from './cost-model.ts';
import { Filler } from './filler.ts';
import { Follower } from './follower.ts';
import { plan } from './planner.ts';
import { RowList } from './row-list.ts';
import { Source } from './source.ts';
import { TierFeed } from './tier-feed.ts';
import { Viewer, type ViewerOptions } from './viewer.ts';

/** The tiers that carry exact poses, as bits. */
const POSED_TIERS = TIERS.reduce(
  (bits, { bound }, tier) => (bound.clipLag === 0 ? bits | (1 << tier) : bits),
  0,
);

/** Turns a world into packets, one a tick for each viewer. */
export class StreamEncoder {
  readonly #source: Source;
  readonly #feeds: readonly TierFeed[];
  readonly #costs: CostModel;
  readonly #follower: Follower;
  readonly #filler: Filler;
  readonly #packet = new BitWriter();
  /** By cell: the tiers that anyone follows it at, as bits. */
  readonly #watched: Uint8Array;
  readonly #posedRows = new RowList();
  #viewers: readonly Viewer[] = [];

  constructor(world: World, levelSize: number, assets: readonly Asset[]) {
    const source = (this.#source = new Source(world, levelSize, assets));
    this.#feeds = TIERS.map((_, tier) => new TierFeed(source, tier));
    this.#watched = new Uint8Array(source.grid.cellCount);
    this.#costs = new CostModel(source);
    this.#follower = new Follower(source, this.#feeds);
    this.#filler = new Filler(source, this.#feeds, this.#costs);
  }

  addViewer(options: ViewerOptions): Viewer {
    const viewer = new Viewer(this.#source, options);
    this.#viewers = [...this.#viewers, viewer];
    return viewer;
  }

  removeViewer(viewer: Viewer): void {
    this.#viewers = this.#viewers.filter((other) => other !== viewer);
  }

  /** Call it at every tick. `send` must copy a packet that it keeps. With no viewers it does nothing. */
  encode(tick: Tick, send: (viewer: Viewer, packet: Uint8Array) => void): void {
    const viewers = this.#viewers;
    if (viewers.length === 0) return;
    this.#source.update(tick);
    this.#watched.fill(0);
    for (const viewer of viewers) this.#plan(viewer);
    this.#listWatched();
    this.#source.animations.update(this.#posedRows, this.#source.records, tick.time);
    for (const [tier, feed] of this.#feeds.entries()) {
      feed.advance();
      for (let at = 0; at < feed.cells.count; at++) {
        this.#costs.noteBlock(feed.cells.rows[at], tier, feed.blocks.sizeOf(feed.cells.rows[at]));
      }
    }

    this.#filler.beginPass();
    // Viewers take turns to go first, since they share a limit on keyframes.
    for (let turn = 0; turn < viewers.length; turn++) {
      const viewer = viewers[(turn + this.#source.pass) % viewers.length];
      const packet = viewer.isReady ? this.#packetFor(viewer, tick) : undefined;
      viewer.budget.spend(packet ? packet.length + WRAPPING_BYTES : 0);
      if (packet) send(viewer, packet);
    }
  }

  #plan(viewer: Viewer): void {
    if (viewer.isReady) plan(viewer, this.#costs, this.#source.pass);
    else viewer.releaseAll();
    const { tiers, nearby, nearbyCount } = viewer;
    for (let at = 0; at < nearbyCount; at++) {
      if (tiers[nearby[at]] !== NO_TIER) this.#watched[nearby[at]] |= 1 << tiers[nearby[at]];
    }
  }

  /** Gives each feed its cells and rows. */
  #listWatched(): void {
    const feeds = this.#feeds;
    const watched = this.#watched;
    const posedRows = this.#posedRows;
    const { lastCellOf } = this.#source.index;
    const { rowCount } = this.#source.world;
    for (const { cells, rows } of feeds) cells.count = rows.count = 0;
    for (let cell = 0; cell < watched.length; cell++) {
      for (let tiers = watched[cell]; tiers !== 0; tiers &= tiers - 1)
        feeds[lowestBit(tiers)].cells.push(cell);
    }
    const posed = (posedRows.rows = grown(posedRows.rows, rowCount + 1));
    let posedCount = 0;
    for (let row = 0; row < rowCount; row++) {
      let tiers = lastCellOf[row] < 0 ? 0 : watched[lastCellOf[row]];
      // With no branch, since a row's tier cannot be predicted.
      posed[posedCount] = row;
      posedCount += -(tiers & POSED_TIERS) >>> 31;
      for (; tiers !== 0; tiers &= tiers - 1) feeds[lowestBit(tiers)].rows.push(row);
    }
    posedRows.count = posedCount;
  }

  #packetFor(viewer: Viewer, tick: Tick): Uint8Array {
    const packet = this.#packet;
    packet.length = 0;
    writePacketHeader(packet, tick);
    this.#follower.write(packet, viewer);
    this.#filler.write(packet, viewer);
    return packet.finish();
  }
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
