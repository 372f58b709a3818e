import { type BitWriter, NO_CELL, NO_TIER, RELEASE, TICKS_PER_SECOND } from '@muster/shared';
import { FRAMING_BYTES } from './budget.ts';
import type { Source } from './source.ts';
import type { TierFeed } from './tier-feed.ts';
import type { Viewer } from './viewer.ts';

/** A busy tick may borrow from those to come, down to this share of what they usually take. */
const RESERVED_SHARE = 0.8;
const RELEASE_BITS = 3;
const USUAL_ARRIVAL_BITS = 100;

/** Writes the first part of a packet, which keeps up the cells that the viewer follows. */
export class Follower {
  readonly #source: Source;
  readonly #feeds: readonly TierFeed[];
  /** By cell: what it would add to the packet in hand. */
  readonly #bits: Float64Array;

  constructor(source: Source, feeds: readonly TierFeed[]) {
    this.#source = source;
    this.#feeds = feeds;
    this.#bits = new Float64Array(source.grid.cellCount);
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

  /** Releases cells until this tick can pay for the rest. */
  #fit(viewer: Viewer, headerBits: number): void {
    const { budget, tiers, told } = viewer;
    const bytes = Math.max(budget.room(usualBytesOf(viewer)), Math.min(budget.perTick, budget.room(0)));
    let room = (bytes - FRAMING_BYTES) * 8 - headerBits - RELEASE_BITS;
    let toldCount = 0;
    let releasing = false;
    for (let cell = 0; cell < told.length; cell++) {
      toldCount += told[cell];
      releasing ||= told[cell] === 1 && tiers[cell] === NO_TIER;
    }
    if (releasing) room -= toldCount;

    // A release makes those who cross from that cell dearer, so it takes another round.
    for (let excess = this.#measureAll(viewer, room); excess > 0; excess = this.#measureAll(viewer, room)) {
      if (!releasing) room -= toldCount;
      if (room < 0) return viewer.releaseAll();
      this.#shed(viewer, excess + (releasing ? 0 : toldCount));
      releasing = true;
    }
  }

  /** Fills `#bits`, and returns by how many they are more than `room`. */
  #measureAll(viewer: Viewer, room: number): number {
    let total = 0;
    for (let at = 0; at < viewer.nearbyCount; at++) {
      const cell = viewer.nearby[at];
      total += this.#bits[cell] =
        viewer.tiers[cell] === NO_TIER ? 0 : this.#measure(viewer, cell, room - total);
    }
    return total - room;
  }

  /**
   * Every member of a released cell must later be described again. So it gives up first those that save the most for
   * each member, and the further of them. Far cells at a coarse tier save next to nothing.
   */
  #shed(viewer: Viewer, bits: number): void {
    const { cells } = this.#source.index;
    const worthOf = (cell: number): number =>
      (this.#bits[cell] * (viewer.distances[cell] + 1) ** 2) / (cells[cell].members.count + 1);
    const costly = viewer.nearby.subarray(0, viewer.nearbyCount).filter((cell) => this.#bits[cell] > 0);
    let left = bits;
    for (const cell of costly.sort((a, b) => worthOf(b) - worthOf(a))) {
      if (left <= 0) return;
      left -= this.#bits[cell];
      viewer.release(cell);
    }
  }

  /** In bits. Once it is past `enough`, it guesses at the arrivals and does not encode them. */
  #measure(viewer: Viewer, cell: number, enough: number): number {
    const feed = this.#feeds[viewer.tiers[cell]];
    const { rows, count } = this.#source.index.cells[cell].arrivals;
    let bits = feed.blocks.sizeOf(cell);
    for (let at = 0; at < count; at++) {
      if (this.#isKnown(viewer, rows[at], cell)) continue;
      if (bits <= enough) feed.encodeArrival(rows[at]);
      bits += bits <= enough ? feed.arrivals.sizeOf(rows[at]) : USUAL_ARRIVAL_BITS;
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

/** What a busy tick must leave for each of those to come. */
export function usualBytesOf({ steadyBytes, budget }: Viewer): number {
  return Math.min(steadyBytes, budget.perTick) * RESERVED_SHARE;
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
