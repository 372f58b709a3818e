import { type ChooserTable, createMover, type MovementMode, type Mover } from '@muster/character';
import { type ClipTable, InputError, type Manifest } from '@muster/shared';

/** The server's mover again. Its settings are sent, but the code of a game's own modes cannot be. */
export function moverFor({ play }: Manifest, modes?: readonly MovementMode[], model?: ClipTable): Mover {
  if (!play) throw new InputError('This game can only be watched.');
  const chooser = play.chooser as ChooserTable;
  const mover = createMover({ settings: play.movement, model, modes, chooser });
  expectSame(
    'movement modes',
    play.modes,
    mover.modes.map(({ name }) => name),
  );
  expectSame("mover's fields", play.fields, mover.fields);
  return mover;
}

function expectSame(what: string, servers: readonly string[], own: readonly string[]): void {
  const [theirs, ours] = [servers.join(', '), own.join(', ')];
  if (theirs !== ours) throw new InputError(`The server's ${what} are ${theirs}, and this client's ${ours}.`);
}
