import { createHistogram } from 'node:perf_hooks';

/** The histogram holds whole numbers from 1, so values are counted in thousandths. */
const SCALE = 1000;
const HIGHEST = 3_600_000 * SCALE;

/** Null where nothing was counted. */
export interface Spread {
  readonly p50: number | null;
  readonly p99: number | null;
  readonly max: number | null;
  readonly count: number;
}

/** Percentiles to three figures, in the same memory however many values there are. */
export class Distribution {
  readonly #histogram = createHistogram({ highest: HIGHEST, figures: 3 });

  add(value: number): void {
    this.#histogram.record(Math.min(Math.round(value * SCALE) > 1 ? Math.round(value * SCALE) : 1, HIGHEST));
  }

  addAll(values: Iterable<number>): void {
    for (const value of values) this.add(value);
  }

  get spread(): Spread {
    const { count } = this.#histogram;
    const at = (percent: number): number | null =>
      count > 0 ? rounded(this.#histogram.percentile(percent) / SCALE) : null;
    return { p50: at(50), p99: at(99), max: at(100), count };
  }
}

/** The least value that this share of them does not exceed. NaN if there are none. */
export function quantile(values: readonly number[], share: number): number {
  return Float64Array.from(values).sort()[Math.ceil(share * values.length) - 1] ?? NaN;
}

export function rounded(value: number, decimals = 2): number {
  return Number(value.toFixed(decimals));
}
