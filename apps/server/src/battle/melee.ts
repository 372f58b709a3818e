import {
  type Crowd,
  distanceTo,
  face,
  findNeighbours,
  follow,
  goTo,
  isIdle,
  isPerforming,
  knockBack,
  perform,
  runSpeedOf,
  setSolid,
  startEffect,
  stop,
  wakeAfter,
  walkSpeedOf,
} from '@muster/crowd';
import { type Entity, lengthOf, NO_ENTITY, type Point, rowOf, TICK_SECONDS } from '@muster/shared';
import { canPlay, durationOf, flinch, GAP, gapBetween, swingAt } from '../blows.ts';
import { bearingOf } from '../geometry.ts';
import { isRallied, leaveRally } from '../rally.ts';
import { type Column, FRAY } from './column.ts';
import { DUTY, ERRAND, Health, Soldier } from './soldier.ts';

/** Metres. It looks close by first, and no further in a charge. A `LEASH` from its post, it charges back. */
const SIGHT = { near: 2.8, far: 6 };
const LEASH = 12;
/** At each glance, one that charges most often runs on. So the armies mingle, and do not meet in a crush. */
const PRESS_CHANCE = 0.93;
const MOST_ASSAILANTS = 2;
/** An enemy counts as this many metres further for each that has set upon it. */
const TAKEN = 2.5;
/** A swing starts this many metres inside the reach, so that a step back does not foil it. */
const MARGIN = 0.35;
/** Seconds. */
const GLANCE = { min: 0.5, max: 1 };
const BREATHER = { min: 0.1, max: 1.3 };
const RECOVERY = { min: 0.4, max: 0.8 };
const LYING = { min: 6, max: 11 };
/** Points of health. */
const DAMAGE = { min: 8, max: 24 };
/** Metres per second, along the ground and upwards. */
const KNOCK = { chance: 0.12, speed: 3, climb: 2.6 };
/** Metres, and then what it does at its centre. Each falls off to the edge. */
const BLAST = { radius: 5, damage: 90, speed: 6, climb: 5.5 };
/** Seconds in the air for each metre per second of climb. */
const HANG = 2 / 9.81;
/** The share of a death's clip by which the body is down, and the metres behind its feet that its back lands. */
const TOPPLE = { share: 0.62, behind: 0.6 };
/** One that charges raises dust once in this many ticks, above this many metres per second. */
const DUST = { ticks: 16, speed: 2 };

const HOLD = { hold: true };

const seen = new Int32Array(64);
const caught = new Int32Array(512);

/** A soldier out of the ranks swings at an enemy, closes with one, or goes to look for one. */
export function fight(crowd: Crowd, row: number, column: Column): void {
  if (isPerforming(crowd, row)) return wakeAfter(crowd, row, 0.2);
  const { serial, errand } = crowd.world.columns(Soldier);
  const { x, z } = column.postOf(FRAY, serial[row]);
  const toPost = distanceTo(crowd, row, x, z);
  setFoe(crowd, row, NO_ENTITY);
  // A rally may have taken its order from it.
  if (isIdle(crowd, row)) errand[row] = ERRAND.none;
  const charges = errand[row] === ERRAND.charge;
  const presses = charges && crowd.random.next() < PRESS_CHANCE;
  let foe = presses ? NO_ENTITY : chooseFoe(crowd, row, SIGHT.near);
  if (foe === NO_ENTITY && !charges && toPost < LEASH) foe = chooseFoe(crowd, row, SIGHT.far);
  if (foe === NO_ENTITY) advance(crowd, row, column, toPost);
  else engage(crowd, row, foe);
}

/** The row of the enemy that a soldier's blow lands on now, or -1 if it misses. */
export function victimOf(crowd: Crowd, row: number): number {
  const { foe, duty } = crowd.world.columns(Soldier);
  const other = rowOf(foe[row]);
  const stands = crowd.world.isAlive(foe[row]) && duty[other] !== DUTY.fallen;
  return stands && gapBetween(crowd, row, other) <= GAP.reach ? other : -1;
}

