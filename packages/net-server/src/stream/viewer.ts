import { CELL_SLACK, NO_CELL, NO_TIER, RECORD, tierAt, type Viewpoint } from '@muster/shared';
import { Budget } from './budget.ts';
import { GONE, LooseSet } from './loose-set.ts';
import { RowList } from './row-list.ts';
import { TIER_RANGES } from './shedding.ts';
import type { Source } from './source.ts';

/** A cell stays in view, or keeps a finer tier, for this many metres more, since a change costs a keyframe. */
export const HYSTERESIS = 10;
/** A cell's number is the low part of the key that sorts it. */
const CELL_KEYS = 2 ** 14;
const MAX_KEYED_DISTANCE = 2 ** 17;

export interface ViewerOptions {
  readonly view: Viewpoint;
  /** Metres. Default: the whole level. */
  readonly viewRadius?: number;
  /** Bytes a second. Default: no limit. */
  readonly budget?: number;
}

/** What one client wants, and what it has been sent. */
export class Viewer {
  /** Takes effect at the next packet. */
  wantedView: Viewpoint;
  /** Whether it can take a packet at this tick. One that cannot will get keyframes later, and never a backlog. */
  isReady = true;

  /** The viewpoint of the latest packet. */
  view: Viewpoint;
  readonly viewRadius: number;
  readonly budget: Budget;
  readonly loose = new LooseSet();
  /** By cell: the tier that it is followed at, or `NO_TIER`. Only `follow` and `release` change it. */
  readonly tiers: Uint8Array;
  /** By cell: whether the client believes that it follows it. */
  readonly told: Uint8Array;
  /** Whether it has released a cell, and has yet to tell the client. */
  hasReleased = false;
  /** By cell: whether to release it at the next tick. */
  readonly doomed: Uint8Array;
  /** By cell: the least distance that a member can be from the viewpoint. */
  readonly distances: Float32Array;
  /** The first `nearbyCount` are the cells in view or nearly so, nearest first. */
  readonly nearby: Uint32Array;
  nearbyCount = 0;

  /** By tier: the metres that it goes to, whatever the budget. */
  ranges = TIER_RANGES[0];
  /** How far the finest tier reaches under the budget, in metres. The others follow from it. */
  reach = Infinity;
  /** The pass at which the reach was last looked at, and at which it last changed. */
  reviewedAt = -Infinity;
  reachSetAt = 0;
  /** Bytes a tick: what the followed cells are expected to cost, and what else a packet has cost of late. */
  steadyBytes = 0;
  overheadBytes = 0;
  /** What it has saved up for effects. */
  effectBits = Infinity;
  /** Whether each cell is known to be at the tier that it should be. Whatever bears on that must clear it. */
  isSettled = false;
  /** Whether keyframes are waiting for bytes or for their turn. */
  isFilling = true;
  /** For how many ticks some cell in view has gone unfollowed. */
  gapTicks = 0;
  /** Where the sightings go on from. */
  sightingRow = 0;

  readonly #source: Source;
  readonly #followed = new RowList();
  #isListed = true;

  constructor(source: Source, { view, viewRadius = Infinity, budget = Infinity }: ViewerOptions) {
    const { cellCount } = source.grid;
    this.#source = source;
    this.view = this.wantedView = view;
    this.viewRadius = viewRadius;
    this.budget = new Budget(budget);
    this.tiers = new Uint8Array(cellCount).fill(NO_TIER);
    this.told = new Uint8Array(cellCount);
    this.doomed = new Uint8Array(cellCount);
    this.distances = new Float32Array(cellCount);
    this.nearby = new Uint32Array(cellCount);
    this.#measure();
  }

  /** Whether the client has every cell in view at the tier of its distance, and nothing else. */
  get isUnconstrained(): boolean {
    const { rows, count } = this.loose.list;
    const { cellOf } = this.#source.index;
    return (
      rows
        .subarray(0, count)
        .every((row) => cellOf[row] !== NO_CELL && this.tiers[cellOf[row]] !== NO_TIER) &&
      this.distances.every((distance, cell) => !this.sees(cell) || this.tiers[cell] <= tierAt(distance))
    );
  }

  /** The cells that it follows, in rising order. */
  get followed(): RowList {
    const list = this.#followed;
    if (this.#isListed) return list;
    this.#isListed = true;
    list.count = 0;
    for (let cell = 0; cell < this.tiers.length; cell++) if (this.tiers[cell] !== NO_TIER) list.push(cell);
    return list;
  }

  sees(cell: number): boolean {
    return this.distances[cell] <= this.viewRadius;
  }

  /** Returns how far the viewpoint moved. */
  takeWantedView(): number {
    const moved = Math.hypot(this.wantedView.x - this.view.x, this.wantedView.z - this.view.z);
    this.view = this.wantedView;
    if (moved > 0) this.#measure();
    return moved;
  }

  /** Call it with the cell's keyframe. */
  follow(cell: number, tier: number): void {
    this.tiers[cell] = tier;
    this.told[cell] = 1;
    this.#isListed = this.isSettled = false;
  }

  /** Stops following a cell before this pass's block, so the client is left with the last pass's members. */
  release(cell: number): void {
    this.doomed[cell] = 0;
    if (this.tiers[cell] === NO_TIER) return;
    const { index, records } = this.#source;
    const { rows, count } = index.cells[cell].before;
    for (let at = 0; at < count; at++) {
      this.loose.add(rows[at], records[rows[at]] === RECORD.gone ? GONE : index.entities[rows[at]]);
    }
    this.tiers[cell] = NO_TIER;
    this.hasReleased = true;
    this.#isListed = this.isSettled = false;
  }

  releaseAll(): void {
    for (let cell = 0; cell < this.tiers.length; cell++) this.release(cell);
  }

  #measure(): void {
    const { grid } = this.#source;
    const { distances, nearby, view } = this;
    let count = 0;
    for (let cell = 0; cell < grid.cellCount; cell++) {
      const distance = grid.distanceTo(cell, view.x, view.z);
      distances[cell] = Math.min(Math.max(0, distance - CELL_SLACK * Math.SQRT2), MAX_KEYED_DISTANCE);
      if (distances[cell] <= this.viewRadius + HYSTERESIS)
        nearby[count++] = Math.ceil(Math.min(distance, MAX_KEYED_DISTANCE)) * CELL_KEYS + cell;
      else if (this.tiers[cell] !== NO_TIER) this.doomed[cell] = 1;
    }
    nearby.subarray(0, count).sort();
    for (let at = 0; at < count; at++) nearby[at] %= CELL_KEYS;
    this.nearbyCount = count;
    this.isSettled = false;
  }
}
