import type { Point } from 'muster';
import type { Scenery } from '../scenery.ts';
import { CASTLE_PLOT, type TownPlan } from './plan.ts';

/** Metres. */
const WIDTH = { paved: 7.5, dirt: 6, shoulder: 1.6 };
const WANDER = { step: 18, reach: 0.8 };
/** From the castle, every so many streets one is paved. */
const PAVED_PERIOD = 3;

/** Where two of the castle's own streets cross. They go on into the country. */
export const CROSSROADS: Point = { x: CASTLE_PLOT / 2, z: CASTLE_PLOT / 2 };

/** Between the quarters, and round the town's edge. */
export function layStreets(scenery: Scenery, { size, pitch }: TownPlan): void {
  const count = Math.round((size - CASTLE_PLOT) / 2 / pitch);
  const end = size / 2 - 1;
  const steps = Math.ceil(size / WANDER.step);
  for (let street = 0; street <= count; street++) {
    const isPaved = street % PAVED_PERIOD === 0 && street < count;
    for (const [side, isAlongX] of [-1, 1].flatMap((each) => [
      [each, true] as const,
      [each, false] as const,
    ])) {
      const at = (along: number, aside = 0): Point => {
        const across = side * Math.min(CASTLE_PLOT / 2 + street * pitch, end) + aside;
        return isAlongX ? { x: along, z: across } : { x: across, z: along };
      };
      const points = Array.from({ length: steps + 1 }, (_, step) =>
        at(((2 * step) / steps - 1) * end, scenery.random.between(-WANDER.reach, WANDER.reach)),
      );
      scenery.lay('dirt', points, { width: isPaved ? WIDTH.paved + WIDTH.shoulder : WIDTH.dirt });
      if (isPaved) scenery.lay('cobbles', [at(4 - end), at(end - 4)], { width: WIDTH.paved - 1 });
    }
  }
}
