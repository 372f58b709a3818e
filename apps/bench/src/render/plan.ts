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
/** The largest crowd that each row draws on a GPU, unless it is asked for. */
const MOST: Record<RowName, number> = {
  muster: Infinity,
  reference: 20_000,
  plain: 20_000,
  three: 20_000,
  'three-clones': 500,
};
/** A software adapter takes half a minute over one frame of 500 at full detail, so it gets a smaller crowd as well. */
const SOFTWARE = {
  size: { width: 640, height: 360 },
  crowd: 30,
  mostForMuster: 20_000,
  mostAskedOfPeers: 500,
};

export function planRun(options: RenderBenchOptions, isSoftware: boolean): Plan {
  const { out, quality, frames, camera: cameras = CAMERA_NAMES } = options;
  const { size = isSoftware ? SOFTWARE.size : { width: 1920, height: 1080 } } = options;
  // The comparison's figures go on Muster's row.
  const asked = options.rows?.includes('reference') ? [...options.rows, 'muster'] : options.rows;
  const skipped: Omission[] = [];
  const cases = casesOf(options, isSoftware).map((each) => {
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

function casesOf({ scene: scenes, crowd: crowds }: RenderBenchOptions, isSoftware: boolean): Case[] {
  const usual = isSoftware ? [SOFTWARE.crowd, ...DEFAULT_CROWDS] : DEFAULT_CROWDS;
  return (scenes ?? (crowds ? (['field'] as const) : (['field', 'classic'] as const))).flatMap(
    (scene): Case[] =>
      (crowds ?? (scene === 'field' ? usual : [undefined])).map((crowd) => ({ scene, crowd })),
  );
}

function objectionTo(
  name: RowName,
  { scene, crowd = 0 }: Case,
  options: RenderBenchOptions,
  isSoftware: boolean,
): string | undefined {
  if (scene !== 'field' && name !== 'muster' && name !== 'plain') return 'It draws only the field.';
  if (name === 'muster' ? options.crowd : options.rows) return undefined;
  const forPeers = options.crowd ? SOFTWARE.mostAskedOfPeers : SOFTWARE.crowd;
  const onSoftware = name === 'muster' ? SOFTWARE.mostForMuster : forPeers;
  if (crowd <= (isSoftware ? onSoftware : MOST[name])) return undefined;
  const where = crowd <= MOST[name] ? ' on a software adapter' : '';
  return `It takes too long${where}. Ask for it with --crowd ${crowd} --rows ${name}.`;
}
