/** Hashes 32 bits to 32 others, as a signed integer. */
export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

/** A seeded generator (SplitMix32): the same seed gives the same numbers on every machine. */
export class Random {
  #state: number;

  /** `seed` is a whole number from 0 to 2³² - 1. */
  constructor(seed: number) {
    if (!Number.isInteger(seed)) throw new RangeError(`A seed must be a whole number, not ${seed}`);
    this.#state = seed | 0;
  }

  /** As a seed, it gives a generator that carries on from here. */
  get state(): number {
    return this.#state >>> 0;
  }

  set state(state: number) {
    this.#state = state | 0;
  }

  /** From 0 up to, but not including, 1. */
  next(): number {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    return (scramble(this.#state) >>> 0) / 2 ** 32;
  }

  /** From `min` up to, but not including, `max`. */
  between(min: number, max: number): number {
    return min + this.next() * (max - min);
  }

  /** One of the choices, each as likely as the next. */
  pick<T>(choices: readonly T[]): T {
    if (choices.length === 0) throw new RangeError('There is nothing to pick from');
    return choices[Math.floor(this.next() * choices.length)];
  }
}
