import { CAMERA_NAMES } from './cameras.ts';
import {
  type RenderBenchOptions,
  ROW_NAMES,
  type RowName,
  type Settings,
  type StageName,
} from './options.ts';

export interface Case {
  readonly scene: StageName;
  /** Default: the scene's own number. */
  readonly crowd?: number;
}

/** A row that has no figures, and why. */
export interface Omission extends Case {
  readonly name: RowName;
  readonly reason: string;
}

export interface Plan {
  readonly settings: Settings;
  readonly cases: readonly (Case & { readonly rows: readonly RowName[] })[];
  readonly skipped: Omission[];
}

const DEFAULT_CROWDS = [500, 20_000, 100_000];
/** The largest crowd that each row draws unless it is asked for, on a GPU and on a software adapter. */
const MOST: Record<RowName, { gpu: number; software: number }> = {
  muster: { gpu: Infinity, software: 20_000 },
  reference: { gpu: 20_000, software: 500 },
  plain: { gpu: 20_000, software: 500 },
  three: { gpu: 20_000, software: 500 },
  'three-clones': { gpu: 500, software: 500 },
};

export function planRun(options: RenderBenchOptions, isSoftware: boolean): Plan {
  const { out, quality, frames, camera: cameras = CAMERA_NAMES } = options;
  const { size = isSoftware ? { width: 960, height: 540 } : { width: 1920, height: 1080 } } = options;
  // The comparison's figures go on Muster's row.
  const asked = options.rows?.includes('reference') ? [...options.rows, 'muster'] : options.rows;
  const skipped: Omission[] = [];
  const cases = casesOf(options).map((each) => {
    const offered = ROW_NAMES.filter((name) => each.scene === 'field' || name === 'muster');
    const rows = ROW_NAMES.filter((name) => (asked ?? offered).includes(name)).filter((name) => {
      const reason = objectionTo(name, each, options, isSoftware);
      if (reason) skipped.push({ name, ...each, reason });
      return !reason;
    });
    return { ...each, rows };
  });
  return {
    settings: { out, quality, frames, size, cameras },
    cases: cases.filter(({ rows }) => rows.length > 0),
    skipped,
  };
}

function casesOf({ scene: scenes, crowd: crowds }: RenderBenchOptions): Case[] {
  return (scenes ?? (crowds ? (['field'] as const) : (['field', 'classic'] as const))).flatMap(
    (scene): Case[] =>
      (crowds ?? (scene === 'field' ? DEFAULT_CROWDS : [undefined])).map((crowd) => ({ scene, crowd })),
  );
}

function objectionTo(
  name: RowName,
  { scene, crowd = 0 }: Case,
  options: RenderBenchOptions,
  isSoftware: boolean,
): string | undefined {
  if (scene !== 'field' && name !== 'muster' && name !== 'plain') return 'It draws only the field.';
  const isAskedFor = name === 'muster' ? options.crowd : options.rows;
  if (isAskedFor || crowd <= MOST[name][isSoftware ? 'software' : 'gpu']) return undefined;
  const remedy = name === 'muster' ? `--crowd ${crowd}` : `--rows ${name}`;
  return `It takes too long${isSoftware ? ' on a software adapter' : ''}. Ask for it with ${remedy}.`;
}
