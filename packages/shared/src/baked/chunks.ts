import { MeshoptDecoder } from 'meshoptimizer/decoder';
import { InputError } from '../input-error.ts';
import { BAKED_FORMAT } from './format.ts';

interface ArrayType<T> {
  new (length: number): T;
  readonly BYTES_PER_ELEMENT: number;
}

export function damaged(cause: string): InputError {
  return new InputError(`This baked model is damaged: ${cause}.`);
}

export function cutShort(file: Uint8Array): InputError {
  return new InputError(`This baked model is cut short: it ends after ${file.length} bytes.`);
}

/** Reads a baked file's chunks in order. Each is its length in four bytes, then that many. */
export class ChunkReader {
  readonly #file: Uint8Array;
  #cursor: number = BAKED_FORMAT.preambleBytes;

  static async open(file: Uint8Array): Promise<ChunkReader> {
    await MeshoptDecoder.ready;
    return new ChunkReader(file);
  }

  private constructor(file: Uint8Array) {
    this.#file = file;
  }

  bytes(): Uint8Array {
    const file = this.#file;
    const start = this.#cursor + 4;
    if (start > file.length) throw cutShort(file);
    this.#cursor = start + new DataView(file.buffer, file.byteOffset).getUint32(this.#cursor, true);
    if (this.#cursor > file.length) throw cutShort(file);
    return file.subarray(start, this.#cursor);
  }

  /** `count` elements of `width` numbers, in meshoptimizer's vertex codec. */
  array<T extends ArrayBufferView>(Type: ArrayType<T>, count: number, width: number, filter = 'NONE'): T {
    const stride = width * Type.BYTES_PER_ELEMENT;
    return this.#decode(Type, count * width, (target, source) =>
      MeshoptDecoder.decodeVertexBuffer(target, count, stride, source, filter),
    );
  }

  indices(count: number): Uint32Array {
    return this.#decode<Uint32Array>(Uint32Array, count, (target, source) =>
      MeshoptDecoder.decodeIndexSequence(target, count, Uint32Array.BYTES_PER_ELEMENT, source),
    );
  }

  #decode<T extends ArrayBufferView>(
    Type: ArrayType<T>,
    length: number,
    decode: (target: Uint8Array, source: Uint8Array) => void,
  ): T {
    const source = this.bytes();
    const array = new Type(length);
    try {
      if (length > 0) decode(new Uint8Array(array.buffer), source);
    } catch {
      throw damaged('an array does not decode');
    }
    return array;
  }
}
