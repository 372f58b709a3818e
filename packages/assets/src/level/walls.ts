import { type Wall, wallBetween } from '@muster/shared';
import simplify from 'simplify-js';
import { metresAt, STEP_X, STEP_Z } from './grid.ts';
import { ALL_WAYS, type Surface } from './surface.ts';

/** How far a wall may stray from the cells' edges, in cells. A slanting face's own steps are up to one. */
export const WALL_TOLERANCE = 1.2;

/** In cells. `y` is along Z, as the simplifier names it. */
interface Point {
  readonly x: number;
  readonly y: number;
}

/** Lines along the surface's boundary, and along the drops within it. */
export function traceWalls(surface: Surface): Wall[] {
  const { grid, exits } = surface;
  const untraced = exits.map((ways) => (ways === 0 ? 0 : ways ^ ALL_WAYS));
  const walls: Wall[] = [];
  for (let column = 0; column < untraced.length; column++) {
    for (let way = 0; untraced[column] !== 0; way++) {
      if (!(untraced[column] & (1 << way))) continue;
      const corners = straighten(traceOutline(surface, untraced, column, way));
      const places = corners.map(({ x, y }) => [metresAt(grid, x), metresAt(grid, y)] as const);
      // A post too thin to have sides is one line, there and back.
      const count = places.length === 3 ? 1 : places.length - 1;
      for (let at = 0; at < count; at++) walls.push(wallBetween(...places[at], ...places[at + 1], 0));
    }
  }
  return walls;
}

/** Keeps a hand on the wall until it is back where it began. */
function traceOutline(
  { grid: { side }, exits }: Surface,
  untraced: Uint8Array,
  start: number,
  startWay: number,
): Point[] {
  const points: Point[] = [];
  let [column, way] = [start, startWay];
  do {
    const next = (way + 1) % 4;
    if (exits[column] & (1 << way)) {
      column += STEP_X[way] + STEP_Z[way] * side;
      way = (way + 3) % 4;
      continue;
    }
    untraced[column] &= ~(1 << way);
    points.push({
      x: (column % side) + (STEP_X[way] + STEP_X[next]) / 2,
      y: Math.floor(column / side) + (STEP_Z[way] + STEP_Z[next]) / 2,
    });
    way = next;
  } while (column !== start || way !== startWay);
  return points;
}

/** Cuts the loop at its two furthest points, which are true corners. The result ends as it begins. */
function straighten(outline: readonly Point[]): Point[] {
  const first = furthestFrom(outline, outline[0]);
  const loop = [...outline.slice(first), ...outline.slice(0, first + 1)];
  const middle = furthestFrom(loop, loop[0]);
  const [out, back] = [loop.slice(0, middle + 1), loop.slice(middle)].map((half) =>
    simplify(half, WALL_TOLERANCE, true),
  );
  return [...out, ...back.slice(1)];
}

function furthestFrom(points: readonly Point[], { x, y }: Point): number {
  const distances = points.map((point) => Math.hypot(point.x - x, point.y - y));
  return distances.indexOf(distances.reduce((most, distance) => Math.max(most, distance)));
}
