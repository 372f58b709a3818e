import { type EffectKind, rowOf, TICK_SECONDS, TICKS_PER_SECOND } from 'muster';
import { type Crowd, startEffect } from 'muster/server';
import { type Column, FRAY } from './column.ts';
import { DUTY, ERRAND, Soldier } from './soldier.ts';

/** Seconds between one column's shots. */
const RELOAD = { min: 35, max: 65 };
const FLIGHT_TICKS = 3 * TICKS_PER_SECOND;
/** Metres: how far a stone is thrown, how high, and how far past its mark. */
const THROW = 66;
const APEX = 17;
const OVERSHOOT = 2;
/** A catapult looks at this many of its column for one that has met the enemy. */
const SIGHTINGS = 64;
const SPEED = THROW / (FLIGHT_TICKS * TICK_SECONDS);

/** One tick of a burning stone's flight. The stone is no entity, since nothing can touch it. */
export const BURNING_STONE: EffectKind = {
  name: 'burning stone',
  range: 400,
  emitters: [
    {
      shape: 'puff',
      count: 5,
      life: [0.6, 1.5],
      offset: [0, 1.5],
      speed: [1, 1],
      spread: 0.25,
      rise: [-0.25, 0.25],
      gravity: -2,
      drag: 2,
      radius: [0.42, 0.95],
      colors: [0x383632, 0x8a8c8a],
      opacity: 0.4,
      glow: 7,
      glowShare: 0.3,
    },
    {
      shape: 'puff',
      count: 3,
      life: [0.08, 0.08],
      offset: [1.2, 1.7],
      speed: [SPEED, SPEED],
      spread: 0,
      rise: [0, 0],
      radius: [0.6, 0.6],
      colors: [0x2a2420, 0x2a2420],
      glow: 40,
    },
  ],
};

interface Catapult {
  readonly column: Column;
  /** Until its stone lands. */
  ticksLeft: number;
  x: number;
  z: number;
}

export type SavedCatapult = Omit<Catapult, 'column'>;

/** Behind each column, and out of sight, one lobs a burning stone into its fray now and then. */
export class Catapults {
  readonly #catapults: readonly Catapult[];
  readonly #onLanding: (x: number, z: number) => void;

  constructor({ random }: Crowd, columns: readonly Column[], onLanding: (x: number, z: number) => void) {
    this.#onLanding = onLanding;
    this.#catapults = columns.map((column) => ({
      column,
      ticksLeft: ticksToLand(random.between(2, RELOAD.max)),
      x: 0.5,
      z: 0.5,
    }));
  }

  save(): SavedCatapult[] {
    return this.#catapults.map(({ ticksLeft, x, z }) => ({ ticksLeft, x, z }));
  }

  restore(saved: readonly SavedCatapult[]): void {
    for (const [index, catapult] of this.#catapults.entries()) Object.assign(catapult, saved[index]);
  }

  step(crowd: Crowd): void {
    for (const catapult of this.#catapults) {
      if (--catapult.ticksLeft > FLIGHT_TICKS) continue;
      if (catapult.ticksLeft === FLIGHT_TICKS) aim(crowd, catapult);
      if (catapult.ticksLeft > 0) {
        showStone(crowd, catapult);
      } else {
        catapult.ticksLeft = ticksToLand(crowd.random.between(RELOAD.min, RELOAD.max));
        this.#onLanding(catapult.x, catapult.z);
      }
    }
  }
}

function ticksToLand(reloadSeconds: number): number {
  return Math.round(reloadSeconds * TICKS_PER_SECOND) + FLIGHT_TICKS;
}

/** Near one of its own who has met the enemy, since that is where the enemy is. */
function aim({ random, world, transforms }: Crowd, catapult: Catapult): void {
  const { roster, route } = catapult.column;
  const { duty, errand } = world.columns(Soldier);
  let { x, z } = catapult.column.postOf(FRAY, Math.floor(random.next() * route.companySize));
  for (let left = SIGHTINGS; left > 0 && roster.length > 0; left--) {
    const row = rowOf(roster[Math.floor(random.next() * roster.length)]);
    if (duty[row] !== DUTY.fight || errand[row] === ERRAND.charge) continue;
    x = transforms.x[row];
    z = transforms.z[row];
    break;
  }
  catapult.x = x + Math.sin(route.yaw) * OVERSHOOT;
  catapult.z = z + Math.cos(route.yaw) * OVERSHOOT;
}

function showStone(crowd: Crowd, { column, ticksLeft, x, z }: Catapult): void {
  const { yaw } = column.route;
  const left = ticksLeft / FLIGHT_TICKS;
  const place = {
    x: x - Math.sin(yaw) * THROW * left,
    z: z - Math.cos(yaw) * THROW * left,
    height: 4 * APEX * left * (1 - left),
    yaw,
    pitch: Math.atan2(4 * APEX * (2 * left - 1), THROW),
  };
  const isOverLevel = Math.max(Math.abs(place.x), Math.abs(place.z)) <= crowd.level.size / 2;
  if (isOverLevel) startEffect(crowd, BURNING_STONE.name, place);
}
