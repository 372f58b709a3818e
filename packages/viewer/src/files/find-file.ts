import { normalize } from 'pathe';
import type { DroppedFile } from './gather.ts';

/**
 * The newest file that may be the one at `wanted`. A drop loses the folders above what was dropped, so two
 * paths match when either ends with the other. Case counts only between two files that differ in nothing else.
 */
export function findFile<F extends DroppedFile>(files: readonly F[], wanted: string): F | undefined {
  const exact = normalize(wanted);
  const ending = comparable(exact.replace(/^(\.\.\/)+/, ''));
  return (
    files.findLast(({ path }) => path === exact) ??
    files.findLast(({ path }) => comparable(path) === ending) ??
    files.findLast(({ path }) => ending.endsWith(comparable(path)) || comparable(path).endsWith(ending))
  );
}

/** macOS spells an accent as a character of its own. */
function comparable(path: string): string {
  return `/${path.normalize().toLowerCase()}`;
}
