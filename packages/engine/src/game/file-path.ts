import { fileURLToPath } from 'node:url';
import type { FilePath } from './definition.ts';

/** `import.meta.resolve` gives a URL as text. */
export function pathOf(file: FilePath): string {
  return file instanceof URL || file.startsWith('file:') ? fileURLToPath(file) : file;
}
