import { createHills, createNoise, createTerrain, type Random, type Terrain } from 'muster';
import { flatLength, roundTo, smoothstep } from '../maths.ts';
import { CASTLE_PLOT, type TownPlan } from './plan.ts';
import { distanceFromYard, YARD } from './yard.ts';

const SPACING = 3;
/** Gentle enough for a house's foundation, in metres. */
const HILLS = { height: 3.2, breadth: 75 };
const MOUND_HEIGHT = 2;
/** Metres from the yard. The ground is level for as far as a cell's diagonal, and rolls again by the second. */
const LEVELLING = { from: SPACING * Math.SQRT2, to: 13 };
/** Metres. The `core` is walled off too, or someone might be put on a ledge with no way down. */
export const CRAG = { radius: 13, core: 9, height: 12 };

/** Rolling ground, with a level mound for the castle, a level yard, and a crag in each quarter of that kind. */
export function shapeTerrain({ size, quarters }: TownPlan, random: Random): Terrain {
  const seed = Math.floor(random.next() * 2 ** 32);
  const hills = createHills({ seed, ...HILLS });
  const roughness = createNoise(seed);
  const crags = quarters.filter(({ kind }) => kind === 'crag');
  const mound = hills(0, 0) + MOUND_HEIGHT;

  function rollingAt(x: number, z: number): number {
    const offMound = smoothstep(CASTLE_PLOT * 0.45, CASTLE_PLOT * 1.3, Math.max(Math.abs(x), Math.abs(z)));
    return mound + (hills(x, z) - mound) * offMound;
  }
  // A prop's height is rounded, and the yard's blocks should be as tall as they are said to be.
  const yard = roundTo(rollingAt(YARD.x, YARD.z + YARD.depth / 2), 1 / 16);

  return createTerrain(size, SPACING, (x, z) => {
    const offYard = smoothstep(LEVELLING.from, LEVELLING.to, distanceFromYard(x, z));
    const ground = yard + (rollingAt(x, z) - yard) * offYard;
    const crag = crags.find(
      (each) => Math.abs(each.x - x) < CRAG.radius && Math.abs(each.z - z) < CRAG.radius,
    );
    if (!crag) return ground;
    const rise = Math.max(0, 1 - (flatLength(x - crag.x, z - crag.z) / CRAG.radius) ** 2);
    // Cliffs, under a top that is level enough for grass.
    const profile = smoothstep(-0.25, 0.7 + 0.25 * roughness(z / 4, x / 4), rise) * Math.min(rise * 5, 1);
    return ground + CRAG.height * profile * (1 + 0.22 * roughness(x / 6, z / 6));
  });
}
