import {
  type Crowd,
  face,
  findNeighbours,
  follow,
  goTo,
  isPerforming,
  knockBack,
  perform,
  setSolid,
  stop,
  wakeAfter,
} from '@muster/crowd';
import { type Entity, NO_ENTITY, rowOf } from '@muster/shared';
import { canPlay, flinch, GAP, gapBetween, swingAt } from '../blows.ts';
import { runSpeedOf, walkSpeedOf } from '../characters.ts';
import { bearingOf, distanceBetween, distanceTo } from '../geometry.ts';
import { isRallied, leaveRally } from '../rally.ts';
import { type Column, FRAY } from './column.ts';
import { DUTY, Health, Soldier } from './soldier.ts';

/** Metres. It looks close by first, and no further once it is a `LEASH` from its post. */
const SIGHT = { near: 2.8, far: 7 };
const LEASH = 16;
/** Nearer to its post than this, in metres, it walks about in search of the enemy. */
const ROAM = 6;
/** It closes only with an enemy that has fewer assailants than this, or the front would be a crush. */
const MOST_ASSAILANTS = 1;
const PUSH_CHANCE = 0.6;
/** An enemy counts as this many metres further for each that has set upon it. */
const TAKEN = 1.5;
/** A swing starts this many metres inside the reach, so that a step back does not foil it. */
const MARGIN = 0.35;
/** Seconds. */
const GLANCE = { min: 0.5, max: 1 };
const BREATHER = { min: 0.1, max: 1.3 };
const RECOVERY = { min: 0.4, max: 0.8 };
const LYING = { min: 6, max: 11 };
/** Points of health. */
const DAMAGE = { min: 10, max: 32 };
/** Metres per second, along the ground and upwards. */
const KNOCK = { chance: 0.12, speed: 3, climb: 2.6, seconds: 0.55 };

const HOLD = { hold: true };

const seen = new Int32Array(64);

/** A soldier out of the ranks swings at an enemy, closes with one, or goes to look for one. */
export function fight(crowd: Crowd, row: number, column: Column): void {
  if (isPerforming(crowd, row)) return wakeAfter(crowd, row, 0.2);
  const { x, z } = column.postOf(FRAY, crowd.world.columns(Soldier).serial[row]);
  const toPost = distanceTo(crowd, row, x, z);
  setFoe(crowd, row, NO_ENTITY);
  let foe = chooseFoe(crowd, row, SIGHT.near);
  if (foe === NO_ENTITY && toPost < LEASH) foe = chooseFoe(crowd, row, SIGHT.far);
  if (foe === NO_ENTITY) advance(crowd, row, column, toPost);
  else if (!engage(crowd, row, foe)) seekAnother(crowd, row, column, foe);
}

/** The row of the enemy that a soldier's blow lands on now, or -1 if it misses. */
export function victimOf(crowd: Crowd, row: number): number {
  const { foe, duty } = crowd.world.columns(Soldier);
  const other = rowOf(foe[row]);
  const stands = crowd.world.isAlive(foe[row]) && duty[other] !== DUTY.fallen;
  return stands && gapBetween(crowd, row, other) <= GAP.reach ? other : -1;
}

/** The victim, of `column`, flinches or falls. Either way it is out of the ranks, and of any rally. */
export function wound(crowd: Crowd, row: number, column: Column, attacker: number): void {
  const { world, random } = crowd;
  const { duty, isAdvancing } = world.columns(Soldier);
  const { points } = world.columns(Health);
  if (isRallied(crowd, row)) leaveRally(crowd, row);
  if (duty[row] === DUTY.ranks) column.fighters++;
  duty[row] = DUTY.fight;
  isAdvancing[row] = 0;
  points[row] = Math.max(0, points[row] - Math.round(random.between(DAMAGE.min, DAMAGE.max)));

  const bearing = bearingOf(crowd, row, attacker);
  stop(crowd, row);
  face(crowd, row, bearing);
  // A model that cannot fall is thrown, and is gone as it lands.
  const isThrown = (points[row] === 0 && !canPlay(crowd, row, 'death')) || random.next() < KNOCK.chance;
  if (isThrown)
    knockBack(crowd, row, -Math.sin(bearing) * KNOCK.speed, -Math.cos(bearing) * KNOCK.speed, KNOCK.climb);
  if (points[row] === 0) return fall(crowd, row, column);
  flinch(crowd, row);
  wakeAfter(crowd, row, random.between(RECOVERY.min, RECOVERY.max));
}

