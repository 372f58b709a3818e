import { InputError, printable, TRAVERSAL_RATES } from '@muster/shared';
import { createChooser, rowError } from './check.ts';
import { DEFAULT_CHOOSER } from './default-table.ts';
import { choose, type Chooser, type ChooserRow, explainRefusal, type InputTypes } from './table.ts';

const VERSION = 1;
const TRAVERSAL_ACTIONS = ['hurdle', 'vault', 'mantle'] as const;
export type TraversalAction = (typeof TRAVERSAL_ACTIONS)[number];
const GAITS = ['walk', 'run', 'sprint', 'sneak'] as const;
export type Gait = (typeof GAITS)[number];

/** Feet rest within millimetres of the floor, and a model's corners are in single precision. */
const LENGTH = { type: 'number', unit: 'm', tolerance: 0.004 } as const;
const ACTION = { type: 'enum', values: TRAVERSAL_ACTIONS } as const;

/** Plain JSON, which a user edits and a server sends to its clients. */
export interface ChooserTable {
  /** Default 1. */
  readonly version?: number;
  /** Each gives the output `action`. The first that matches wins. */
  readonly actions: readonly ChooserRow[];
  /** They can also test `action`. Each gives clips, and may give the output `rate`, which multiplies their speed. */
  readonly clips: readonly ChooserRow[];
}

export interface TraversalChooser {
  readonly table: ChooserTable;
  readonly actions: Chooser;
  readonly clips: Chooser;
}

/** What the table reads of an `Obstacle`. */
export interface Measurements {
  readonly reason?: string | null;
  readonly hasFrontLedge: boolean;
  readonly hasBackLedge: boolean;
  readonly hasBackFloor: boolean;
  readonly height: number;
  readonly depth: number;
  readonly backLedgeHeight: number;
}

export interface Approach {
  /** The name of the movement mode. */
  readonly mode: string;
  readonly gait: Gait;
  /** Level metres per second. */
  readonly speed: number;
}

export interface ActionChoice {
  /** Null if it is refused. */
  readonly action: TraversalAction | null;
  /** Why it is refused: the obstacle's own reason, or the conditions that failed. */
  readonly reason: string | null;
  /** The rows that match, of `actions` and then of `clips`. */
  readonly rows: readonly ChooserRow[];
  readonly clips: readonly string[];
  /** Multiplies the clips' speed. */
  readonly rate: number;
}

/** Checks a table. `modes` are the names that its rows may test. Throws an `InputError` that names the row and cause. */
export function createTraversalChooser(
  given: unknown = DEFAULT_CHOOSER,
  modes: readonly string[] = ['walking', 'falling', 'flying'],
): TraversalChooser {
  const table = checkOutline(given);
  const inputs: InputTypes = {
    frontLedge: { type: 'flag' },
    backLedge: { type: 'flag' },
    backFloor: { type: 'flag' },
    height: LENGTH,
    depth: LENGTH,
    backLedgeHeight: LENGTH,
    mode: { type: 'enum', values: modes },
    gait: { type: 'enum', values: GAITS },
    speed: { type: 'number', unit: 'm/s', tolerance: 1e-6 },
  };
  const actions = createChooser(table.actions, { inputs, outputs: { action: ACTION }, title: '"actions"' });
  const clips = createChooser(table.clips, {
    inputs: { action: ACTION, ...inputs },
    outputs: { rate: { type: 'number' } },
    title: '"clips"',
  });
  for (const [index, row] of actions.rows.entries()) {
    if (!row.outputs?.action)
      throw rowError('"actions"', row, index, 'it needs "outputs" such as { "action": "mantle" }');
    if (row.clips) throw rowError('"actions"', row, index, 'its clips belong in a row of "clips"');
  }
  for (const [index, row] of clips.rows.entries()) {
    const rate = Number(row.outputs?.rate ?? 1);
    const { least, most } = TRAVERSAL_RATES;
    if (rate < least || rate > most)
      throw rowError('"clips"', row, index, `outputs.rate should be from ${least} to ${most}`);
    if (!row.clips?.length && !row.outputs)
      throw rowError('"clips"', row, index, 'it needs "clips" or "outputs"');
  }
  return { table: { version: VERSION, actions: actions.rows, clips: clips.rows }, actions, clips };
}

function checkOutline(given: unknown): Record<string, unknown> {
  if (typeof given !== 'object' || given === null || Array.isArray(given))
    throw new InputError('A chooser table should be an object, in { }, with "actions" and "clips".');
  const { version = VERSION, actions, clips, ...others } = given as Record<string, unknown>;
  if (version !== VERSION)
    throw new InputError(`A chooser table's version should be ${VERSION}, the one that this Muster reads.`);
  const stray = Object.keys(others).at(0);
  if (stray !== undefined)
    throw new InputError(
      `A chooser table has no key "${printable(stray)}". It has: version, actions, clips.`,
    );
  return { actions, clips };
}

/** What the table makes of an obstacle. It allocates, so keep it out of loops over a crowd. */
export function chooseAction(
  chooser: TraversalChooser,
  obstacle: Measurements,
  approach: Approach,
): ActionChoice {
  if (!obstacle.hasFrontLedge) return refuse(obstacle.reason ?? 'nothing');
  const { hasBackLedge: backLedge, hasBackFloor: backFloor, height, depth, backLedgeHeight } = obstacle;
  const values = { frontLedge: true, backLedge, backFloor, height, depth, backLedgeHeight, ...approach };
  const { rows, outputs } = choose(chooser.actions, values);
  if (rows.length === 0) return refuse(explainRefusal(chooser.actions, values));

  const action = outputs.action as TraversalAction;
  const chosen = choose(chooser.clips, { action, ...values });
  if (chosen.clips.length === 0) {
    const own = chooser.clips.rows.filter(
      ({ clips, when }) => clips?.length && [when?.action ?? action].flat().includes(action),
    );
    const why = explainRefusal({ ...chooser.clips, rows: own }, { action, ...values });
    return { ...refuse(own.length > 0 ? why : `No row has clips for a ${action}`), rows };
  }
  const rate = Number(chosen.outputs.rate ?? 1);
  return { action, reason: null, rows: [...rows, ...chosen.rows], clips: chosen.clips, rate };
}

function refuse(reason: string): ActionChoice {
  return { action: null, reason, rows: [], clips: [], rate: 1 };
}
