import { clamp } from '@muster/shared';
import { LOOK } from './looks.ts';

/** A vertex holds on to its own look as firmly as this many pixels pull it, which settles those that few show. */
const INERTIA = 0.5;

/** The pixels that both a level and the original cover. */
export interface Samples {
  readonly count: number;
  /** The level's triangle, and two shares, as in a photograph. */
  readonly triangles: Uint32Array;
  readonly shares: Float32Array;
  /** The original's look, with the roots of its colours. NaN where it says nothing of how the level should look. */
  readonly targets: Float32Array;
}

/**
 * Moves the look of each vertex towards the least squared difference from the samples. Colours are compared by
 * their roots, much as anti-aliasing averages them on a screen, or else a white trim would bleach a dark coat.
 */
export function fitLooks(values: Float32Array, indices: Uint32Array, samples: Samples, rounds: number): void {
  const { count, triangles, shares, targets } = samples;
  const { size, normal } = LOOK;
  for (let round = 0; round < rounds; round++) {
    const pulls = new Float32Array(values.length);
    const weights = new Float32Array(values.length / size).fill(INERTIA);
    for (let sample = 0; sample < count; sample++) {
      const a = indices[triangles[sample] * 3];
      const b = indices[triangles[sample] * 3 + 1];
      const c = indices[triangles[sample] * 3 + 2];
      const s = shares[sample * 2];
      const t = shares[sample * 2 + 1];
      const r = Math.max(1 - s - t, 0);
      weights[a] += r;
      weights[b] += s;
      weights[c] += t;
      for (let lane = 0, i = a * size, j = b * size, k = c * size; lane < size; lane++, i++, j++, k++) {
        const blend = r * values[i] + s * values[j] + t * values[k];
        const miss = targets[sample * size + lane] - (lane < normal ? Math.sqrt(blend) : blend);
        if (Number.isNaN(miss)) continue;
        pulls[i] += r * miss;
        pulls[j] += s * miss;
        pulls[k] += t * miss;
      }
    }
    for (let at = 0; at < values.length; at++) {
      const step = pulls[at] / weights[Math.floor(at / size)];
      values[at] = at % size < normal ? clamp(Math.sqrt(values[at]) + step, 0, 1) ** 2 : values[at] + step;
    }
  }
}
