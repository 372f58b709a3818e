import { defineComponent, type Disc, type Entity, NO_ENTITY, rowOf } from 'muster';
import {
  type Behaviour,
  createDestination,
  type Crowd,
  type Destination,
  distanceTo,
  findCharacters,
  findNearest,
  flee,
  follow,
  goTo,
  goVia,
  pickSpot,
  runSpeedOf,
  shareOut,
  thinOut,
  wakeAfter,
  walkSpeedOf,
} from 'muster/server';
import { areaOf } from '../maths.ts';
import { areasNear } from '../nearby.ts';
import { isRallied } from '../rally.ts';
import type { Spawner } from '../spawner.ts';
import { PLAYERS_AREA } from './places.ts';

/** Of each choice. The rest are walks to a place. */
const CHANCE = { errand: 0.08, company: 0.04, tag: 0.015, hurry: 0.04 };
const HOMEWARD_CHANCE = 0.7;
/** Seconds. */
const LINGER = { min: 1, max: 9 };
const COMPANY = { min: 15, max: 40 };
const TAG = { min: 5, max: 9 };
/** Routes are planned on a budget, so first orders take some seconds, and one more for each so many people. */
const WAKING = { seconds: 2, people: 7000 };
/** Metres. */
const EARSHOT = 5;
const ESCAPE = 20;
const COLORS = [0xd9392f, 0xf2b52c, 0x8d4fd6, 0x3f9e58, 0xe8792b, 0xeae4d3, 0x2aa7a0, 0xd4568f];

const Townsperson = defineComponent('townsperson', {
  /** The index of its spawn area. */
  home: { type: 'u16' },
  /** Its own speed, as a share of its kind's. */
  briskness: { type: 'f32', initial: 1, range: [0.5, 2], editable: true },
});

interface Place extends Disc {
  readonly destination: Destination;
}

/** People who go between the places near their homes, run errands, keep each other company and play tag. */
export class Townsfolk implements Behaviour {
  readonly name = 'townsfolk';
  readonly component = Townsperson;
  /** By home. The first is the nearest. */
  #haunts: readonly (readonly Place[])[] = [];

  /** Each goes to the `places` within `range` metres. */
  populate(crowd: Crowd, spawner: Spawner, count: number, places: readonly Disc[], range: number): void {
    const goals = places.map(({ x, z, radius }) => ({
      x,
      z,
      radius,
      destination: createDestination(crowd, x, z),
    }));
    this.#haunts = homesOf(crowd).map((home) => areasNear(home, goals, range, crowd.random));
    this.resize(crowd, spawner, count);
  }

  /** Newcomers come home by home, which keeps neighbours near in memory. */
  resize(crowd: Crowd, spawner: Spawner, size: number): void {
    const { world, random } = crowd;
    const homes = homesOf(crowd);
    thinOut(crowd, findCharacters(crowd, Townsperson), size);
    const count = size - world.count(Townsperson);
    for (const [home, share] of shareOut(count, homes.map(areaOf)).entries()) {
      for (let left = share; left > 0; left--) {
        const entity = spawner.spawnIn(homes[home], random.pick(COLORS));
        world.add(entity, Townsperson, { home, briskness: random.between(0.85, 1.15) });
        wakeAfter(crowd, rowOf(entity), random.next() * (WAKING.seconds + count / WAKING.people));
      }
    }
  }

  onWake(crowd: Crowd, row: number): void {
    if (isRallied(crowd, row)) return;
    const roll = crowd.random.next();
    if (roll < CHANCE.tag && playTag(crowd, row)) return;
    if (roll < CHANCE.tag + CHANCE.company && keepCompany(crowd, row)) return;

    const { home, briskness } = crowd.world.columns(Townsperson);
    const hurries = crowd.random.next() < CHANCE.hurry;
    const speed = (hurries ? runSpeedOf(crowd, row) : walkSpeedOf(crowd, row)) * briskness[row];
    const isErrand = roll > 1 - CHANCE.errand;
    const place = this.#choosePlace(crowd, row, home[row]);
    const { x, z } = pickSpot(
      crowd,
      isErrand ? crowd.level.spawnAreas[home[row]] : place,
      crowd.agents.radius[row],
    );
    if (isErrand) goTo(crowd, row, x, z, speed);
    else goVia(crowd, row, place.destination, speed, x, z);
  }

  onOrderEnd(crowd: Crowd, row: number): void {
    if (!isRallied(crowd, row)) wakeAfter(crowd, row, crowd.random.between(LINGER.min, LINGER.max));
  }

  /** Going home keeps the outskirts peopled. */
  #choosePlace(crowd: Crowd, row: number, home: number): Place {
    const haunts = this.#haunts[home];
    const { x, z, radius } = haunts[0];
    const isAway = distanceTo(crowd, row, x, z) > radius + 1;
    if (haunts.length === 1 || (isAway && crowd.random.next() < HOMEWARD_CHANCE)) return haunts[0];
    return haunts[1 + Math.floor(crowd.random.next() * (haunts.length - 1))];
  }
}

function homesOf({ level }: Crowd): Disc[] {
  return level.spawnAreas.filter(({ name }) => name !== PLAYERS_AREA);
}

function keepCompany(crowd: Crowd, row: number): boolean {
  const friend = findPasserBy(crowd, row);
  if (friend === NO_ENTITY) return false;
  const distance = crowd.agents.radius[row] + crowd.agents.radius[rowOf(friend)] + 0.8;
  follow(crowd, row, friend, Math.min(crowd.agents.speed[rowOf(friend)], runSpeedOf(crowd, row)), distance);
  wakeAfter(crowd, row, crowd.random.between(COMPANY.min, COMPANY.max));
  return true;
}

function playTag(crowd: Crowd, row: number): boolean {
  const quarry = findPasserBy(crowd, row);
  if (quarry === NO_ENTITY) return false;
  const seconds = crowd.random.between(TAG.min, TAG.max);
  flee(crowd, rowOf(quarry), crowd.world.entities[row], runSpeedOf(crowd, rowOf(quarry)), ESCAPE);
  wakeAfter(crowd, rowOf(quarry), seconds + 1);
  follow(crowd, row, quarry, runSpeedOf(crowd, row) * 0.9, 1.5);
  wakeAfter(crowd, row, seconds);
  return true;
}

/** The nearest, if that is a townsperson on its way to somewhere. */
function findPasserBy(crowd: Crowd, row: number): Entity {
  const other = findNearest(crowd, row, EARSHOT);
  if (!crowd.world.has(other, Townsperson) || isRallied(crowd, rowOf(other))) return NO_ENTITY;
  const { speed, target } = crowd.agents;
  return speed[rowOf(other)] > 0 && !crowd.world.isAlive(target[rowOf(other)]) ? other : NO_ENTITY;
}
