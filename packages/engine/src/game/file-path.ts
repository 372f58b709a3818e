import { fileURLToPath } from 'node:url';
import type { AssetDefinition } from '@muster/host';
import type { FilePath, StaticProp } from './definition.ts';

/** `import.meta.resolve` gives a URL as text. */
export function pathOf(file: FilePath): string {
  return file instanceof URL || file.startsWith('file:') ? fileURLToPath(file) : file;
}

export function sourceOf(source: StaticProp['source']): AssetDefinition['source'] {
  return typeof source === 'function' ? source : pathOf(source);
}
