import {
  type Asset,
  BitWriter,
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
import { Source } from './source.ts';
import { TierFeed } from './tier-feed.ts';
import { Viewer, type ViewerOptions } from './viewer.ts';

/** Turns a world into packets, one a tick for each viewer. */
export class StreamEncoder {
  readonly #source: Source;
  readonly #feeds: readonly TierFeed[];
  readonly #costs: CostModel;
  readonly #follower: Follower;
  readonly #filler: Filler;
  readonly #packet = new BitWriter();
  #viewers: readonly Viewer[] = [];

  constructor(world: World, levelSize: number, assets: readonly Asset[]) {
    const source = (this.#source = new Source(world, levelSize, assets));
    this.#feeds = TIERS.map((_, tier) => new TierFeed(source, tier));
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
    for (const feed of this.#feeds) feed.beginPass();
    for (const viewer of viewers) this.#advanceCells(viewer);
    for (const feed of this.#feeds) feed.admitArrivals();

    this.#filler.beginPass();
    // Viewers take turns to go first, since they share a limit on keyframes.
    for (let turn = 0; turn < viewers.length; turn++) {
      const viewer = viewers[(turn + this.#source.pass) % viewers.length];
      const packet = viewer.isReady ? this.#packetFor(viewer, tick) : undefined;
      viewer.budget.spend(packet ? packet.length + WRAPPING_BYTES : 0);
      if (packet) send(viewer, packet);
    }
  }

  #advanceCells(viewer: Viewer): void {
    if (viewer.isReady) plan(viewer, this.#costs, this.#source.pass);
    else viewer.releaseAll();
    const { tiers, nearby, nearbyCount } = viewer;
    for (let at = 0; at < nearbyCount; at++) {
      const cell = nearby[at];
      if (tiers[cell] === NO_TIER) continue;
      const feed = this.#feeds[tiers[cell]];
      if (feed.advance(cell)) this.#costs.noteBlock(cell, tiers[cell], feed.blocks.sizeOf(cell));
    }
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
