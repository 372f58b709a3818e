import {
  type BitWriter,
  clamp,
  NO_CELL,
  NO_ENTITY,
  NO_TIER,
  SIGHTING_TIER,
  TICKS_PER_SECOND,
  TIERS,
  writeRow,
} from '@muster/shared';
import { type Budget, FRAMING_BYTES } from './budget.ts';
import type { CostModel } from './cost-model.ts';
import { Describer } from './describer.ts';
import { isCrowded, isLeftBehind, isTight, wantedTier } from './planner.ts';
import type { Source } from './source.ts';
import { keyframeKind, type TierFeed } from './tier-feed.ts';
import type { Viewer } from './viewer.ts';

/** How many characters a tick describes for all viewers together, give or take a cell. */
export const DESCRIPTIONS_PER_TICK = 5000;
/**
 * Left for a surge in the followed cells: half of what they do not use, up to this share of the budget. A far cell
 * saves little when it is released and costs much to bring back, so a small overrun would be dear.
 */
const SURGE_SHARE = 0.1;
/** A keyframe may have further cells released to pay for it, unless it is over this share of a second's budget. */
const LARGEST_KEYFRAME = 0.6;
/** One that needs nearly all that can be saved up might wait for ever. */
const SAVINGS_MARGIN = 1.15;
/** Sightings fill a packet up to the first share of the budget, and take the second however full it is. */
const FILLED_SHARE = 0.85;
const SIGHTING_SHARE = 0.4;
/** Once cells have gone unfollowed for this long, every fourth second goes to sightings in place of keyframes. */
const PATIENCE_SECONDS = 10;
const MAX_REMOVAL_BITS = 48;

/**
 * Writes the last part of a packet, with the bytes that are left: removals, then keyframes nearest first, and then
 * sightings of the characters whose cells cannot be afforded.
 */
export class Filler {
  readonly #source: Source;
  readonly #feeds: readonly TierFeed[];
  readonly #costs: CostModel;
  readonly #sightings: Describer;
  #work = 0;
  #keyframesStart = 0;

  constructor(source: Source, feeds: readonly TierFeed[], costs: CostModel) {
    this.#source = source;
    this.#feeds = feeds;
    this.#costs = costs;
    this.#sightings = new Describer(source, SIGHTING_TIER);
  }

  beginPass(): void {
    this.#work = DESCRIPTIONS_PER_TICK;
  }

  write(packet: BitWriter, viewer: Viewer): void {
    this.#writeRemovals(packet, viewer);
    packet.flag(false);

    const gapSeconds = Math.floor(viewer.gapTicks / TICKS_PER_SECOND);
    const yielding = gapSeconds >= PATIENCE_SECONDS && gapSeconds % 4 === 0;
    viewer.isSettled ||= isSettled(viewer);
    if (viewer.isSettled) {
      viewer.isFilling = false;
    } else if (!yielding) {
      this.#keyframesStart = packet.length;
      viewer.isFilling = !(
        this.#relieve(packet, viewer, isCrowded) &&
        this.#refine(packet, viewer, TIERS[0].range) &&
        (viewer.gapTicks === 0 || this.#relieve(packet, viewer, isTight)) &&
        this.#refine(packet, viewer, Infinity) &&
        this.#coarsen(packet, viewer)
      );
    }
    packet.flag(false);

    viewer.gapTicks = !viewer.isSettled && hasGap(viewer) ? viewer.gapTicks + 1 : 0;
    if (viewer.gapTicks > 0 && (yielding || !viewer.isFilling)) this.#writeSightings(packet, viewer);
    packet.flag(false);
  }

  /** Names the loose entities that have gone or left the view, and forgets those that are followed again. */
  #writeRemovals(packet: BitWriter, viewer: Viewer): void {
    const { list, entities: held } = viewer.loose;
    const { cellOf, entities } = this.#source.index;
    const limit = limitOf(viewer) - MAX_REMOVAL_BITS;
    let kept = 0;
    for (let at = 0, previous = 0; at < list.count; at++) {
      const row = list.rows[at];
      const cell = cellOf[row];
      if (cell === NO_CELL || viewer.tiers[cell] === NO_TIER) {
        if ((held[row] === entities[row] && viewer.sees(cell)) || packet.length > limit) {
          list.rows[kept++] = row;
          continue;
        }
        packet.flag(true);
        writeRow(packet, row, previous);
        previous = row;
      }
      held[row] = NO_ENTITY;
    }
    list.count = kept;
  }

  /**
   * In a tight spot, coarser tiers must first free the bytes for everything else, and the nearest free the most.
   * Like those below, it returns false if it stopped at a keyframe that must wait.
   */
  #relieve(packet: BitWriter, viewer: Viewer, isNeeded: (viewer: Viewer) => boolean): boolean {
    for (let place = 0; place < viewer.nearbyCount && isNeeded(viewer); place++) {
      if (!this.#coarsenCell(packet, viewer, place)) return false;
    }
    return true;
  }

  /** Nearest first, up to `range` metres. */
  #refine(packet: BitWriter, viewer: Viewer, range: number): boolean {
    for (let place = 0; place < viewer.nearbyCount; place++) {
      const cell = viewer.nearby[place];
      if (viewer.distances[cell] > range) break;
      const wanted = wantedTier(viewer, cell);
      if (wanted < viewer.tiers[cell] && !this.#writeKeyframe(packet, viewer, place, wanted)) return false;
    }
    return true;
  }

