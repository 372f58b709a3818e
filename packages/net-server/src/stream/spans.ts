import { type BitWriter, grown } from '@muster/shared';

const PASS = 0;
const START = 1;
const END = 2;
const STRIDE = 3;

/** Where the piece for each cell, or each row, lies in a buffer, and in which pass it was written. */
export class Spans {
  readonly #bits: BitWriter;
  #spans = new Float64Array(0);

  constructor(bits: BitWriter) {
    this.#bits = bits;
  }

  /** Whether it was written in `pass`, or up to `age` passes before. */
  isFrom(key: number, pass: number, age = 0): boolean {
    return key * STRIDE < this.#spans.length && pass - this.#spans[key * STRIDE + PASS] <= age;
  }

  /** The piece is all that has been written since `start`. */
  close(key: number, pass: number, start: number): void {
    this.#spans = grown(this.#spans, (key + 1) * STRIDE, -Infinity);
    this.#spans[key * STRIDE + PASS] = pass;
    this.#spans[key * STRIDE + START] = start;
    this.#spans[key * STRIDE + END] = this.#bits.length;
  }

  /** In bits. */
  sizeOf(key: number): number {
    return this.#spans[key * STRIDE + END] - this.#spans[key * STRIDE + START];
  }

  appendTo(packet: BitWriter, key: number): void {
    packet.append(this.#bits, this.#spans[key * STRIDE + START] | 0, this.#spans[key * STRIDE + END] | 0);
  }
}
