import {
  type Asset,
  defineComponent,
  Elevation,
  type Entity,
  ModelRenderer,
  Motion,
  type Point,
  rowOf,
  TICKS_PER_SECOND,
  Transform,
} from 'muster';
import {
  type Behaviour,
  createDestination,
  type Crowd,
  type Destination,
  distanceTo,
  face,
  findNeighbours,
  goVia,
  perform,
  releaseDestination,
  runSpeedOf,
  stop,
  wakeAfter,
} from 'muster/server';
import type { GroundFinder } from './rally-ground.ts';
import { TEAM_COLORS } from './teams.ts';

/** Places that are this far round from each other never line up. */
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
export const MAX_RALLIES = 8;
export const MAX_RALLIED = 120;
export const RALLY_SECONDS = 20;
/** The call carries further, in metres, until enough have heard it. */
const RANGES = [4, 7, 12, 20, 35, 60];
/** However fast the clicks come, rallies start this many ticks apart. */
const START_TICKS = 4;
/** The metres that each of the gathered has around its body. */
const ELBOW_ROOM = 0.35;
/** Each takes the nearest of this many innermost free spots, and so stays on the side that it comes from. */
const CHOICES = 16;
const CHEER_CHANCE = 0.3;

/** While a character has this, its scene leaves it alone. It is woken when the rally ends. */
export const Rallied = defineComponent('rallied', { banner: { type: 'i32' } });

interface Rally {
  readonly banner: Entity;
  readonly destination: Destination;
  readonly members: readonly Entity[];
  ticksLeft: number;
}

interface SavedRallies {
  readonly calls: readonly Point[];
  readonly rallies: readonly (Omit<Rally, 'destination'> & Point)[];
  readonly ticksToWait: number;
}

const heard = new Int32Array(MAX_RALLIED * 16);

export function isRallied({ world }: Crowd, row: number): boolean {
  return world.has(world.entities[row], Rallied);
}

/** Its scene must then wake it, or give it an order. */
export function leaveRally({ world }: Crowd, row: number): void {
  world.remove(world.entities[row], Rallied);
}

/** The `rally` command plants a banner, and calls the nearest character's team to it for a while. */
export function createRallies(bannerAsset: Asset, findGround: GroundFinder): Behaviour {
  const calls: Point[] = [];
  const rallies: Rally[] = [];
  let ticksToWait = 0;

  return {
    name: 'rallies',
    component: Rallied,
    save: (): SavedRallies => ({
      calls,
      rallies: rallies.map(({ destination: { x, z }, ...rally }) => ({ ...rally, x, z })),
      ticksToWait,
    }),
    restore(crowd, saved: SavedRallies) {
      calls.push(...saved.calls);
      for (const { x, z, ...rally } of saved.rallies) {
        rallies.push({ ...rally, destination: createDestination(crowd, x, z) });
      }
      ticksToWait = saved.ticksToWait;
    },
    onCommand(_crowd, command) {
      if (command.name === 'rally' && calls.push(command) > MAX_RALLIES) calls.shift();
    },
    onTick(crowd) {
      for (const rally of rallies) rally.ticksLeft--;
      if (rallies.length > 0 && rallies[0].ticksLeft <= 0) endRally(crowd, rallies.shift()!);
      if (ticksToWait > 0) ticksToWait--;
      if (ticksToWait > 0 || calls.length === 0) return;
      if (rallies.length === MAX_RALLIES) endRally(crowd, rallies.shift()!);
      rallies.push(startRally(crowd, findGround(crowd, calls.shift()!), bannerAsset));
      ticksToWait = START_TICKS;
    },
    onOrderEnd(crowd, row) {
      const { x, z } = crowd.transforms;
      const banner = rowOf(crowd.world.columns(Rallied).banner[row]);
      face(crowd, row, Math.atan2(x[banner] - x[row], z[banner] - z[row]));
      if (crowd.random.next() < CHEER_CHANCE) perform(crowd, row, 'attack');
    },
  };
}

function startRally(crowd: Crowd, { x, z }: Point, asset: Asset): Rally {
  const { world, random } = crowd;
  const destination = createDestination(crowd, x, z);
  const rows = findHearers(crowd, destination);
  const tint = rows.length > 0 ? crowd.models.tint[rows[0]] : TEAM_COLORS[0];

  const banner = world.spawn();
  world.add(banner, Transform, { x: destination.x, z: destination.z, yaw: random.between(-0.5, 0.5) });
  world.add(banner, Motion);
  world.add(banner, Elevation);
  world.add(banner, ModelRenderer, { asset: asset.index, tint });

  const spots = spotsAround(crowd, destination, rows.length);
  const members = rows.slice(0, spots.length).map((row) => {
    const distances = spots.slice(0, CHOICES).map((spot) => distanceTo(crowd, row, spot.x, spot.z));
    const [spot] = spots.splice(distances.indexOf(Math.min(...distances)), 1);
    world.add(world.entities[row], Rallied, { banner });
    goVia(crowd, row, destination, runSpeedOf(crowd, row) * random.between(0.9, 1.1), spot.x, spot.z);
    return world.entities[row];
  });
  return { banner, destination, members, ticksLeft: RALLY_SECONDS * TICKS_PER_SECOND };
}

function endRally(crowd: Crowd, { banner, destination, members }: Rally): void {
  const { world, random } = crowd;
  for (const entity of members) {
    const row = rowOf(entity);
    if (!world.has(entity, Rallied) || world.columns(Rallied).banner[row] !== banner) continue;
    leaveRally(crowd, row);
    stop(crowd, row);
    // The outermost leave first.
    wakeAfter(crowd, row, random.next() + 4 / (1 + distanceTo(crowd, row, destination.x, destination.z) / 2));
  }
  releaseDestination(crowd, destination);
  world.despawn(banner);
}

/** Nearest first, and all of the nearest one's team. */
function findHearers(crowd: Crowd, { x, z }: Point): number[] {
  let rows: number[] = [];
  for (const range of RANGES) {
    const all = [...heard.subarray(0, findNeighbours(crowd, x, z, range, heard))];
    all.sort((a, b) => distanceTo(crowd, a, x, z) - distanceTo(crowd, b, x, z));
    rows = all.filter((row) => crowd.agents.team[row] === crowd.agents.team[all[0]]);
    if (rows.length >= MAX_RALLIED) break;
  }
  return rows.slice(0, MAX_RALLIED);
}

/** Up to `count` spots with a view of the centre, on a sunflower's spiral, innermost first. */
function spotsAround({ obstacles }: Crowd, centre: Point, count: number): Point[] {
  const { clearance } = obstacles;
  const spots: Point[] = [];
  for (let seed = 4; spots.length < count && seed < count * 8; seed++) {
    const distance = (clearance + ELBOW_ROOM) * 1.15 * Math.sqrt(seed);
    const x = centre.x + Math.sin(seed * GOLDEN_ANGLE) * distance;
    const z = centre.z + Math.cos(seed * GOLDEN_ANGLE) * distance;
    const isFree =
      obstacles.isClear(x, z, clearance) && obstacles.isLineClear(centre.x, centre.z, x, z, clearance / 2);
    if (isFree) spots.push({ x, z });
  }
  return spots;
}
