import type { Point, Random } from 'muster';

/** Square metres of level for each character. */
const AREA_EACH = 16;
/** The side of the castle's plot, and the least of a quarter's, from the middle of one street to the next. */
export const CASTLE_PLOT = 68;
const LEAST_PLOT = 52;
const LEAST_SIZE = 180;
/** Two in every square of this many quarters a side are crags. */
const CRAG_PERIOD = 5;

export type QuarterKind = 'court' | 'ring' | 'market' | 'green' | 'crag';

export interface Plot extends Point {
  /** Metres along X and Z. Those in line with the castle are as wide as it is. */
  readonly width: number;
  readonly depth: number;
}

export interface Quarter extends Plot {
  readonly kind: QuarterKind | 'castle';
}

export interface TownPlan {
  readonly size: number;
  /** The side of a plot that is not in line with the castle. */
  readonly pitch: number;
  /** Line by line, so that those near in the list are near on the ground. */
  readonly quarters: readonly Quarter[];
}

const USUAL_KINDS: readonly QuarterKind[] = ['court', 'court', 'court', 'ring', 'ring', 'market', 'green'];
/** By line and column, from -Z and -X. A market lies before the front gate, where the camera starts. */
const HEART: readonly (readonly Quarter['kind'][])[] = [
  ['crag', 'court', 'ring'],
  ['court', 'castle', 'market'],
  ['ring', 'market', 'green'],
];

/** Rings of square quarters around the castle, as many as the crowd needs. */
export function planTown(population: number, random: Random): TownPlan {
  const size = Math.max(LEAST_SIZE, Math.round(Math.sqrt(population * AREA_EACH)));
  const rings = Math.floor((size - CASTLE_PLOT) / 2 / LEAST_PLOT);
  const pitch = (size - CASTLE_PLOT) / 2 / rings;
  const lines = Array.from({ length: rings * 2 + 1 }, (_, index) => index - rings);
  const centreOf = (line: number): number => line * pitch + (Math.sign(line) * (CASTLE_PLOT - pitch)) / 2;
  const sideOf = (line: number): number => (line === 0 ? CASTLE_PLOT : pitch);

  function kindAt(column: number, line: number): Quarter['kind'] {
    if (Math.max(Math.abs(column), Math.abs(line)) <= 1) return HEART[line + 1][column + 1];
    const isCrag = (column + 1) % CRAG_PERIOD === 0 && (line + 1) % CRAG_PERIOD === 0;
    const isOtherCrag = (column - 2) % CRAG_PERIOD === 0 && (line - 2) % CRAG_PERIOD === 0;
    return isCrag || isOtherCrag ? 'crag' : random.pick(USUAL_KINDS);
  }

  const quarters = lines.flatMap((line) =>
    lines.map((column) => ({
      kind: kindAt(column, line),
      x: centreOf(column),
      z: centreOf(line),
      width: sideOf(column),
      depth: sideOf(line),
    })),
  );
  return { size, pitch, quarters };
}
