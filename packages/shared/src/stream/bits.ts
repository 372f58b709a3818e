/** The most that one read or write moves, since it goes through a 32-bit word at any offset in a byte. */
const CHUNK_BITS = 24;
const CHUNK = 2 ** CHUNK_BITS;
const WORD_BYTES = 4;
const MAX_CODE_BITS = 31;
const MAX_WIDE_BITS = 53;
const WIDE_LENGTH_ORDER = 3;

const float = new DataView(new ArrayBuffer(4));

/** A packet that cannot have come from a server of this version. */
export class StreamError extends Error {
  override readonly name = 'StreamError';
}

/** How many bits it takes to name one of `count` things. */
export function bitsToName(count: number): number {
  return 32 - Math.clz32(count - 1);
}

/** A growing buffer of bits, most significant first, reused from tick to tick. */
export class BitWriter {
  /** In bits. Lowering it takes back what was written. */
  length = 0;
  #bytes = new Uint8Array(4096);
  #view = new DataView(this.#bytes.buffer);

  /** `value` must fit in `count` bits, of which there are at most 24. */
  bits(value: number, count: number): void {
    const at = this.length >> 3;
    const used = this.length & 7;
    if (at + WORD_BYTES > this.#bytes.length) this.#grow();
    const kept = (this.#bytes[at] & (0xff00 >> used)) << 24;
    this.#view.setInt32(at, kept | (value << (32 - used - count)));
    this.length += count;
  }

  /** Returns the flag, so that it can open an `if` as the reader's does. */
  flag(value: boolean): boolean {
    this.bits(value ? 1 : 0, 1);
    return value;
  }

  /** That many zeros, then a one. */
  unary(value: number): void {
    let rest = value;
    for (; rest >= CHUNK_BITS; rest -= CHUNK_BITS) this.bits(0, CHUNK_BITS);
    this.bits(1, rest + 1);
  }

  /** An exponential Golomb code, for values under 2³⁰. One under 2^order takes order + 1 bits. */
  unsigned(value: number, order: number): void {
    const shifted = value + (1 << order);
    const size = 32 - Math.clz32(shifted);
    const zeros = size - 1 - order;
    if (zeros + size <= CHUNK_BITS) return this.bits(shifted, zeros + size);
    this.unary(zeros);
    this.#long(shifted - 2 ** (size - 1), size - 1);
  }

  signed(value: number, order: number): void {
    this.unsigned((value << 1) ^ (value >> 31), order);
  }

  /** Any safe integer: its length, its sign and its digits. */
  wide(value: number): void {
    if (!Number.isSafeInteger(value)) throw new RangeError(`The stream cannot carry ${value}`);
    const magnitude = Math.abs(value);
    const high = Math.floor(magnitude / 2 ** 32);
    const size = high > 0 ? 64 - Math.clz32(high) : 32 - Math.clz32(magnitude);
    this.unsigned(size, WIDE_LENGTH_ORDER);
    if (size === 0) return;
    this.flag(value < 0);
    this.#long(magnitude - 2 ** (size - 1), size - 1);
  }

  float(value: number): void {
    float.setFloat32(0, value);
    this.#long(float.getUint32(0), 32);
  }

  append(source: BitWriter, start: number, end: number): void {
    for (let at = start; at < end; at += CHUNK_BITS) {
      const count = Math.min(CHUNK_BITS, end - at);
      this.bits((source.#view.getInt32(at >> 3) << (at & 7)) >>> (32 - count), count);
    }
  }

  /** Pads the last byte with zeros. The next write may overwrite the view that it returns. */
  finish(): Uint8Array {
    this.bits(0, -this.length & 7);
    return this.#bytes.subarray(0, this.length >> 3);
  }

  #long(value: number, count: number): void {
    if (count <= CHUNK_BITS) return this.bits(value, count);
    this.#long(Math.floor(value / CHUNK), count - CHUNK_BITS);
    this.bits(value % CHUNK, CHUNK_BITS);
  }

  #grow(): void {
    const larger = new Uint8Array(this.#bytes.length * 2);
    larger.set(this.#bytes);
    this.#bytes = larger;
    this.#view = new DataView(larger.buffer);
  }
}

/** Reads what a `BitWriter` wrote. Whatever the bytes, each read moves on or throws a `StreamError`. */
export class BitReader {
  #bytes = new Uint8Array(0);
  #view = new DataView(this.#bytes.buffer);
  #at = 0;
  #end = 0;

  /** Starts on a copy, padded so that a whole word can be read at the last bit. */
  open(bytes: Uint8Array): this {
    if (this.#bytes.length < bytes.length + WORD_BYTES) {
      this.#bytes = new Uint8Array(2 * bytes.length + WORD_BYTES);
      this.#view = new DataView(this.#bytes.buffer);
    }
    this.#bytes.set(bytes);
    this.#at = 0;
    this.#end = bytes.length * 8;
    return this;
  }

  /** Whether only the padding of the last byte is left. */
  get done(): boolean {
    return this.#end - this.#at < 8;
  }

  bits(count: number): number {
    const word = this.#peek();
    this.#skip(count);
    return (word >>> 1) >> (31 - count);
  }

  flag(): boolean {
    const word = this.#peek();
    this.#skip(1);
    return word < 0;
  }

  unary(): number {
    let value = 0;
    let zeros = Math.clz32(this.#peek());
    for (; zeros >= CHUNK_BITS; zeros = Math.clz32(this.#peek())) {
      this.#skip(CHUNK_BITS);
      value += CHUNK_BITS;
    }
    this.#skip(zeros + 1);
    return value + zeros;
  }

  unsigned(order: number): number {
    const word = this.#peek();
    const count = 2 * Math.clz32(word) + 1 + order;
    if (count > CHUNK_BITS) return this.#longUnsigned(order);
    this.#skip(count);
    return (word >>> (32 - count)) - (1 << order);
  }

  signed(order: number): number {
    const folded = this.unsigned(order);
    return (folded >> 1) ^ -(folded & 1);
  }

  wide(): number {
    const size = this.unsigned(WIDE_LENGTH_ORDER);
    if (size === 0) return 0;
    if (size > MAX_WIDE_BITS) throw new StreamError('The packet holds a number that is too long');
    const sign = this.flag() ? -1 : 1;
    return sign * (2 ** (size - 1) + this.#long(size - 1));
  }

  float(): number {
    float.setUint32(0, this.#long(32));
    return float.getFloat32(0);
  }

  #peek(): number {
    return this.#view.getInt32(this.#at >> 3) << (this.#at & 7);
  }

  #skip(count: number): void {
    if (this.#at + count > this.#end) throw new StreamError('The packet ends in the middle of a record');
    this.#at += count;
  }

  #longUnsigned(order: number): number {
    const digits = this.unary() + order;
    if (digits >= MAX_CODE_BITS) throw new StreamError('The packet holds a number that is too long');
    return (2 ** digits + this.#long(digits) - (1 << order)) | 0;
  }

  #long(count: number): number {
    if (count <= CHUNK_BITS) return this.bits(count);
    return this.#long(count - CHUNK_BITS) * CHUNK + this.bits(CHUNK_BITS);
  }
}
