import { InputError } from '@muster/shared';

/** For a model with its side files, and for a baked file. */
export const MOST_FILE_BYTES = 512 * 2 ** 20;
/** For a model's accessors, since compressed and sparse ones are larger than their file. */
export const MOST_UNPACKED_BYTES = 2 * MOST_FILE_BYTES;
export const MOST_TRIANGLES = 5_000_000;
/** In all skins. A node that several of them use counts once. */
export const MOST_JOINTS = 1024;

export function formatCount(count: number): string {
  return count.toLocaleString('en');
}

export function formatMegabytes(bytes: number): string {
  return `${formatCount(Math.ceil(bytes / 2 ** 20))} MB`;
}

/** `subject` starts a sentence. */
export function checkFileSize(subject: string, bytes: number): void {
  if (bytes <= MOST_FILE_BYTES) return;
  throw new InputError(
    `${subject} is ${formatMegabytes(bytes)}, and the limit is ${formatMegabytes(MOST_FILE_BYTES)}.`,
  );
}

export function checkTriangles(count: number): void {
  if (count <= MOST_TRIANGLES) return;
  throw new InputError(
    `It has ${formatCount(count)} triangles, and the limit is ${formatCount(MOST_TRIANGLES)}. ` +
      'Decimate it, in Blender for example.',
  );
}
