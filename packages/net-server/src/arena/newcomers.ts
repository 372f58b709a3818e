import { createHit } from '@muster/physics';
import {
  apart,
  GOLDEN_ANGLE,
  groundHeightAt,
  type Level,
  nearestTo,
  PLAYERS_AREA,
  type Point,
  type Point3,
  type SpawnArea,
  TAU,
  wrapAngle,
} from '@muster/shared';
import type { Arena, SpawnPoint } from './arena.ts';

/** Brighter than a crowd is likely to wear. */
const TINTS = [0x14e6ff, 0xa6ff1a, 0xff2ee6, 0x17171c, 0x2effb0, 0xffb3d9];
/** Spots are tried along a spiral from the area's middle, about this many metres apart. */
const SPACING = 1.1;
const SPOTS = 400;
/** Metres that a newcomer's capsule is lifted, to clear a slope. */
const LIFT = 0.2;
/** How far a newcomer looks for a wall, from how high, and in how many directions. */
const OUTLOOK = { metres: 10, height: 1.4, ways: 8 };
/** A share of the way from the camera's focus to its eye. */
const TOWARDS_CAMERA = 1 / 3;

const hit = createHit();
const way: Point3 = { x: 0, y: 0, z: 0 };

/** The one that the fewest wear. A model with no team-coloured parts is left as it is, or all of it would be dyed. */
export function chooseTint({ players, character }: Arena): number {
  if (character.hasTeamColors === false) return 0xffffff;
  const wearersOf = (tint: number): number => [...players].filter((player) => player.tint === tint).length;
  return TINTS.reduce((best, tint) => (wearersOf(tint) < wearersOf(best) ? tint : best));
}

/** A place for a newcomer, clear of props and players: in the area named `players`, or else where the camera starts. */
export function findSpawnPoint(arena: Arena): SpawnPoint {
  const { level } = arena.crowd;
  const own = level.spawnAreas.find(({ name }) => name === PLAYERS_AREA);
  const { vantage } = level;
  const middle = own ?? placeInView(level);
  const spot = findRoom(arena, middle, own);
  return { ...spot, yaw: findOutlook(arena, spot, vantage.yaw + Math.PI) };
}

function findRoom(arena: Arena, middle: Point, own: SpawnArea | undefined): Point3 {
  const { terrain } = arena.crowd.level;
  const spotAt = (x: number, z: number): Point3 => ({ x, y: groundHeightAt(terrain, x, z) + LIFT, z });
  let shared: Point3 | undefined;
  for (let index = 0; index < SPOTS; index++) {
    const distance = SPACING * Math.sqrt(index * 0.7);
    const x = middle.x + Math.sin(index * GOLDEN_ANGLE) * distance;
    const z = middle.z + Math.cos(index * GOLDEN_ANGLE) * distance;
    const spot = spotAt(x, z);
    if (!(own ? distance <= own.radius * 2 : isWalkable(arena, spot)) || !fits(arena, spot)) continue;
    if (![...arena.players].some(({ state }) => apart(state, spot) < SPACING)) return spot;
    shared ??= spot;
    // Players pass through each other, so a full area takes the rest at random.
    if (arena.crowd.random.next() < 0.2) shared = spot;
  }
  return shared ?? spotAt(middle.x, middle.z);
}

/** The wanted yaw, unless another has a longer view of what is near. */
function findOutlook({ physics }: Arena, { x, y, z }: Point3, wanted: number): number {
  function viewAlong(yaw: number): number {
    const delta = { x: Math.sin(yaw) * OUTLOOK.metres, y: 0, z: Math.cos(yaw) * OUTLOOK.metres };
    return physics.castRay({ x, y: y + OUTLOOK.height, z }, delta, 'camera', hit) ? hit.fraction : 1;
  }
  const yaws = Array.from({ length: OUTLOOK.ways }, (_, index) => wanted + (index * TAU) / OUTLOOK.ways);
  return wrapAngle(yaws.reduce((best, yaw) => (viewAlong(yaw) > viewAlong(best) ? yaw : best)));
}

/** The camera's focus if a spawn area holds it. Else a building may stand there, so it takes the area on this side. */
function placeInView({ spawnAreas, vantage: { focusX: x, focusZ: z, yaw, distance } }: Level): Point {
  const holds = (area: SpawnArea): boolean => apart({ x, z }, area) <= area.radius;
  if (spawnAreas.length === 0 || spawnAreas.some(holds)) return { x, z };
  const forward = distance * TOWARDS_CAMERA;
  return nearestTo({ x: x + Math.sin(yaw) * forward, z: z + Math.cos(yaw) * forward }, spawnAreas);
}

function isWalkable({ crowd, mover }: Arena, spot: Point): boolean {
  const isInArea = crowd.level.spawnAreas.some((area) => apart(spot, area) <= area.radius);
  return isInArea && crowd.obstacles.isClear(spot.x, spot.z, mover.settings.radius);
}

function fits({ physics, mover }: Arena, { x, y, z }: Point3): boolean {
  const { radius, halfHeight, centreY } = mover.standing;
  return !physics.depenetrateCapsule(
    { x, y: y + centreY, z },
    radius,
    halfHeight,
    mover.settings.channel,
    way,
  );
}