/** The victim, of `column`, flinches or falls. */
export function wound(crowd: Crowd, row: number, column: Column, attacker: number): void {
  const { random } = crowd;
  const isFatal = harm(crowd, row, column, random.between(DAMAGE.min, DAMAGE.max));
  // A model that cannot fall is thrown, and is gone as it lands.
  const force = Number((isFatal && !canPlay(crowd, row, 'death')) || random.next() < KNOCK.chance);
  reel(crowd, row, column, bearingOf(crowd, row, attacker), KNOCK.speed * force, KNOCK.climb * force);
}

/** One who has been thrown already flinches or falls. */
export function hurt(crowd: Crowd, row: number, column: Column, damage: number, { x, z }: Point): void {
  harm(crowd, row, column, damage);
  stop(crowd, row);
  face(crowd, row, Math.atan2(x - crowd.transforms.x[row], z - crowd.transforms.z[row]));
  flinchOrFall(crowd, row, column, crowd.agents.airTicks[row] * TICK_SECONDS);
}

/** Throws whoever is near and not behind a wall, of either army, and kills the nearest. */
export function blast(crowd: Crowd, x: number, z: number, columns: readonly Column[]): void {
  const { transforms, world } = crowd;
  startEffect(crowd, 'blast', { x, z });
  for (let index = findNeighbours(crowd, x, z, BLAST.radius, caught) - 1; index >= 0; index--) {
    const row = caught[index];
    if (!crowd.obstacles.isLineClear(x, z, transforms.x[row], transforms.z[row], 0.05)) continue;
    const nearness = Math.max(0, 1 - distanceTo(crowd, row, x, z) / BLAST.radius);
    const force = 0.4 + 0.6 * nearness;
    const column = columns[world.columns(Soldier).column[row]];
    harm(crowd, row, column, BLAST.damage * nearness);
    const bearing = Math.atan2(x - transforms.x[row], z - transforms.z[row]);
    reel(crowd, row, column, bearing, BLAST.speed * force, BLAST.climb * force);
  }
}

/** One of the fallen meets the ground. */
export function land(crowd: Crowd, row: number): void {
  const { x, z, yaw } = crowd.transforms;
  const lies = canPlay(crowd, row, 'death');
  const behind = lies ? TOPPLE.behind : 0;
  crowd.world.columns(Soldier).errand[row] = ERRAND.none;
  startEffect(crowd, 'dust', {
    x: x[row] - Math.sin(yaw[row]) * behind,
    z: z[row] - Math.cos(yaw[row]) * behind,
    yaw: yaw[row] + Math.PI,
    size: 1.4,
  });
  wakeAfter(crowd, row, lies ? crowd.random.between(LYING.min, LYING.max) : 0);
}

export function raiseDustOfCharges(crowd: Crowd): void {
  const { world, transforms, motions } = crowd;
  const { errand } = world.columns(Soldier);
  for (let row = crowd.age % DUST.ticks; row < world.rowCount; row += DUST.ticks) {
    if (errand[row] !== ERRAND.charge || lengthOf(motions.vx[row], motions.vz[row]) < DUST.speed) continue;
    startEffect(crowd, 'dust', {
      x: transforms.x[row],
      z: transforms.z[row],
      yaw: transforms.yaw[row] + Math.PI,
    });
  }
}

/** Takes it out of the ranks, and of any rally. Returns whether it has no health left. */
function harm(crowd: Crowd, row: number, column: Column, damage: number): boolean {
  const { duty, errand } = crowd.world.columns(Soldier);
  const { points } = crowd.world.columns(Health);
  if (isRallied(crowd, row)) leaveRally(crowd, row);
  if (duty[row] === DUTY.ranks) column.fighters++;
  duty[row] = DUTY.fight;
  errand[row] = ERRAND.none;
  points[row] = Math.max(0, points[row] - Math.round(damage));
  return points[row] === 0;
}

/** From what came at it along `bearing`. With no climb it keeps its feet. */
function reel(
  crowd: Crowd,
  row: number,
  column: Column,
  bearing: number,
  speed: number,
  climb: number,
): void {
  stop(crowd, row);
  face(crowd, row, bearing);
  if (climb > 0) knockBack(crowd, row, -Math.sin(bearing) * speed, -Math.cos(bearing) * speed, climb);
  flinchOrFall(crowd, row, column, climb * HANG);
}

