import { type ClipTable, InputError, PLAYER_STEPS_PER_SECOND, printable } from '@muster/shared';
import { createRepertoire, POSE, type Repertoire } from './animation/repertoire.ts';
import { type Capsule, createCapsule } from './capsule.ts';
import {
  type ChooserTable,
  createTraversalChooser,
  type TraversalChooser,
} from './chooser/traversal-table.ts';
import { createMotionDatabase, type MotionDatabase } from './matching/database.ts';
import type { MovementMode } from './mode.ts';
import { falling } from './modes/falling.ts';
import { flying } from './modes/flying.ts';
import { walking } from './modes/walking.ts';
import { type MovementSettings, resolveSettings } from './settings.ts';
import { BLANK_STATE, type MoverState } from './state.ts';
import { createTraversals, type Traversals } from './traversal/moves.ts';
import { traversing } from './traversal/traversing.ts';

/** Radians. Ground at exactly `maxSlope` must be walkable, though its normal is measured in single precision. */
const SLOPE_TOLERANCE = 0.002;

export interface MoverOptions {
  /** Default `DEFAULT_MOVEMENT`. */
  readonly settings?: Partial<MovementSettings>;
  /** The model whose clips are chosen. Default none. */
  readonly model?: ClipTable;
  /** The game's own, after the built-in ones. Default none. */
  readonly modes?: readonly MovementMode[];
  /** Which obstacles are crossed, and with which clips. Default `DEFAULT_CHOOSER`. */
  readonly chooser?: ChooserTable;
}

/** A kind of character. It never changes, so any number of states can share it. */
export interface Mover {
  readonly settings: MovementSettings;
  readonly model: ClipTable | undefined;
  /** By a state's `mode`. */
  readonly modes: readonly MovementMode[];
  /** Every key of a state. */
  readonly fields: readonly string[];
  /** @internal */
  readonly initialState: Readonly<MoverState>;
  readonly standing: Capsule;
  readonly crouching: Capsule;
  /** @internal */
  readonly repertoire: Repertoire;
  /** @internal */
  readonly database: MotionDatabase;
  /** @internal */
  readonly chooser: TraversalChooser;
  /** @internal */
  readonly traversals: Traversals;
  /** @internal The least Y of a walkable surface's normal. */
  readonly minFloorY: number;
  /** @internal Metres that walkable ground rises in a metre, at most. */
  readonly maxGradient: number;
  /** @internal A state's `footing` while it stands on something. */
  readonly fullFooting: number;
}

export function createMover({
  settings: given,
  model,
  modes: own = [],
  chooser: table,
}: MoverOptions = {}): Mover {
  const settings = resolveSettings(given);
  const modes = [walking, falling, flying, traversing, ...own];
  const chooser = createTraversalChooser(
    table,
    modes.map(({ name }) => name),
  );
  const database = createMotionDatabase(model);
  const repertoire = createRepertoire(model);
  const { clip, rate } = repertoire.poses[POSE.idle];
  const fullFooting = Math.round(settings.coyoteTime * PLAYER_STEPS_PER_SECOND) + 1;
  const initialState = { ...BLANK_STATE, footing: fullFooting, clip, rate, ...fieldsOf(modes) };
  return {
    settings,
    model,
    modes,
    fields: Object.keys(initialState),
    initialState,
    standing: createCapsule(settings.radius, settings.height),
    crouching: createCapsule(settings.radius, settings.crouchHeight),
    repertoire,
    database,
    chooser,
    traversals: createTraversals(chooser, settings.radius, database),
    minFloorY: Math.cos(settings.maxSlope + SLOPE_TOLERANCE),
    maxGradient: Math.tan(settings.maxSlope + SLOPE_TOLERANCE),
    fullFooting,
  };
}

/** Checks the modes, and gathers the fields that they declare. */
function fieldsOf(modes: readonly MovementMode[]): Record<string, number> {
  const fields: Record<string, number> = {};
  for (const [index, mode] of modes.entries()) {
    if (typeof mode.name !== 'string' || mode.name === '' || typeof mode.move !== 'function')
      throw new InputError('A movement mode needs a name and a move function');
    const title = `The movement mode "${printable(mode.name)}"`;
    if (modes.findIndex(({ name }) => name === mode.name) < index)
      throw new InputError(`${title} has the name of another`);
    for (const [name, value] of Object.entries(mode.fields ?? {})) {
      if (name in BLANK_STATE || name in fields)
        throw new InputError(`${title} declares the field "${printable(name)}", which a state already has`);
      if (!Number.isFinite(value))
        throw new InputError(`${title} must start its field "${printable(name)}" at a finite number`);
      fields[name] = value;
    }
  }
  return fields;
}
