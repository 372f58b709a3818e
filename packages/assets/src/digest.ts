import { createHash } from 'node:crypto';
import type { OpenModel } from './open.ts';

/** A hash of everything that a bake of the model reads, wherever its files lie. */
export function digestModel(open: OpenModel): string {
  const hash = createHash('sha256');
  const outline = JSON.stringify(
    { ...open, source: { ...open.source, warnings: [] } },
    (_, value: unknown) => {
      if (!ArrayBuffer.isView(value)) return value;
      hash.update(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
      return value.byteLength;
    },
  );
  return hash.update(outline).digest('hex');
}
