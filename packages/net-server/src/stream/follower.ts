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
  /** How much of that packet is blocks. */
  #blockBits = 0;

  constructor(source: Source, feeds: readonly TierFeed[]) {
    this.#source = source;
    this.#feeds = feeds;
    this.#bits = new Float64Array(source.grid.cellCount);
  }

  write(packet: BitWriter, viewer: Viewer): void {
    const start = packet.length;
    const room = roomOf(viewer, start);
    // Nearly every tick fits, and writing costs little more than measuring would.
    if (viewer.hasReleased || !this.#writeCells(packet, viewer, room)) {
      packet.length = start;
      if (room < Infinity) this.#fit(viewer, room);
      this.#writeCells(packet, viewer, Infinity);
    }
    packet.flag(false);
    this.#noteDepartures(viewer);

    const overhead = Math.min((packet.length - this.#blockBits) / 8 + FRAMING_BYTES, viewer.budget.perTick);
    viewer.overheadBytes += (overhead - viewer.overheadBytes) / TICKS_PER_SECOND;
  }

  /** It gives up, and returns false, once the blocks and the arrivals are over `room` bits. */
  #writeCells(packet: BitWriter, viewer: Viewer, room: number): boolean {
    writeReleases(packet, viewer);
    const { tiers } = viewer;
    const { rows: followed, count: followedCount } = viewer.followed;
    const start = packet.length;
    for (let at = 0; at < followedCount && packet.length - start <= room; at++) {
      this.#feeds[tiers[followed[at]]].blocks.appendTo(packet, followed[at]);
    }
    this.#blockBits = packet.length - start;

    const { cells, changedCells } = this.#source.index;
    for (let changed = 0; changed < changedCells.count; changed++) {
      const cell = changedCells.rows[changed];
      if (tiers[cell] === NO_TIER) continue;
      const feed = this.#feeds[tiers[cell]];
      const { rows, count } = cells[cell].arrivals;
      for (let at = 0; at < count && packet.length - start <= room; at++) {
        if (this.#isKnown(viewer, rows[at], cell)) continue;
        feed.encodeArrival(rows[at]);
        feed.arrivals.appendTo(packet, rows[at]);
      }
    }
    return packet.length - start <= room;
  }

  /** Releases cells until `bits` can pay for the rest. */
  #fit(viewer: Viewer, bits: number): void {
    const { tiers, told } = viewer;
    let room = bits;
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

  /** The client keeps those who cross to a cell that it does not follow. */
  #noteDepartures({ tiers, loose }: Viewer): void {
    const { cells, changedCells, cellOf, entities } = this.#source.index;
    for (let changed = 0; changed < changedCells.count; changed++) {
      if (tiers[changedCells.rows[changed]] === NO_TIER) continue;
      const { rows, count } = cells[changedCells.rows[changed]].departures;
      for (let at = 0; at < count; at++) {
        if (tiers[cellOf[rows[at]]] === NO_TIER) loose.add(rows[at], entities[rows[at]]);
      }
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

/** The bits that this tick has for blocks and arrivals. */
function roomOf(viewer: Viewer, headerBits: number): number {
  const { budget } = viewer;
  if (budget.perSecond === Infinity) return Infinity;
  const bytes = Math.max(budget.room(usualBytesOf(viewer)), Math.min(budget.perTick, budget.room(0)));
  return (bytes - FRAMING_BYTES) * 8 - headerBits - RELEASE_BITS;
}

function writeReleases(packet: BitWriter, viewer: Viewer): void {
  if (!viewer.hasReleased) return packet.unary(RELEASE.none);
  viewer.hasReleased = false;
  const { tiers, told } = viewer;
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
