import { NO_ENTITY, type Point } from 'muster';
import {
  airTimeOf,
  type Crowd,
  distanceTo,
  face,
  findNeighbours,
  knockBack,
  perform,
  setSolid,
  startEffect,
  stop,
  wakeAfter,
} from 'muster/server';
import { canPlay, durationOf, flinch } from '../blows.ts';
import { bearingOf } from '../geometry.ts';
import { isRallied, leaveRally } from '../rally.ts';
import type { Column } from './column.ts';
import { DUTY, ERRAND, Health, setFoe, Soldier } from './soldier.ts';

/** Seconds. */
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

const HOLD = { hold: true };
const caught = new Int32Array(512);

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
  flinchOrFall(crowd, row, column, airTimeOf(crowd, row));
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
