import {
  Animator,
  type Asset,
  type Disc,
  Elevation,
  type Entity,
  ModelRenderer,
  Motion,
  PHASE_STEP,
  type Point,
  roundTo,
  type Row,
  rowOf,
  TAU,
  TICKS_PER_SECOND,
  Transform,
  type ValuesOf,
  Variety,
  wrapAngle,
} from '@muster/shared';
import { Agent, ORDER, WAY } from './agent.ts';
import { checkCharacter, type Crowd, wallRadiusOf } from './crowd.ts';
import { abandonCrossing } from './links/release.ts';
import { requestRoute } from './navigation/waiting.ts';
import { vacatePlace } from './neighbour-grid.ts';
import { checkPlace } from './queries.ts';

/** What `spawnCharacter` takes. */
export interface CharacterOptions {
  /** Of kind `animated`. */
  readonly asset: Asset;
  /** A place inside a wall is moved out of it. */
  readonly x: number;
  readonly z: number;
  /** Default 0, which faces +Z. */
  readonly yaw?: number;
  /** 0xRRGGBB in sRGB. Default white. */
  readonly tint?: number;
  /** 0xRRGGBB, over its whole body. Default 0x808080, which changes nothing. */
  readonly shade?: number;
  /** How far its look may stray from those and from its scale, or `false` for not at all. Default: the crowd's. */
  readonly variety?: ValuesOf<typeof Variety> | false;
  /** Of its body, from 0.05 to 1.5 m. Default 0.25. */
  readonly radius?: number;
  /** From 0 to 30, for neighbour queries. Default 0. */
  readonly team?: number;
}

const SPOT_TRIES = 8;
const LONGEST_SLEEP = 1e8;

const spot = { x: 0, z: 0 };

/** Adds a character, standing idle. */
export function spawnCharacter(crowd: Crowd, options: CharacterOptions): Entity {
  const { asset, x, z, yaw = 0, tint, shade, radius, team, variety = crowd.variety } = options;
  if (asset?.kind !== 'animated' || crowd.assets[asset.index]?.name !== asset.name) {
    throw new Error(`A character needs one of the crowd's animated assets, not "${asset?.name}"`);
  }
  const { world } = crowd;
  const entity = world.spawn();
  try {
    world.add(entity, Transform, { x, z, yaw: wrapAngle(yaw) });
    world.add(entity, Motion);
    world.add(entity, Elevation);
    world.add(entity, Agent, { radius, team, facingX: Math.sin(yaw), facingZ: Math.cos(yaw) });
    world.add(entity, ModelRenderer, { asset: asset.index, tint, shade });
    if (variety) world.add(entity, Variety, variety);
    // A random phase keeps the crowd from breathing in unison.
    const phase = roundTo(crowd.random.next(), PHASE_STEP);
    world.add(entity, Animator, { clip: crowd.gaits[asset.index].idleClip, phase });
    teleport(crowd, rowOf(entity), x, z);
  } catch (error) {
    world.despawn(entity);
    throw error;
  }
  return entity;
}

/** Removes a character at once. Whoever follows or flees it is told that it is `lost`. */
export function despawn(crowd: Crowd, row: Row): void {
  checkCharacter(crowd, row);
  crowd.world.despawn(crowd.world.entities[row]);
}

/** Puts a character at a point, or the nearest where it fits. It keeps its orders. */
export function teleport(crowd: Crowd, row: Row, x: number, z: number): void {
  checkCharacter(crowd, row);
  const { transforms, agents, neighbours } = crowd;
  const place = clearSpotNear(crowd, x, z, wallRadiusOf(crowd, row));
  if (agents.isCrossing[row] === 1) abandonCrossing(crowd, row);
  transforms.x[row] = place.x;
  transforms.z[row] = place.z;
  forgetWalls(crowd, row);
  vacatePlace(neighbours, row);
  neighbours.unsorted++;
  if (agents.order[row] === ORDER.none) return;
  agents.way[row] = WAY.unknown;
  requestRoute(crowd, row);
}

/** Makes it look for walls at its next step. */
export function forgetWalls({ agents }: Crowd, row: number): void {
  if (agents.isCrossing[row] === 1) return;
  agents.wallGap[row] = agents.wallX[row] = agents.wallZ[row] = 0;
}

/** A random place in an area where a disc touches no wall. Its radius defaults to the crowd's clearance. */
export function pickSpot(crowd: Crowd, area: Disc, radius: number = crowd.obstacles.clearance): Point {
  if (!Number.isFinite(area?.x + area?.z + area?.radius)) {
    throw new RangeError(`An area needs a finite x, z and radius, not ${JSON.stringify(area)}`);
  }
  if (!(radius >= 0)) throw new RangeError(`A radius must be 0 m or more, not ${radius}`);
  const { random, obstacles } = crowd;
  for (let tries = 0; tries < SPOT_TRIES; tries++) {
    const distance = Math.sqrt(random.next()) * area.radius;
    const bearing = random.between(0, TAU);
    spot.x = area.x + Math.sin(bearing) * distance;
    spot.z = area.z + Math.cos(bearing) * distance;
    if (obstacles.isClear(spot.x, spot.z, radius)) return { ...spot };
  }
  return { ...clearSpotNear(crowd, spot.x, spot.z, radius) };
}

/** The next call overwrites the result. */
export function clearSpotNear({ obstacles }: Crowd, x: number, z: number, radius: number): Point {
  checkPlace(x, z);
  spot.x = x;
  spot.z = z;
  if (!obstacles.findClearSpot(spot, radius))
    throw new RangeError(`There is no room anywhere near ${x}, ${z}`);
  return spot;
}

/** Others walk through a character that is not solid, such as one that has fallen, and queries miss it. */
export function setSolid(crowd: Crowd, row: Row, isSolid: boolean): void {
  checkCharacter(crowd, row);
  crowd.agents.solid[row] = Number(isSolid);
}

/** Calls the character's `onWake` hooks in `seconds`, and no sooner than the next tick. It replaces an earlier call. */
export function wakeAfter(crowd: Crowd, row: Row, seconds: number): void {
  checkCharacter(crowd, row);
  if (!(seconds < LONGEST_SLEEP))
    throw new RangeError(`A sleep must be under ${LONGEST_SLEEP} s, not ${seconds}`);
  crowd.agents.sleepTicks[row] = Math.max(1, Math.round(seconds * TICKS_PER_SECOND));
}
