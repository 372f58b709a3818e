import {
  Elevation,
  groundHeightAt,
  heightAboveGround,
  type Row,
  TICK_SECONDS,
  Transform,
} from '@muster/shared';
import { ORDER, WAY } from './agent.ts';
import { checkCharacter, type Crowd, isCharacter, metresTo } from './crowd.ts';
import { hasAction, isOccupied } from './playing.ts';

// What a game asks about one character. The phases read the columns themselves, with no checks.

/** True once the character has no order, has come to rest and has finished any action. */
export function isIdle(crowd: Crowd, row: Row): boolean {
  if (!holdsCharacter(crowd, row)) return false;
  const { agents } = crowd;
  return agents.order[row] === ORDER.none && agents.stride[row] === 0 && !isOccupied(crowd, row);
}

/** Whether a follower stands beside its target. */
export function hasCaughtUp(crowd: Crowd, row: Row): boolean {
  const { order, way } = crowd.agents;
  return holdsCharacter(crowd, row) && order[row] === ORDER.follow && way[row] === WAY.beside;
}

/** Whether a clip given to `perform` is playing, or is about to. */
export function isPerforming(crowd: Crowd, row: Row): boolean {
  return holdsCharacter(crowd, row) && hasAction(crowd, row);
}

/** Whether it is on its way over a link, and so may be inside a wall. */
export function isCrossing(crowd: Crowd, row: Row): boolean {
  return holdsCharacter(crowd, row) && crowd.agents.isCrossing[row] === 1;
}

/** Metres over the ground to a point, from a character or anything else that has a `Transform`. */
export function distanceTo(crowd: Crowd, row: Row, x: number, z: number): number {
  checkPlaced(crowd, row);
  checkPlace(x, z);
  return metresTo(crowd, row, x, z);
}

/** The `y` of a character's feet: the terrain's height, and that of any leap. */
export function feetHeightOf(crowd: Crowd, row: Row): number {
  checkCharacter(crowd, row);
  const { world, level, transforms, tick } = crowd;
  const ground = groundHeightAt(level.terrain, transforms.x[row], transforms.z[row]);
  return ground + heightAboveGround(world.columns(Elevation), row, tick.time);
}

/** The seconds until a character that was knocked back lands. Zero for any other. */
export function airTimeOf(crowd: Crowd, row: Row): number {
  checkCharacter(crowd, row);
  return crowd.agents.airTicks[row] * TICK_SECONDS;
}

export function checkPlaced({ world }: Crowd, row: number): void {
  if (!isRow(world.masks, row) || !world.has(world.entities[row], Transform))
    throw new RangeError(`Row ${row} holds nothing that has a place. For an entity, use rowOf.`);
}

export function checkPlace(x: number, z: number): void {
  if (!Number.isFinite(x) || !Number.isFinite(z))
    throw new RangeError(`A place needs a finite x and z, not ${x} and ${z}`);
}

/** A loop over the rows may ask about any of them, but what is no row at all is a mistake. */
function holdsCharacter(crowd: Crowd, row: number): boolean {
  if (!isRow(crowd.world.masks, row))
    throw new RangeError(`There is no row ${row}. For an entity, use rowOf.`);
  return isCharacter(crowd, row);
}

function isRow(column: Int32Array, row: number): boolean {
  return Number.isInteger(row) && row >= 0 && row < column.length;
}
