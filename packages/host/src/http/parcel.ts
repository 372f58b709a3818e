import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { Request, Response } from 'express';

/** For an address that holds the hash of its content. */
export const FOR_EVER = 'public, max-age=31536000, immutable';

/** The first request waits for it. The qualities above take many times as long, to save a tenth. */
const BROTLI_QUALITY = 7;

/** The best first. Both work on another thread. */
const ENCODERS = {
  br: (bytes: Buffer) =>
    promisify(brotliCompress)(bytes, {
      params: {
        [constants.BROTLI_PARAM_QUALITY]: BROTLI_QUALITY,
        [constants.BROTLI_PARAM_SIZE_HINT]: bytes.length,
      },
    }),
  gzip: (bytes: Buffer) => promisify(gzip)(bytes, { level: constants.Z_BEST_COMPRESSION }),
};
type Encoding = keyof typeof ENCODERS;

/** Bytes to serve. Each encoding is made once, when a request first asks for it. */
export class Parcel {
  readonly bytes: Buffer;
  readonly #hash: string;
  readonly #encoded: Partial<Record<Encoding, Promise<Buffer>>> = {};

  constructor({ buffer, byteOffset, byteLength }: Uint8Array, hash: string) {
    this.bytes = Buffer.from(buffer, byteOffset, byteLength);
    this.#hash = hash;
  }

  async send(request: Request, response: Response): Promise<void> {
    // Weak, since every encoding has the same one.
    response.vary('Accept-Encoding').set('ETag', `W/"${this.#hash}"`);
    // One by one, or Express would take a browser's order for its wish, and that starts with gzip.
    const encoding = (Object.keys(ENCODERS) as Encoding[]).find((each) => request.acceptsEncodings(each));
    if (encoding && !request.fresh) {
      const encoded = await (this.#encoded[encoding] ??= ENCODERS[encoding](this.bytes));
      if (encoded.length < this.bytes.length) {
        response.set('Content-Encoding', encoding).send(encoded);
        return;
      }
    }
    response.send(this.bytes);
  }
}
