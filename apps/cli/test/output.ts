import { mkdirSync } from 'node:fs';
import { join } from 'node:path';

const FOLDER = join(import.meta.dirname, '../test-output');

/** The path of a file that is kept for people to look at. Files of tests run side by side, so no two may use one name. */
export function outputPath(name) {
  mkdirSync(FOLDER, { recursive: true });
  return join(FOLDER, name);
}
