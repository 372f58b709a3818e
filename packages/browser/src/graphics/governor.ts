import { type Quality, TIERS } from './quality.ts';

/** Below `low`, the picture's sides shrink to these shares. */
const SCALES = [0.75, 0.5, 0.375];
/** A software GPU can take seconds over a whole screen, and many such frames would pass before it was relieved. */
const SOFTWARE_START = 0.5;
/**
 * Frames further apart than this, in milliseconds, are slow. A blurred picture is a greater loss than a lower tier,
 * so resolution is given up later.
 */
const SLOW_MS = { tier: 1000 / 45, resolution: 1000 / 28, software: 1000 / 8 };
/** No display, and no power-saving mode, holds frames further apart than this. */
const SLOWEST_DISPLAY_MS = 1000 / 30;
/** Work that fills less than this share of the time between frames is not what holds them apart. */
const BUSY = 0.7;
/** Frames are judged in rounds of at least this much, by their medians, so a hitch or a pause does not count. */
const ROUND = { ms: 1000, leastFrames: 3, mostFrames: 256 };
/** Before a change of tier, which takes a new renderer. A change of resolution is free, and waits for only one. */
const SLOW_ROUNDS = 2;
/** A step is tried again after this many rounds, and four times as many each time that it fails. */
const PATIENCE = { first: 5, growth: 4, most: 1280 };
/** A step up must be expected to leave frames within this share of slow. */
const HEADROOM = 0.75;
/** How much more a rung is taken to cost than the one below, until both have been seen. */
const ASSUMED_RATIO = 2;
/** Steps down that leave frames over this share of their cost have bought nothing. */
const NO_GAIN = 0.9;
/** They are tried again at once if the cost grows by this much. */
const WORSE = 1.5;

interface Rung {
  readonly quality: Quality;
  readonly scale: number;
  readonly slowMs: number;
  /** Its cost over that of the rung below. */
  ratio: number;
  /** The calm rounds that it takes to climb to it. */
  patience: number;
}

export interface GovernorOptions {
  readonly start: Quality;
  /** The best tier that it may climb to. */
  readonly best: Quality;
  /** A software GPU starts at a lower resolution, and is held to a lower frame rate. */
  readonly isSoftware: boolean;
}

/** Chooses a tier and a resolution from how frames go. It has no clock of its own. */
export class Governor {
  /** The resolution is not lowered past this share. */
  leastScale = 0;

  readonly #rungs: readonly Rung[];
  readonly #intervals = new Float64Array(ROUND.mostFrames).fill(Infinity);
  readonly #costs = new Float64Array(ROUND.mostFrames).fill(Infinity);
  #frames = 0;
  #elapsedMs = 0;
  #at: number;
  #slowRounds = 0;
  #calmRounds = 0;
  /** The cost on the rung above, from a step down until the next round. */
  #costAbove = NaN;
  /** While it is stepping down: the last rung that was worth reaching, and the cost there. */
  #worthwhile: { readonly at: number; readonly costMs: number } | undefined;
  /** Stepping down did not help at this cost, so for some rounds it is not tried. */
  #futile = { costMs: 0, rounds: 0, patience: PATIENCE.first };

  constructor({ start, best, isSoftware }: GovernorOptions) {
    const steps = [
      ...TIERS.slice(TIERS.indexOf(best)).map((quality) => ({ quality, scale: 1 })),
      ...SCALES.map((scale) => ({ quality: 'low' as const, scale })),
    ];
    this.#rungs = steps.map((step) => ({
      ...step,
      slowMs: SLOW_MS[isSoftware ? 'software' : step.quality === 'low' ? 'resolution' : 'tier'],
      ratio: ASSUMED_RATIO,
      patience: PATIENCE.first,
    }));
    const scale = isSoftware && start === 'low' ? SOFTWARE_START : 1;
    this.#at = Math.max(
      0,
      steps.findIndex((step) => step.quality === start && step.scale === scale),
    );
  }

  get quality(): Quality {
    return this.#rungs[this.#at].quality;
  }

  /** The share of the tier's resolution to draw, along one side. */
  get scale(): number {
    return Math.max(this.#rungs[this.#at].scale, Math.min(this.leastScale, 1));
  }

  /** Takes the time since the frame before, which the display bounds, and the time that the frame's work took. */
  sample(intervalMs: number, costMs: number): void {
    this.#intervals[this.#frames] = intervalMs;
    this.#costs[this.#frames++] = costMs;
    this.#elapsedMs += intervalMs;
    const isEnough = this.#elapsedMs >= ROUND.ms && this.#frames >= ROUND.leastFrames;
    if (!isEnough && this.#frames < ROUND.mostFrames) return;
    const middle = (this.#frames - 1) >> 1;
    this.#judge(this.#intervals.sort()[middle], this.#costs.sort()[middle]);
    this.#intervals.fill(Infinity);
    this.#costs.fill(Infinity);
    this.#frames = this.#elapsedMs = 0;
  }

  #judge(intervalMs: number, costMs: number): void {
    const { slowMs } = this.#rungs[this.#at];
    const above = this.#at > 0 ? this.#rungs[this.#at - 1] : undefined;
    if (above && this.#costAbove > 0) above.ratio = Math.min(Math.max(this.#costAbove / costMs, 1), 4);
    this.#costAbove = NaN;
    this.#futile.rounds--;

    const isSlow =
      intervalMs > slowMs && costMs > BUSY * Math.max(slowMs, Math.min(intervalMs, SLOWEST_DISPLAY_MS));
    const isCalm = above && !isSlow && costMs * above.ratio < above.slowMs * HEADROOM;
    this.#slowRounds = isSlow ? this.#slowRounds + 1 : 0;
    this.#calmRounds = isCalm ? this.#calmRounds + 1 : 0;
    if (!isSlow) this.#worthwhile = undefined;

    if (isCalm && this.#calmRounds >= above.patience) {
      above.patience = longer(above.patience);
      this.#moveTo(this.#at - 1);
    } else if (this.#slowRounds >= (this.#worthwhile || this.quality === 'low' ? 1 : SLOW_ROUNDS)) {
      this.#relieve(costMs);
    }
  }

  /** Steps down, or goes back if two steps bought nothing: the time then goes on something else. */
  #relieve(costMs: number): void {
    const futile = this.#futile;
    if (futile.rounds > 0 && costMs < futile.costMs * WORSE) return;
    futile.rounds = 0;
    if (!this.#worthwhile || costMs < this.#worthwhile.costMs * NO_GAIN) {
      this.#worthwhile = { at: this.#at, costMs };
    }
    const vainSteps = this.#at - this.#worthwhile.at;
    const isLowest = this.#at === this.#rungs.length - 1 || this.#isAtLeastScale();
    if (vainSteps < 2 && !isLowest) {
      this.#costAbove = costMs;
      this.#moveTo(this.#at + 1);
      return;
    }
    if (vainSteps > 0) {
      const patience = longer(futile.patience);
      this.#futile = { costMs, rounds: patience, patience };
      this.#moveTo(this.#worthwhile.at);
    }
    this.#worthwhile = undefined;
  }

  #isAtLeastScale(): boolean {
    const { quality, scale } = this.#rungs[this.#at];
    return quality === 'low' && scale <= this.leastScale;
  }

  #moveTo(at: number): void {
    this.#at = at;
    this.#slowRounds = this.#calmRounds = 0;
  }
}

function longer(rounds: number): number {
  return Math.min(rounds * PATIENCE.growth, PATIENCE.most);
}
