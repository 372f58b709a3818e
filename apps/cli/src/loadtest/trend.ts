import { quantile } from './distribution.ts';

/** The share of the steady phase in which caches fill and the heap finds its size. */
const WARM_UP = 0.25;
const WINDOWS = 8;
const LEAST_READINGS_A_WINDOW = 3;

export interface Reading {
  readonly seconds: number;
  readonly value: number;
}

/**
 * How fast memory grows, a minute, or null if there are too few readings. Garbage makes a sawtooth, so it takes the
 * floor of each window after the warm-up. The median of the slopes between floors (Theil and Sen's) then ignores one
 * that is odd.
 */
export function growthPerMinute(readings: readonly Reading[]): number | null {
  const warm = readings
    .slice(Math.floor(readings.length * WARM_UP))
    .filter(({ value }) => Number.isFinite(value));
  if (warm.length < WINDOWS * LEAST_READINGS_A_WINDOW) return null;
  const edge = (window: number): number => Math.round((window * warm.length) / WINDOWS);
  const floors = Array.from({ length: WINDOWS }, (_, window) =>
    warm.slice(edge(window), edge(window + 1)).reduce((a, b) => (b.value < a.value ? b : a)),
  );
  const slopes = floors.flatMap((a, at) =>
    floors.slice(at + 1).map((b) => (b.value - a.value) / (b.seconds - a.seconds)),
  );
  return quantile(slopes, 0.5) * 60;
}
