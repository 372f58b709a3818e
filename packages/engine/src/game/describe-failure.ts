import { fileURLToPath } from 'node:url';
import { inspect } from 'node:util';
import { InputError, printable } from '@muster/shared';
import { ENGINE_URLS } from '../directories.ts';

const FRAME = /^\s+at /;
/** An `async` frame only awaited the fault. */
const CALL_IN_FILE = /^\s+at (?!async ).*?(file:\S+:\d+:\d+)/;

/** Why a game could not start, with the places in its own files and none of the engine's. */
export function describeFailure(error: unknown): string {
  const lines = inspect(error).split('\n');
  const place = lines.map(usersPlaceIn).find(Boolean);
  if (error instanceof InputError) return printable(`error: ${error.message}${place ? ` (${place})` : ''}`);
  // With no code of the user's on the stack the fault is the engine's, and a report needs all of it.
  return lines.filter((line) => !place || !FRAME.test(line) || usersPlaceIn(line)).join('\n');
}

function usersPlaceIn(line: string): string | undefined {
  const url = CALL_IN_FILE.exec(line)?.[1];
  if (!url || url.includes('/node_modules/') || ENGINE_URLS.some((own) => url.startsWith(own)))
    return undefined;
  return fileURLToPath(url);
}
