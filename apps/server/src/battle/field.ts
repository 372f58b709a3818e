import { createHills, createLevel, createNoise, createTerrain, type Level, type Point, Random } from 'muster';
import { shareOut } from 'muster/server';
import { plantCountryside, ROAD_WIDTH } from '../countryside.ts';
import type { Stage } from '../scene.ts';
import { Scenery } from '../scenery.ts';
import { modelSolidsOf } from '../solids/model-solids.ts';
import { CAMP_DEPTH, pitchCamps } from './camps.ts';
import { type Column, createRoute, FRAY, musterOf, type Route } from './column.ts';

/** Where the armies stand and march. */
export interface Battlefield {
  readonly level: Level;
  readonly routes: readonly Route[];
  readonly startOf: (column: Column, serial: number) => Point;
}

/** Metres between the bodies of a company, between two lanes, and between one company and the next. */
export const INTERVAL = 1.1;
const LANE_GAP = 5;
const COMPANY_GAP = 11;
/** How much deeper a company stands in the fray than on the march. */
const FANNING = 2;
/** Metres from the front line: to the first halt, and to the first companies as the battle opens. */
const FIRST_HALT = 25;
const OPENING = 4;
/** About the metres by which the front line bends, and that are left around the armies. */
const BEND = 14;
const BORDER = 30;
const MOST_FILES = 12;
/** A column has at least this many companies, and the field about this many lanes for each of them. */
const LEAST_COMPANIES = 4;
const LANES_TO_DEPTH = 5;
const HILLS = { height: 5, breadth: 90 };
const TERRAIN_SPACING = 5;

export function companySizeFor(strength: number, most: number): number {
  return Math.max(1, Math.min(most, Math.floor(strength / LEAST_COMPANIES)));
}

/** Lanes side by side along X. In each, one army comes from -Z and the other from +Z. */
export function layOutField({ assets, random, population, clearance }: Stage): Battlefield {
  const files = Math.min(MOST_FILES, Math.max(1, Math.round(population ** 0.25)));
  const ranks = Math.ceil((files * 2) / 3);
  const companies = population / (files * ranks);
  const lanes = Math.max(
    1,
    Math.floor(Math.min(Math.sqrt((companies * LANES_TO_DEPTH) / 2), companies / 2 / LEAST_COMPANIES)),
  );
  const strengths = shareOut(population, Array<number>(lanes * 2).fill(1));
  const companySize = companySizeFor(Math.min(...strengths), files * ranks);
  const spacing = clearance * 2 + INTERVAL;
  const laneWidth = files * spacing + LANE_GAP;
  const stride = ranks * spacing + COMPANY_GAP;
  const seed = Math.floor(random.next() * 2 ** 32);
  const noise = createNoise(seed);
  const lineAt = (x: number): number => (noise(x / 70, 0.5) - noise(0, 0.5)) * BEND;
  const laneX = (lane: number): number => (lane - (lanes - 1) / 2) * laneWidth;

  const routes = strengths.map((strength, index) => {
    const [x, team] = [laneX(index >> 1), index & 1];
    const muster = musterOf(strength, companySize);
    return createRoute({ team, strength, companySize, yaw: team * Math.PI }, (station, slot) => {
      const [file, rank] = [(slot % files) - (files - 1) / 2, Math.floor(slot / files)];
      const towardsRear = team * 2 - 1;
      if (station === FRAY) {
        // A charge fans out, so that the front has no gaps and its fighters have room.
        const behind = (rank - (ranks - 1) / 2) * spacing * FANNING;
        return { x: x + ((file + towardsRear / 4) * laneWidth) / files, z: lineAt(x) + towardsRear * behind };
      }
      const ranksBack = station > muster ? ranks + 2 + (rank % 2) : rank;
      const behind = FIRST_HALT + (Math.min(station, muster) - 1) * stride + ranksBack * spacing;
      return { x: x + file * spacing, z: lineAt(x) + towardsRear * behind };
    });
  });

  const rear = FIRST_HALT + Math.max(...routes.map(({ muster }) => muster)) * stride + BEND * 2;
  const flank = (lanes * laneWidth) / 2;
  const size = Math.ceil(2 * (Math.max(rear, flank) + BORDER));
  const terrain = createTerrain(size, TERRAIN_SPACING, createHills({ seed, ...HILLS }));
  const scenery = new Scenery(terrain, assets, new Random(seed));
  const middles = Array.from({ length: lanes }, (_, lane) => laneX(lane));
  pitchCamps(scenery, middles, rear);
  trample(
    scenery,
    middles.map((x) => ({ x, z: lineAt(x) })),
    laneWidth,
    rear,
    size,
  );
  plantCountryside(scenery, size, { x: 0, z: rear });
  plantWoods(scenery, size, flank, rear);

  const level = createLevel({
    size,
    terrain,
    props: scenery.props,
    modelSolids: modelSolidsOf(assets),
    paths: scenery.paths,
    spawnAreas: [-1, 1].map((side) => ({ name: 'army', x: 0, z: (side * rear) / 2, radius: rear / 2 })),
    vantage: { focusX: 0, focusZ: 0, yaw: 2.25, pitch: -0.21, distance: 46 },
  });

  /** The first companies are a few strides apart, and the others are on the march. */
  function startOf(column: Column, serial: number): Point {
    const { team, muster } = column.route;
    const company = column.companyOf(serial);
    const isWhole = (company + 1) * companySize <= column.route.strength;
    const { x, z } = column.postOf(isWhole ? Math.max(company, 1) : muster, serial);
    const lag = company === 0 ? OPENING - FIRST_HALT : isWhole ? stride * 0.7 : 0;
    return { x, z: z + (team * 2 - 1) * lag };
  }
  return { level, routes, startOf };
}

/** The front is churned to mud, each lane is worn, and a road crosses the field each way. */
function trample(
  scenery: Scenery,
  fronts: readonly Point[],
  laneWidth: number,
  rear: number,
  size: number,
): void {
  scenery.lay('dirt', fronts, { width: FIRST_HALT * 1.7, cover: 0.45 });
  scenery.lay('dirt', fronts, { width: FIRST_HALT * 0.7, cover: 0.75 });
  for (const { x } of fronts) {
    scenery.lay(
      'dirt',
      [-rear, rear].map((z) => ({ x, z })),
      { width: (laneWidth - LANE_GAP) * 0.8, cover: 0.25 },
    );
  }
  const ends = [-size / 2, size / 2];
  scenery.lay(
    'dirt',
    ends.map((x) => ({ x, z: rear })),
    { width: ROAD_WIDTH },
  );
  scenery.lay(
    'dirt',
    ends.map((z) => ({ x: 0, z })),
    { width: ROAD_WIDTH },
  );
}

/** Wherever the armies do not march or camp, and off the roads. */
function plantWoods(scenery: Scenery, size: number, flank: number, rear: number): void {
  const { random } = scenery;
  const thickness = createNoise(Math.floor(random.next() * 2 ** 32));
  for (let tries = size * 4; tries > 0; tries--) {
    const [x, z] = [random.between(-0.49, 0.49) * size, random.between(-0.49, 0.49) * size];
    const isAside = Math.abs(x) > flank + 8 || Math.abs(z) > rear + CAMP_DEPTH;
    const isOnRoad = Math.min(Math.abs(x), Math.abs(z - rear)) < ROAD_WIDTH;
    if (!isAside || isOnRoad || thickness(x / 30, z / 30) < 0) continue;
    scenery.plantTree({ x, z }, thickness(z / 50, x / 50) > 0.2 ? 'conifer' : 'tree', 1.25);
  }
}
