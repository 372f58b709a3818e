import type { Disc, Random } from 'muster';
import { apart, areaOf } from './maths.ts';

const MOST = 12;

/** The area nearest to `home`, then the others within `range` metres. Of many, it draws a few, by their size. */
export function areasNear<Area extends Disc>(
  home: Disc,
  areas: readonly Area[],
  range: number,
  random: Random,
): Area[] {
  const nearest = areas.reduce((best, area) => (apart(home, area) < apart(home, best) ? area : best));
  const others = areas
    .filter((area) => area !== nearest && apart(home, area) <= range)
    .map((area) => ({ area, turn: -Math.log(1 - random.next()) / areaOf(area) }))
    .toSorted((a, b) => a.turn - b.turn);
  return [nearest, ...others.slice(0, MOST - 1).map(({ area }) => area)];
}