  /** Furthest first, and for the budget's sake no more than it needs, since a keyframe takes seconds to pay back. */
  #coarsen(packet: BitWriter, viewer: Viewer): boolean {
    for (let place = viewer.nearbyCount - 1; place >= 0; place--) {
      const isDue = isTight(viewer) || isLeftBehind(viewer, viewer.nearby[place]);
      if (isDue && !this.#coarsenCell(packet, viewer, place)) return false;
    }
    return true;
  }

  #coarsenCell(packet: BitWriter, viewer: Viewer, place: number): boolean {
    const cell = viewer.nearby[place];
    const wanted = wantedTier(viewer, cell);
    return (
      wanted <= viewer.tiers[cell] || wanted === NO_TIER || this.#writeKeyframe(packet, viewer, place, wanted)
    );
  }

  /** One that can never be afforded is passed over. */
  #writeKeyframe(packet: BitWriter, viewer: Viewer, place: number, wanted: number): boolean {
    const cell = viewer.nearby[place];
    // An even flow leaves every later tick its margin. The nearest cells cannot wait for that.
    const isUrgent = packet.length === this.#keyframesStart || viewer.distances[cell] <= TIERS[0].range;
    if (!isUrgent && packet.length > viewer.budget.evenShare * 8) return false;

    const held = viewer.tiers[cell];
    const feed = this.#feeds[wanted];
    const kind = keyframeKind(held, wanted);
    const key = feed.keyframeKey(cell, kind);
    const room = limitOf(viewer) - packet.length;
    if (!feed.keyframes.isFrom(key, this.#source.pass) && feed.expectedBits(cell, kind) <= room) {
      if (this.#work <= 0) return false;
      this.#work -= this.#source.index.cells[cell].members.count;
      feed.encodeKeyframe(cell, kind);
    }
    const bits = feed.expectedBits(cell, kind);
    if (bits > room) return !this.#saveUp(viewer, place, bits / 8);

    feed.keyframes.appendTo(packet, key);
    viewer.steadyBytes += this.#costs.costOf(cell, wanted) - this.#costs.costOf(cell, held);
    viewer.follow(cell, wanted);
    return true;
  }

  /** Returns whether waiting will pay for the keyframe of the cell at that place, if need be by dooming further ones. */
  #saveUp(viewer: Viewer, place: number, bytes: number): boolean {
    const { budget, nearby, tiers } = viewer;
    if (bytes > budget.perSecond * LARGEST_KEYFRAME) return false;
    let steady = viewer.steadyBytes;
    let first = viewer.nearbyCount;
    while (capacityOf(viewer, steady) < bytes * SAVINGS_MARGIN + viewer.steadyBytes) {
      if (--first === place) return false;
      steady -= this.#costs.costOf(nearby[first], tiers[nearby[first]]);
    }
    for (let at = first; at < viewer.nearbyCount; at++) viewer.doomed[nearby[at]] = 1;
    return true;
  }

  /** Goes round the rows, not the cells, so that it meets a character however that moves. */
  #writeSightings(packet: BitWriter, viewer: Viewer): void {
    const { world, grid, index, fields } = this.#source;
    const limit = limitOf(viewer);
    const bitsPerTick = viewer.budget.perTick * 8;
    const enough = Math.max(packet.length + bitsPerTick * SIGHTING_SHARE, bitsPerTick * FILLED_SHARE);
    this.#sightings.reserve();
    fields.codec.beginRun();

    for (
      let seen = 0, previous = 0;
      seen < world.rowCount && packet.length < enough && this.#work > 0;
      seen++
    ) {
      const row = viewer.sightingRow;
      const cell = index.cellOf[row];
      if (cell !== NO_CELL && viewer.tiers[cell] === NO_TIER && viewer.sees(cell)) {
        const start = packet.length;
        this.#work--;
        packet.flag(true);
        grid.writeCell(packet, cell);
        this.#sightings.reset(row);
        this.#sightings.describe(packet, row, previous);
        if (packet.length > limit) {
          // One that cannot be saved up for must not hold up the rest.
          if (packet.length - start > capacityOf(viewer, viewer.steadyBytes) * 8)
            viewer.sightingRow = (row + 1) % world.rowCount;
          packet.length = start;
          return;
        }
        viewer.loose.add(row, index.entities[row]);
        previous = row;
      }
      viewer.sightingRow = (row + 1) % world.rowCount;
    }
  }
}

/** The length, in bits, that the packet may grow to. */
function limitOf({ budget, steadyBytes }: Viewer): number {
  if (budget.perSecond === Infinity) return Infinity;
  return (budget.room(steadyBytes) - marginOf(budget, steadyBytes)) * 8;
}

function capacityOf({ budget }: Viewer, steadyBytes: number): number {
  return budget.capacity(steadyBytes) - marginOf(budget, steadyBytes);
}

function marginOf({ perSecond }: Budget, steadyBytes: number): number {
  return FRAMING_BYTES + clamp((perSecond - steadyBytes * TICKS_PER_SECOND) / 2, 0, perSecond * SURGE_SHARE);
}

/** Most ticks of most viewers are so, and are spared a look at every cell. */
function isSettled(viewer: Viewer): boolean {
  for (let at = 0; at < viewer.nearbyCount; at++) {
    if (wantedTier(viewer, viewer.nearby[at]) !== viewer.tiers[viewer.nearby[at]]) return false;
  }
  return viewer.gapTicks === 0 && !hasGap(viewer);
}

function hasGap(viewer: Viewer): boolean {
  for (let at = viewer.nearbyCount - 1; at >= 0; at--) {
    if (viewer.tiers[viewer.nearby[at]] === NO_TIER && viewer.sees(viewer.nearby[at])) return true;
  }
  return false;
}
