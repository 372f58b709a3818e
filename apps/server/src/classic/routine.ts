import { defineComponent, type Disc, rowOf } from 'muster';
import {
  type Behaviour,
  type Crowd,
  findCharacters,
  goTo,
  perform,
  pickSpot,
  runSpeedOf,
  shareOut,
  thinOut,
  wakeAfter,
  walkSpeedOf,
} from 'muster/server';
import { GAP, isBlow, strikeSparks } from '../blows.ts';
import { areaOf, flatLength, TAU } from '../maths.ts';
import { areasNear } from '../nearby.ts';
import { isRallied } from '../rally.ts';
import { Spawner } from '../spawner.ts';
import { TEAM_COLORS } from '../teams.ts';

const CHANCE = { slash: 0.22, rest: 0.18, run: 0.15 };
/** Metres. */
const STROLL = { min: 6, max: 22 };
const DASH = { min: 15, max: 35 };
/** Seconds. */
const REST = { min: 1.5, max: 5 };
const PAUSE = 0.3;
/** The size of a practice slash's sparks. */
const GLINT = 0.7;

const Routine = defineComponent('routine', {
  /** The index of its spawn area. */
  home: { type: 'u16' },
});

/** Each character, once idle, picks its next pastime: it wanders, runs, rests or practises a slash. */
export class Routines implements Behaviour {
  readonly name = 'routines';
  readonly component = Routine;
  /** By home. */
  #haunts: readonly (readonly Disc[])[] = [];

  populate(crowd: Crowd, population: number): void {
    const homes = crowd.level.spawnAreas;
    this.#haunts = homes.map((home) => areasNear(home, homes, DASH.max, crowd.random));
    this.resize(crowd, population);
  }

  resize(crowd: Crowd, size: number): void {
    const { world, random } = crowd;
    const homes = crowd.level.spawnAreas;
    const spawner = new Spawner(crowd);
    thinOut(crowd, findCharacters(crowd, Routine), size);
    for (const [home, share] of shareOut(size - world.count(Routine), homes.map(areaOf)).entries()) {
      for (let left = share; left > 0; left--) {
        const entity = spawner.spawnIn(homes[home], random.pick(TEAM_COLORS));
        world.add(entity, Routine, { home });
        wakeAfter(crowd, rowOf(entity), random.between(0, 2));
      }
    }
  }

  onWake(crowd: Crowd, row: number): void {
    if (isRallied(crowd, row)) return;
    const roll = crowd.random.next();
    if (roll < CHANCE.slash) perform(crowd, row, 'attack');
    else if (roll < CHANCE.slash + CHANCE.rest)
      wakeAfter(crowd, row, crowd.random.between(REST.min, REST.max));
    else this.#setOff(crowd, row, roll > 1 - CHANCE.run);
  }

  onOrderEnd(crowd: Crowd, row: number): void {
    wakeAfter(crowd, row, PAUSE);
  }

  onClipEvent(crowd: Crowd, row: number, event: string): void {
    if (isBlow(crowd, row, event)) strikeSparks(crowd, row, crowd.agents.radius[row] + GAP.fighting, GLINT);
    if (event === 'end') wakeAfter(crowd, row, 0);
  }

  /** In a random direction, or back into one of its haunts if that would lead out of it. */
  #setOff(crowd: Crowd, row: number, isRunning: boolean): void {
    const { random, transforms } = crowd;
    const haunt = random.pick(this.#haunts[crowd.world.columns(Routine).home[row]]);
    const { min, max } = isRunning ? DASH : STROLL;
    const distance = random.between(min, max);
    const bearing = random.between(0, TAU);
    let x = transforms.x[row] + Math.sin(bearing) * distance;
    let z = transforms.z[row] + Math.cos(bearing) * distance;
    if (flatLength(x - haunt.x, z - haunt.z) > haunt.radius)
      ({ x, z } = pickSpot(crowd, haunt, crowd.agents.radius[row]));
    const speed = isRunning ? runSpeedOf(crowd, row) : walkSpeedOf(crowd, row);
    goTo(crowd, row, x, z, speed * random.between(0.9, 1.1));
  }
}
