import { type BitWriter, NO_CELL, NO_TIER, RELEASE, TICKS_PER_SECOND } from '@muster/shared';
import { FRAMING_BYTES } from './budget.ts';
import type { Source } from './source.ts';
import type { TierFeed } from './tier-feed.ts';
import type { Viewer } from './viewer.ts';

/** A busy tick may borrow from those to come, down to this share of what they usually take. */
const RESERVED_SHARE = 0.8;
const RELEASE_BITS = 3;

/** Writes the first part of a packet, which keeps up the cells that the viewer follows. */
export class Follower {
  readonly #source: Source;
  readonly #feeds: readonly TierFeed[];

  constructor(source: Source, feeds: readonly TierFeed[]) {
    this.#source = source;
    this.#feeds = feeds;
  }

  write(packet: BitWriter, viewer: Viewer): void {
    const { tiers, budget } = viewer;
    if (budget.perSecond < Infinity) this.#fit(viewer, packet.length);
    writeReleases(packet, viewer);

    const blocksStart = packet.length;
    for (let cell = 0; cell < tiers.length; cell++) {
      if (tiers[cell] !== NO_TIER) this.#feeds[tiers[cell]].blocks.appendTo(packet, cell);
    }
    const blockBits = packet.length - blocksStart;

    const { changedCells } = this.#source.index;
    for (let at = 0; at < changedCells.count; at++) {
      if (tiers[changedCells.rows[at]] !== NO_TIER)
        this.#writeTurnover(packet, viewer, changedCells.rows[at]);
    }
    packet.flag(false);

    const overhead = Math.min((packet.length - blockBits) / 8 + FRAMING_BYTES, budget.perTick);
    viewer.overheadBytes += (overhead - viewer.overheadBytes) / TICKS_PER_SECOND;
  }

  /** Releases the cells that this tick cannot pay for, keeping the nearest. */
  #fit(viewer: Viewer, headerBits: number): void {
    const { budget, nearby, tiers, told } = viewer;
    const usual = Math.min(viewer.steadyBytes, budget.perTick) * RESERVED_SHARE;
    const bytes = Math.max(budget.room(usual), Math.min(budget.perTick, budget.room(0)));
    let room = (bytes - FRAMING_BYTES) * 8 - headerBits - RELEASE_BITS;
    let toldCount = 0;
    let releasing = false;
    for (let cell = 0; cell < told.length; cell++) {
      toldCount += told[cell];
      releasing ||= told[cell] === 1 && tiers[cell] === NO_TIER;
    }
    if (releasing) room -= toldCount;

    // A release makes those who cross from that cell dearer, so it takes another round.
    for (let fits = false; !fits;) {
      if (room < 0) return viewer.releaseAll();
      fits = true;
      for (let at = 0, left = room; at < viewer.nearbyCount; at++) {
        const cell = nearby[at];
        if (tiers[cell] === NO_TIER) continue;
        const bits = this.#measure(viewer, cell, left);
        if (bits <= left) left -= bits;
        else {
          viewer.release(cell);
          fits = false;
        }
      }
      if (!fits && !releasing) room -= toldCount;
      releasing ||= !fits;
    }
  }

  /** In bits. It stops counting once it is past `enough`. */
  #measure(viewer: Viewer, cell: number, enough: number): number {
    const feed = this.#feeds[viewer.tiers[cell]];
    const { rows, count } = this.#source.index.cells[cell].arrivals;
    let bits = feed.blocks.sizeOf(cell);
    for (let at = 0; at < count && bits <= enough; at++) {
      if (this.#isKnown(viewer, rows[at], cell)) continue;
      feed.encodeArrival(rows[at]);
      bits += feed.arrivals.sizeOf(rows[at]);
    }
    return bits;
  }

  #writeTurnover(packet: BitWriter, viewer: Viewer, cell: number): void {
    const { index } = this.#source;
    const { arrivals, departures } = index.cells[cell];
    const feed = this.#feeds[viewer.tiers[cell]];
    for (let at = 0; at < arrivals.count; at++) {
      const row = arrivals.rows[at];
      if (this.#isKnown(viewer, row, cell)) continue;
      feed.encodeArrival(row);
      feed.arrivals.appendTo(packet, row);
    }
    for (let at = 0; at < departures.count; at++) {
      const row = departures.rows[at];
      if (viewer.tiers[index.cellOf[row]] === NO_TIER) viewer.loose.add(row, index.entities[row]);
    }
  }

  /** One that crosses between two cells of the same tier needs no description. */
  #isKnown({ tiers }: Viewer, row: number, cell: number): boolean {
    const origin = this.#source.originOf(row);
    return origin !== NO_CELL && tiers[origin] === tiers[cell];
  }
}

function writeReleases(packet: BitWriter, { tiers, told }: Viewer): void {
  let kept = 0;
  let released = 0;
  for (let cell = 0; cell < told.length; cell++) {
    if (tiers[cell] !== NO_TIER) kept++;
    else released += told[cell];
  }
  const release = released === 0 ? RELEASE.none : kept === 0 ? RELEASE.all : RELEASE.some;
  packet.unary(release);
  for (let cell = 0; released > 0 && cell < told.length; cell++) {
    if (told[cell] === 0) continue;
    if (release === RELEASE.some) packet.flag(tiers[cell] === NO_TIER);
    if (tiers[cell] === NO_TIER) told[cell] = 0;
  }
}
