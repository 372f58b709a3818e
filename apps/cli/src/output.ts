import { once } from 'node:events';
import { printable } from '@muster/shared';

/** Waits for a slow reader, so that a long report never piles up in memory. */
export async function printLines(lines: Iterable<string>): Promise<void> {
  process.stdout.once('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has all that it wants.
    if (error.code === 'EPIPE') process.exit();
    throw error;
  });
  for (const line of lines) {
    if (!process.stdout.write(`${printable(line)}\n`)) await once(process.stdout, 'drain');
  }
}

export function printWarnings(warnings: Iterable<string>): void {
  for (const warning of warnings) console.warn(`warning: ${printable(warning)}`);
}

export function printJson(value: unknown): Promise<void> {
  // JSON leaves some control characters as they are, and their escapes mean the same in it.
  return printLines(JSON.stringify(value, null, 2).split('\n'));
}
