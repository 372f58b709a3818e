import { grown } from '../world/grow.ts';

const MAX_VARINT_BYTES = 8;

const float = new DataView(new ArrayBuffer(4));

/** A packet that cannot have come from a server of this version. */
export class StreamError extends Error {
  override readonly name = 'StreamError';
}

/** A growing buffer, reused from tick to tick. Integers take 7 bits a byte, so small ones take one byte. */
export class ByteWriter {
  length = 0;
  #bytes = new Uint8Array(4096);

  byte(value: number): void {
    this.#reserve(1);
    this.#bytes[this.length++] = value;
  }

  unsigned(value: number): void {
    if (!Number.isSafeInteger(value) || value < 0) throw new RangeError(`The stream cannot carry ${value}`);
    this.#reserve(MAX_VARINT_BYTES);
    let rest = value;
    for (; rest >= 128; rest = Math.floor(rest / 128)) this.#bytes[this.length++] = (rest % 128) + 128;
    this.#bytes[this.length++] = rest;
  }

  signed(value: number): void {
    this.unsigned(value < 0 ? -2 * value - 1 : 2 * value);
  }

  float(value: number): void {
    float.setFloat32(0, value, true);
    for (let index = 0; index < 4; index++) this.byte(float.getUint8(index));
  }

  append(source: ByteWriter, start: number, end: number): void {
    if (start === end) return;
    this.#reserve(end - start);
    this.#bytes.set(source.#bytes.subarray(start, end), this.length);
    this.length += end - start;
  }

  /** A view, which the next write may overwrite. */
  written(): Uint8Array {
    return this.#bytes.subarray(0, this.length);
  }

  #reserve(count: number): void {
    if (this.length + count > this.#bytes.length) this.#bytes = grown(this.#bytes, this.length + count);
  }
}

export class ByteReader {
  readonly #bytes: Uint8Array;
  #offset = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  get done(): boolean {
    return this.#offset === this.#bytes.length;
  }

  byte(): number {
    if (this.done) throw new StreamError('The packet ends in the middle of a record');
    return this.#bytes[this.#offset++];
  }

  unsigned(): number {
    let value = 0;
    for (let count = 0, scale = 1; count < MAX_VARINT_BYTES; count++, scale *= 128) {
      const byte = this.byte();
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
    throw new StreamError('The packet holds a number that is too long');
  }

  signed(): number {
    const folded = this.unsigned();
    return folded % 2 === 0 ? folded / 2 : -(folded + 1) / 2;
  }

  float(): number {
    for (let index = 0; index < 4; index++) float.setUint8(index, this.byte());
    return float.getFloat32(0, true);
  }
}
