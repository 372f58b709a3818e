import {
  type Asset,
  BitWriter,
  EffectRing,
  type Tick,
  TIERS,
  type World,
  writePacketHeader,
} from '@muster/shared';
import { WRAPPING_BYTES } from './budget.ts';
import { CostModel } from './cost-model.ts';
import { EffectFeed } from './effect-feed.ts';
import { Filler } from './filler.ts';
import { Follower } from './follower.ts';
import { plan } from './planner.ts';
import { TIER_RANGES } from './shedding.ts';
import { Source } from './source.ts';
import { TierFeed } from './tier-feed.ts';
import { Viewer, type ViewerOptions } from './viewer.ts';
import { WatchLists } from './watch-lists.ts';

/** Turns a world into packets, one a tick for each viewer. */
export class StreamEncoder {
  /** From 0 to `MAX_SHED_LEVEL`. Each level saves time by sending more of the distance roughly. */
  shedLevel = 0;

  readonly #source: Source;
  readonly #feeds: readonly TierFeed[];
  readonly #costs: CostModel;
  readonly #follower: Follower;
  readonly #effects: EffectFeed;
  readonly #filler: Filler;
  readonly #packet = new BitWriter();
  readonly #watched: WatchLists;
  #viewers: readonly Viewer[] = [];

  constructor(world: World, levelSize: number, assets: readonly Asset[], effects = new EffectRing()) {
    const source = (this.#source = new Source(world, levelSize, assets));
    this.#feeds = TIERS.map((_, tier) => new TierFeed(source, tier));
    this.#watched = new WatchLists(source);
    this.#costs = new CostModel(source);
    this.#follower = new Follower(source, this.#feeds);
    this.#effects = new EffectFeed(effects, levelSize);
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

  /** Call it at every tick. `send` must copy a packet that it keeps. With no viewers it encodes nothing. */
  encode(tick: Tick, send: (viewer: Viewer, packet: Uint8Array) => void): void {
    const viewers = this.#viewers;
    this.#effects.beginPass();
    if (viewers.length === 0) return;
    this.#source.update(tick);
    for (const viewer of viewers) {
      viewer.isSettled &&= viewer.ranges === TIER_RANGES[this.shedLevel];
      viewer.ranges = TIER_RANGES[this.shedLevel];
      if (viewer.isReady) plan(viewer, this.#costs, this.#source.pass);
      else viewer.releaseAll();
    }
    this.#watched.update(viewers);
    this.#source.animations.update(this.#watched.posedRows, this.#source.records, tick.time);
    for (let tier = 0; tier < TIERS.length; tier++) this.#advance(tier);

    this.#filler.beginPass();
    // Viewers take turns to go first, since they share a limit on keyframes.
    for (let turn = 0; turn < viewers.length; turn++) {
      const viewer = viewers[(turn + this.#source.pass) % viewers.length];
      const packet = viewer.isReady ? this.#packetFor(viewer, tick) : undefined;
      viewer.budget.spend(packet ? packet.length + WRAPPING_BYTES : 0);
      if (packet) send(viewer, packet);
    }
  }

  #advance(tier: number): void {
    const feed = this.#feeds[tier];
    const cells = this.#watched.cells[tier];
    feed.advance(cells, this.#watched.rows[tier]);
    for (let at = 0; at < cells.count; at++) {
      this.#costs.noteBlock(cells.rows[at], tier, feed.blocks.sizeOf(cells.rows[at]));
    }
  }

  #packetFor(viewer: Viewer, tick: Tick): Uint8Array {
    const packet = this.#packet;
    packet.length = 0;
    writePacketHeader(packet, tick);
    this.#follower.write(packet, viewer);
    this.#effects.write(packet, viewer);
    this.#filler.write(packet, viewer);
    return packet.finish();
  }
}
