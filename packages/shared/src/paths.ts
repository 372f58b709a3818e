import { InputError } from './input-error.ts';
import { counted, printable } from './text.ts';

/** Each covers those before it. `shade` only darkens, as under a wood or along a wall. */
export const SURFACES = ['field', 'crop', 'dirt', 'cobbles', 'shade'] as const;
export type Surface = (typeof SURFACES)[number];

/** Ground that is not grass. It is only seen: people walk on it as they do anywhere. */
export interface Path {
  readonly surface: Surface;
  /** X and Z, in metres. They may lie beyond the level's edge. */
  readonly points: readonly (readonly [x: number, z: number])[];
  /** In metres, for a line with round ends, or a disc if it has one point. Without it, the points outline an area. */
  readonly width?: number;
  /** Up to 1, the default. Less leaves it patchy: at 0.5, about half is bare. */
  readonly cover?: number;
}

const PATH_LIMITS = {
  points: 100_000,
  /** Metres from the origin, along X or Z. */
  reach: 4000,
  width: 200,
  /** Of lines and outlines together, in sides of the square that holds every path. */
  length: 400,
  /** How many times over they may cover that square. An area counts as its bounding box. */
  layers: 16,
} as const;

/** A square smaller than this many metres a side counts as this large. */
const LEAST_SQUARE = 200;

/** The side of the square about the origin that holds every path. */
export function extentOfPaths(paths: readonly Path[]): number {
  let reach = 0;
  for (const { points, width = 0 } of paths) {
    for (const [x, z] of points) reach = Math.max(reach, Math.abs(x) + width / 2, Math.abs(z) + width / 2);
  }
  return reach * 2;
}

/** The limits keep a page from waiting long for its ground to be painted. */
export function checkPaths(paths: readonly Path[]): void {
  const pointCount = paths.reduce((sum, { points }) => sum + (points?.length ?? 0), 0);
  if (pointCount > PATH_LIMITS.points) {
    throw new InputError(
      `The paths have ${counted(pointCount, 'point')}, and the limit is ${PATH_LIMITS.points}.`,
    );
  }
  for (const [index, path] of paths.entries()) {
    const fault = faultOf(path);
    if (fault) throw new InputError(printable(`Path ${index} ${fault}.`));
  }
  const side = Math.max(extentOfPaths(paths), LEAST_SQUARE);
  const sides = paths.reduce((sum, path) => sum + lengthOf(path), 0) / side;
  if (sides > PATH_LIMITS.length) {
    throw new InputError(
      `The paths would cross their ground ${Math.ceil(sides)} times, and the limit is ${PATH_LIMITS.length}.`,
    );
  }
  const layers = paths.reduce((sum, path) => sum + areaOf(path), 0) / side ** 2;
  if (layers > PATH_LIMITS.layers) {
    throw new InputError(
      `The paths would cover their ground ${Math.ceil(layers)} times, and the limit is ${PATH_LIMITS.layers}.`,
    );
  }
}

function faultOf({ surface, points, width, cover = 1 }: Path): string | undefined {
  if (!SURFACES.includes(surface))
    return `has the surface "${surface}", which is not one of ${SURFACES.join(', ')}`;
  if (width !== undefined && !(width > 0 && width <= PATH_LIMITS.width)) {
    return `must be over 0 and up to ${PATH_LIMITS.width} m wide, not ${width}`;
  }
  if (!(cover > 0 && cover <= 1)) return `must have a cover over 0 and up to 1, not ${cover}`;
  if (!(points?.length >= (width === undefined ? 3 : 1))) {
    return width === undefined ? 'needs a width, or 3 points to outline an area' : 'needs a point';
  }
  const stray = points.findIndex(
    (point) => ![0, 1].every((axis) => Math.abs(point?.[axis]) <= PATH_LIMITS.reach),
  );
  return stray < 0
    ? undefined
    : `needs its point ${stray} to be an [x, z] within ${PATH_LIMITS.reach} m of the origin`;
}

function lengthOf({ points, width }: Path): number {
  return points.reduce((sum, [x, z], index) => {
    const before = points.at(index === 0 && width !== undefined ? 0 : index - 1)!;
    return sum + Math.hypot(x - before[0], z - before[1]);
  }, 0);
}

function areaOf(path: Path): number {
  const { points, width } = path;
  if (width !== undefined) return (lengthOf(path) + width * points.length) * width;
  const spanOf = (axis: 0 | 1): number =>
    points.reduce((most, point) => Math.max(most, point[axis]), -Infinity) -
    points.reduce((least, point) => Math.min(least, point[axis]), Infinity);
  return spanOf(0) * spanOf(1);
}
