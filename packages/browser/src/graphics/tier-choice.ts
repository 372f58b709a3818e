import { isSoftware } from '@muster/renderer';
import { Governor } from './governor.ts';
import { type Quality, type QualityChoice, startingQuality, tierBelow, TIERS } from './quality.ts';

/** From this many losses in a row, each costs a tier: the load may be their cause. */
const LOSSES_BEFORE_A_LOWER_TIER = 3;
/** The resolution is not lowered past this many pixels. */
const LEAST_PIXELS = 480 * 270;

/** Which tier and resolution to draw, from the user's choice, the adapter, lost devices and the frame time. */
export class TierChoice {
  quality: Quality = 'low';

  readonly #isGoverned: boolean;
  #choice: QualityChoice = 'auto';
  #adapter: GPUAdapterInfo | undefined;
  /** The best tier that repeated losses have left. */
  #ceiling: Quality = 'high';
  #governor: Governor | undefined;

  constructor(isGoverned: boolean) {
    this.#isGoverned = isGoverned;
  }

  get choice(): QualityChoice {
    return this.#choice;
  }

  set choice(choice: QualityChoice) {
    this.#choice = choice;
    this.#ceiling = 'high';
    this.#startOver();
  }

  /** The share of the tier's resolution to draw, along one side. */
  get scale(): number {
    return this.#governor?.scale ?? 1;
  }

  get hasHadAdapter(): boolean {
    return this.#adapter !== undefined;
  }

  /** What was learnt of the frame time holds for as long as the GPU is the same. */
  useAdapter(adapter: GPUAdapterInfo): void {
    const before = this.#adapter;
    this.#adapter = adapter;
    if (before?.vendor !== adapter.vendor || before.architecture !== adapter.architecture) this.#startOver();
  }

  loseDevice(inARow: number): void {
    if (inARow < LOSSES_BEFORE_A_LOWER_TIER) return;
    this.#ceiling = tierBelow(this.quality);
    if (this.#choice !== 'auto') this.#choice = this.#ceiling;
    this.#startOver();
  }

  /** Takes the time since the frame before, the time that this one's work took, and the canvas's area in CSS pixels. */
  judgeFrame(intervalMs: number, costMs: number, area: number): void {
    const governor = this.#governor;
    if (!governor) return;
    governor.leastScale = Math.sqrt(LEAST_PIXELS / area);
    governor.sample(intervalMs, costMs);
    this.quality = governor.quality;
  }

  #startOver(): void {
    const adapter = this.#adapter;
    if (!adapter) return;
    const wanted = this.#choice === 'auto' ? startingQuality(adapter) : this.#choice;
    const start = TIERS[Math.max(TIERS.indexOf(wanted), TIERS.indexOf(this.#ceiling))];
    // A software GPU takes seconds over the shaders of another tier, and could not keep it up.
    const options = isSoftware(adapter)
      ? { start, best: start, isSoftware: true }
      : { start, best: this.#ceiling, isSoftware: false };
    this.#governor = this.#choice === 'auto' && this.#isGoverned ? new Governor(options) : undefined;
    this.quality = start;
  }
}
