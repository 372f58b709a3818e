import { InputError } from '@muster/shared';
import { dirname, isAbsolute, join } from 'pathe';

/** Where models come from: a disk, or the files dropped on a page. */
export interface ModelFiles {
  /** Throws an `InputError` that names the path. The size comes first, so that a huge file is never read. */
  open(path: string): Promise<Pick<Blob, 'size' | 'arrayBuffer'>>;
  /** The `draco3dgltf` decoder module. It is asked for only by a file that needs it. */
  createDracoDecoder(): Promise<unknown>;
}

/** The path that `file` means by `reference`. Either kind of slash will do. */
export function resolveBeside(file: string, reference: string): string {
  return isAbsolute(reference) ? reference : join(dirname(file), reference);
}

/** Starts the message of any `InputError` from `work` with `label`. */
export async function blame<T>(label: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (cause) {
    throw cause instanceof InputError ? new InputError(`${label}: ${cause.message}`, { cause }) : cause;
  }
}
