import { type Entity, NO_ENTITY, rowOf } from 'muster';
import {
  type Crowd,
  distanceTo,
  findNeighbours,
  follow,
  goTo,
  isIdle,
  isPerforming,
  runSpeedOf,
  startEffect,
  stop,
  wakeAfter,
  walkSpeedOf,
} from 'muster/server';
import { GAP, gapBetween, swingAt } from '../blows.ts';
import { flatLength } from '../maths.ts';
import { type Column, FRAY } from './column.ts';
import { DUTY, ERRAND, setFoe, Soldier } from './soldier.ts';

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
/** One that charges raises dust once in this many ticks, above this many metres per second. */
const DUST = { ticks: 16, speed: 2 };

const seen = new Int32Array(64);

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

export function raiseDustOfCharges(crowd: Crowd): void {
  const { world, transforms, motions } = crowd;
  const { errand } = world.columns(Soldier);
  for (let row = crowd.tick.index % DUST.ticks; row < world.rowCount; row += DUST.ticks) {
    if (errand[row] !== ERRAND.charge || flatLength(motions.vx[row], motions.vz[row]) < DUST.speed) continue;
    startEffect(crowd, 'dust', {
      x: transforms.x[row],
      z: transforms.z[row],
      yaw: transforms.yaw[row] + Math.PI,
    });
  }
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
