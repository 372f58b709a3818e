import { InputError } from '@muster/shared';
import { basename } from 'pathe';
import { type ModelFiles, resolveBeside } from '../files.ts';
import { checkFileSize } from '../limits.ts';
import { refuseLfsPointer } from './container.ts';

/** Takes a URI as the model has it. */
export type SideFileReader = (uri: string) => Promise<Uint8Array<ArrayBuffer>>;

const REMOTE_URI = /^(?!file:)([a-z][a-z\d+.-]+:|\/\/)/i;

/** Reads what the model at `path` names, as long as it all stays within the limit of one file. */
export function sideFilesOf(path: string, mainBytes: number, files: ModelFiles): SideFileReader {
  let total = mainBytes;

  return async (uri) => {
    const reference = decodeUri(uri);
    if (REMOTE_URI.test(reference)) throw new InputError(`Cannot read ${uri}: Muster never fetches a URL.`);
    const file = await files.open(resolveBeside(path, reference)).catch(async (missing: unknown) => {
      // Exporters also write names unescaped, and paths that only the artist's machine has.
      for (const other of [uri, basename(reference)]) {
        const found = await files.open(resolveBeside(path, other)).catch(() => null);
        if (found) return found;
      }
      throw missing;
    });
    checkFileSize(`With ${reference}, the model`, total + file.size);
    total += file.size;
    const bytes = new Uint8Array(await file.arrayBuffer());
    refuseLfsPointer(bytes, reference);
    return bytes;
  };
}

export function decodeUri(uri: string): string {
  try {
    return decodeURIComponent(uri).replaceAll('\\', '/');
  } catch {
    // It has a % that is no escape, so its exporter escaped nothing.
    return uri.replaceAll('\\', '/');
  }
}
