import { NO_TIER, TICKS_PER_SECOND, TIERS } from '@muster/shared';
import type { Source } from './source.ts';

/** By tier: the bytes a second that a walker is taken to cost until its cell has been measured. */
const USUAL_BYTES = [5.5, 3.2, 2.3, 0.85, 0.45];
/** A measurement is an average over about this many passes, and is trusted for this many after it. */
const AVERAGED_PASSES = 1.5 * TICKS_PER_SECOND;
const TRUSTED_PASSES = 30 * TICKS_PER_SECOND;
/**
 * A keyframe leaves everyone with no error, and a crowd that has just started stands still, so a cell is cheap at
 * first. It is taken to cost at least the usual, by a share that fades over this many passes.
 */
const PROBATION_PASSES = 40 * TICKS_PER_SECOND;

/** What it costs to follow each cell at each tier. */
export class CostModel {
  readonly #source: Source;
  /** By cell, then by tier: bytes a member a tick, and the pass that they were measured in. */
  readonly #rates: Float32Array;
  readonly #measuredAt: Float64Array;
  /** By cell: the tier that was measured last. */
  readonly #latestTier: Uint8Array;
  /** By cell: the pass since which it has been measured. */
  readonly #watchedSince: Float64Array;

  constructor(source: Source) {
    const { cellCount } = source.grid;
    this.#source = source;
    this.#rates = new Float32Array(cellCount * TIERS.length);
    this.#measuredAt = new Float64Array(cellCount * TIERS.length).fill(-Infinity);
    this.#latestTier = new Uint8Array(cellCount);
    this.#watchedSince = new Float64Array(cellCount);
  }

  noteBlock(cell: number, tier: number, bits: number): void {
    const members = this.#source.index.cells[cell].before.count;
    if (members === 0) return;
    const { pass } = this.#source;
    const measuredAt = this.#measuredAt[cell * TIERS.length + this.#latestTier[cell]];
    if (measuredAt < pass - TRUSTED_PASSES) this.#watchedSince[cell] = pass;
    const rate = this.#rateOf(cell, tier);
    this.#rates[cell * TIERS.length + tier] = rate + (bits / 8 / members - rate) / AVERAGED_PASSES;
    this.#measuredAt[cell * TIERS.length + tier] = pass;
    this.#latestTier[cell] = tier;
  }

  /** Bytes a tick. */
  costOf(cell: number, tier: number): number {
    return tier === NO_TIER ? 0 : this.#source.index.cells[cell].members.count * this.#rateOf(cell, tier);
  }

  /** The same, for choosing tiers, where too low a guess costs far more than too high a one. */
  cautiousCostOf(cell: number, tier: number): number {
    if (tier === NO_TIER) return 0;
    const doubt = 1 - (this.#source.pass - this.#watchedSince[cell]) / PROBATION_PASSES;
    const least = (doubt * USUAL_BYTES[tier]) / TICKS_PER_SECOND;
    return this.#source.index.cells[cell].members.count * Math.max(least, this.#rateOf(cell, tier));
  }

  #rateOf(cell: number, tier: number): number {
    const oldest = this.#source.pass - TRUSTED_PASSES;
    const at = cell * TIERS.length;
    if (this.#measuredAt[at + tier] >= oldest) return this.#rates[at + tier];
    const other = this.#latestTier[cell];
    if (this.#measuredAt[at + other] < oldest) return USUAL_BYTES[tier] / TICKS_PER_SECOND;
    return (this.#rates[at + other] * USUAL_BYTES[tier]) / USUAL_BYTES[other];
  }
}