export function setFoe({ world }: Crowd, row: number, entity: Entity): void {
  const { foe, assailants } = world.columns(Soldier);
  if (world.isAlive(foe[row])) assailants[rowOf(foe[row])]--;
  foe[row] = entity;
  if (entity !== NO_ENTITY) assailants[rowOf(entity)]++;
}

function fall(crowd: Crowd, row: number, column: Column): void {
  crowd.world.columns(Soldier).duty[row] = DUTY.fallen;
  column.fighters--;
  setFoe(crowd, row, NO_ENTITY);
  setSolid(crowd, row, false);
  if (!canPlay(crowd, row, 'death')) return wakeAfter(crowd, row, KNOCK.seconds);
  perform(crowd, row, 'death', HOLD);
  wakeAfter(crowd, row, crowd.random.between(LYING.min, LYING.max));
}

function chooseFoe(crowd: Crowd, row: number, range: number): Entity {
  const { assailants } = crowd.world.columns(Soldier);
  const { x, z } = crowd.transforms;
  const count = findNeighbours(crowd, x[row], z[row], range, seen, ~(1 << crowd.agents.team[row]));
  let foe = NO_ENTITY;
  let least = Infinity;
  for (let index = 0; index < count; index++) {
    const other = seen[index];
    const cost = distanceBetween(crowd, row, other) + assailants[other] * TAKEN;
    if (cost >= least || !crowd.obstacles.isLineClear(x[row], z[row], x[other], z[other], 0.05)) continue;
    least = cost;
    foe = crowd.world.entities[other];
  }
  return foe;
}

/** Returns false if it leaves the foe to those who have set upon it. */
function engage(crowd: Crowd, row: number, foe: Entity): boolean {
  const { random, agents } = crowd;
  const { assailants, isAdvancing } = crowd.world.columns(Soldier);
  const other = rowOf(foe);
  const gap = gapBetween(crowd, row, other);
  isAdvancing[row] = 0;
  const isFree = assailants[other] < MOST_ASSAILANTS;
  if (gap <= GAP.reach - MARGIN && (isFree || random.next() > PUSH_CHANCE)) {
    stop(crowd, row);
    setFoe(crowd, row, foe);
    wakeAfter(crowd, row, swingAt(crowd, row, other) + random.between(BREATHER.min, BREATHER.max));
  } else if (isFree) {
    const speed = gap > SIGHT.near ? runSpeedOf(crowd, row) : walkSpeedOf(crowd, row) * 1.3;
    setFoe(crowd, row, foe);
    follow(crowd, row, foe, speed, agents.radius[row] + agents.radius[other] + GAP.fighting);
    wakeAfter(crowd, row, Math.min(GLANCE.max, (gap - GAP.fighting) / speed));
  } else {
    return false;
  }
  return true;
}

/** Some wait their turn. Others push on through the line, which breaks it up into a melee. */
function seekAnother(crowd: Crowd, row: number, column: Column, foe: Entity): void {
  if (crowd.random.next() < PUSH_CHANCE) return advance(crowd, row, column, 0);
  stop(crowd, row);
  face(crowd, row, bearingOf(crowd, row, rowOf(foe)));
  wakeAfter(crowd, row, crowd.random.between(GLANCE.min, GLANCE.max));
}

/** A company that charges keeps its shape, since each runs to its own slot. */
function advance(crowd: Crowd, row: number, column: Column, toPost: number): void {
  const { random } = crowd;
  const { serial, isAdvancing } = crowd.world.columns(Soldier);
  const isNear = toPost < ROAM;
  const speed = isNear ? walkSpeedOf(crowd, row) : runSpeedOf(crowd, row);
  if (!isAdvancing[row]) {
    const slot = isNear ? Math.floor((random.next() * column.route.companySize) / 2) : serial[row];
    const { x, z } = column.postOf(FRAY, slot);
    goTo(crowd, row, x, z, speed);
    isAdvancing[row] = 1;
  }
  wakeAfter(crowd, row, Math.max((toPost - LEASH) / speed, random.between(GLANCE.min, GLANCE.max)));
}