function flinchOrFall(crowd: Crowd, row: number, column: Column, airSeconds: number): void {
  if (crowd.world.columns(Health).points[row] === 0) return fall(crowd, row, column, airSeconds);
  flinch(crowd, row);
  wakeAfter(crowd, row, Math.max(airSeconds, crowd.random.between(RECOVERY.min, RECOVERY.max)));
}

export function setFoe({ world }: Crowd, row: number, entity: Entity): void {
  const { foe, assailants } = world.columns(Soldier);
  if (world.isAlive(foe[row])) assailants[rowOf(foe[row])]--;
  foe[row] = entity;
  if (entity !== NO_ENTITY) assailants[rowOf(entity)]++;
}

function fall(crowd: Crowd, row: number, column: Column, airSeconds: number): void {
  const { duty, errand } = crowd.world.columns(Soldier);
  duty[row] = DUTY.fallen;
  errand[row] = ERRAND.topple;
  column.fighters--;
  setFoe(crowd, row, NO_ENTITY);
  setSolid(crowd, row, false);
  if (!canPlay(crowd, row, 'death')) return wakeAfter(crowd, row, airSeconds);
  perform(crowd, row, 'death', HOLD);
  wakeAfter(crowd, row, Math.max(airSeconds, durationOf(crowd, row, 'death') * TOPPLE.share));
}

function chooseFoe(crowd: Crowd, row: number, range: number): Entity {
  const { assailants, errand } = crowd.world.columns(Soldier);
  const { x, z } = crowd.transforms;
  const count = findNeighbours(crowd, x[row], z[row], range, seen, ~(1 << crowd.agents.team[row]));
  let foe = NO_ENTITY;
  let least = Infinity;
  for (let index = 0; index < count; index++) {
    const other = seen[index];
    if (errand[other] === ERRAND.charge && errand[row] !== ERRAND.charge) continue;
    const cost = Math.sqrt((x[other] - x[row]) ** 2 + (z[other] - z[row]) ** 2) + assailants[other] * TAKEN;
    if (cost >= least || assailants[other] >= MOST_ASSAILANTS) continue;
    if (!crowd.obstacles.isLineClear(x[row], z[row], x[other], z[other], 0.05)) continue;
    least = cost;
    foe = crowd.world.entities[other];
  }
  return foe;
}

function engage(crowd: Crowd, row: number, foe: Entity): void {
  const { random, agents } = crowd;
  const other = rowOf(foe);
  const gap = gapBetween(crowd, row, other);
  crowd.world.columns(Soldier).errand[row] = ERRAND.none;
  setFoe(crowd, row, foe);
  if (gap <= GAP.reach - MARGIN) {
    stop(crowd, row);
    wakeAfter(crowd, row, swingAt(crowd, row, other) + random.between(BREATHER.min, BREATHER.max));
  } else {
    const speed = gap > SIGHT.near ? runSpeedOf(crowd, row) : walkSpeedOf(crowd, row);
    follow(crowd, row, foe, speed, agents.radius[row] + agents.radius[other] + GAP.fighting);
    wakeAfter(crowd, row, Math.min(GLANCE.max, (gap - GAP.fighting) / speed));
  }
}

/** From afar it charges to its own slot, so a company keeps its shape. Otherwise it roams in search of the enemy. */
function advance(crowd: Crowd, row: number, column: Column, toPost: number): void {
  const { random } = crowd;
  const { serial, errand } = crowd.world.columns(Soldier);
  const isNear = toPost < LEASH;
  const speed = isNear && errand[row] !== ERRAND.charge ? walkSpeedOf(crowd, row) : runSpeedOf(crowd, row);
  if (errand[row] === ERRAND.none) {
    const slot = isNear ? Math.floor(random.next() * column.route.companySize) : serial[row];
    const { x, z } = column.postOf(FRAY, slot);
    goTo(crowd, row, x, z, speed);
    errand[row] = isNear ? ERRAND.roam : ERRAND.charge;
  }
  wakeAfter(crowd, row, Math.max((toPost - LEASH) / speed, random.between(GLANCE.min, GLANCE.max)));
}
