import { createHash } from 'node:crypto';
import type { OpenModel } from './open.ts';

/** A hash of everything that a bake of the model reads, wherever its files lie. */
export function digestModel({ source, overrides, baked }: OpenModel): string {
  const hash = createHash('sha256');
  const outline = JSON.stringify([{ ...source, warnings: [] }, overrides, baked], (_, value: unknown) => {
    if (!ArrayBuffer.isView(value)) return value;
    hash.update(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
    return value.byteLength;
  });
  return hash.update(outline).digest('hex');
}
