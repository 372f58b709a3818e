import type { Level, Point, SpawnArea } from 'muster';
import { shareOut } from 'muster/server';
import { apart, areaOf, flatLength } from '../maths.ts';
import type { Stage } from '../scene.ts';
import { createRoute, FRAY, musterOf } from './column.ts';
import { type Battlefield, companySizeFor, INTERVAL } from './field.ts';

/** The spots wanted for each soldier. The spare ones part the companies. */
const SPOTS_EACH = 4;
/** The share of each army's half, next to the front line, that is left for the fray. */
const NO_MANS_LAND = 0.35;

/** One lane across a user's level: its spawn areas are cut into bands, and a company is a band's worth. */
export function surveyField(level: Level, { population, clearance }: Stage): Battlefield {
  const spots = findSpots(level.spawnAreas, population * SPOTS_EACH + 1, clearance);
  const spreadOf = (axis: keyof Point): number =>
    spots.reduce((most, spot) => Math.max(most, spot[axis]), -Infinity) -
    spots.reduce((least, spot) => Math.min(least, spot[axis]), Infinity);
  const [along, across] = spreadOf('x') > spreadOf('z') * 1.2 ? (['x', 'z'] as const) : (['z', 'x'] as const);
  spots.sort((a, b) => a[along] - b[along]);
  const middle = spots.length >> 1;
  const halves = [spots.slice(0, middle + 1).reverse(), spots.slice(middle)];

  const routes = shareOut(population, [1, 1]).map((strength, team) => {
    const companySize = companySizeFor(strength, Infinity);
    const half = halves[team];
    const stations = musterOf(strength, companySize) + 1;
    const open = Math.min(half.length * NO_MANS_LAND, Math.max(0, half.length - stations * companySize));
    const bands = Array.from({ length: stations + 1 }, (_, station) => {
      const start =
        station === FRAY ? 0 : Math.floor(open + ((half.length - open) * (station - 1)) / stations);
      // In the same order at every station, so that a company's paths do not cross.
      return half.slice(start, start + companySize).sort((a, b) => a[across] - b[across]);
    });
    const yaw = (along === 'x' ? Math.PI / 2 : 0) + team * Math.PI;
    return createRoute(
      { team, strength, companySize, yaw },
      (station, slot) => bands[station][slot % bands[station].length],
    );
  });

  return {
    level,
    routes,
    startOf: (column, serial) => column.postOf(column.companyOf(serial), serial),
  };
}

/** About `count` spots on a lattice, in the areas around the middle of them all. It is finer where they are small. */
function findSpots(areas: readonly SpawnArea[], count: number, clearance: number): Point[] {
  const total = areas.reduce((sum, area) => sum + areaOf(area), 0);
  const meanOf = (axis: keyof Point): number =>
    areas.reduce((sum, area) => sum + area[axis] * areaOf(area), 0) / total;
  const middle = { x: meanOf('x'), z: meanOf('z') };
  const spacing = Math.min(clearance * 2 + INTERVAL, Math.max(clearance * 3, Math.sqrt(total / count)));
  const spots: Point[] = [];
  for (const area of areas.toSorted((a, b) => apart(middle, a) - apart(middle, b))) {
    if (spots.length >= count) break;
    const radius = Math.min(area.radius, spacing * Math.sqrt(count));
    const reach = Math.floor(radius / spacing);
    for (let line = -reach; line <= reach; line++) {
      for (let column = -reach; column <= reach; column++) {
        if (flatLength(column, line) * spacing > radius) continue;
        spots.push({ x: area.x + column * spacing, z: area.z + line * spacing });
      }
    }
  }
  return spots;
}
