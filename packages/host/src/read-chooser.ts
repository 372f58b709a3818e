import { diskFiles, readJsonFile } from '@muster/assets';
import { type ChooserTable, createMover, type MovementMode } from '@muster/net-server';

/** Reads and checks a chooser table for `createArena`. Give it the game's own modes, if a row tests one. */
export function readChooser(path: string, modes?: readonly MovementMode[]): Promise<ChooserTable> {
  return readJsonFile(
    path,
    diskFiles,
    (json) => createMover({ chooser: json as ChooserTable, modes }).chooser.table,
  );
}
