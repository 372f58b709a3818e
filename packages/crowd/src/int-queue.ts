import { grown } from '@muster/shared';

/** First in, first out, with no garbage once it has grown. */
export class IntQueue {
  #values = new Int32Array(64);
  #head = 0;
  #tail = 0;

  get size(): number {
    return this.#tail - this.#head;
  }

  push(value: number): void {
    if (this.#tail === this.#values.length) {
      this.#values.copyWithin(0, this.#head, this.#tail);
      this.#tail -= this.#head;
      this.#head = 0;
      this.#values = grown(this.#values, this.#tail * 2);
    }
    this.#values[this.#tail++] = value;
  }

  /** A copy of what is waiting. */
  toArray(): Int32Array {
    return this.#values.slice(this.#head, this.#tail);
  }

  clear(): void {
    this.#head = this.#tail = 0;
  }

  shift(): number {
    return this.#values[this.#head++];
  }
}
