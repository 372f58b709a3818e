import { defineComponent, rowOf, type SpawnArea } from 'muster';
import {
  type Behaviour,
  type Crowd,
  distanceTo,
  face,
  findCharacters,
  goTo,
  thinOut,
  wakeAfter,
  walkSpeedOf,
} from 'muster/server';
import { flinch, GAP, gapBetween, isBlow, reachTo, strikeSparks, swingAt } from '../blows.ts';
import { bearingOf } from '../geometry.ts';
import { TAU } from '../maths.ts';
import { isRallied } from '../rally.ts';
import { type Site, siteFrom } from '../sites.ts';
import type { Spawner } from '../spawner.ts';
import { CASTLE_COLOR, CURTAIN, SIDES } from './castle.ts';

/** The most of the crowd that are guards. */
const SHARE = 0.04;
/** A guard that is jostled this many metres from its post goes back to it. */
const STRAY = 0.5;
/** Seconds between the end of one swing and the next. */
const BREATHER = { min: 0.1, max: 0.9 };
const RIPOSTE_CHANCE = 0.7;

export const Guard = defineComponent('guard', {
  partner: { type: 'i32' },
  postX: { type: 'f32' },
  postZ: { type: 'f32' },
  /** Whether the next swing is its own. Only one of a pair has the turn. */
  hasTurn: { type: 'u8', format: 'boolean' },
});

/** Where pairs spar: on each side of the front gate, and in two corners of the yard. */
export const CASTLE_BOUTS: readonly Site[] = [
  ...[-12, 12, -17, 17].map((across) => siteFrom(SIDES[0], across, CURTAIN + 2.5, TAU / 4)),
  ...[
    [18, 18],
    [13.5, 20],
    [20, 13.5],
    [14, 14.5],
    [9.5, 18.5],
    [18.5, 9.5],
  ].flatMap(([across, ahead]) =>
    [SIDES[0], SIDES[2]].map((side) => siteFrom(side, across, ahead, across / 3)),
  ),
];

/** One in the middle of each of the largest areas. */
export function boutsAmong(areas: readonly SpawnArea[]): Site[] {
  const roomy = areas.filter(({ radius }) => radius >= 1.5).toSorted((a, b) => b.radius - a.radius);
  return roomy.slice(0, CASTLE_BOUTS.length).map(({ x, z }, index) => ({ x, z, yaw: index }));
}

/** Returns how many there are, out of a crowd of `population`. If that changes, they all take up new posts. */
export function postGuards(
  crowd: Crowd,
  spawner: Spawner,
  bouts: readonly Site[],
  population: number,
): number {
  const used = bouts.slice(0, Math.round((population * SHARE) / 2));
  if (crowd.world.count(Guard) === used.length * 2) return used.length * 2;
  thinOut(crowd, findCharacters(crowd, Guard), 0);
  const offset = crowd.obstacles.clearance + GAP.fighting / 2;
  for (const bout of used) {
    const posts = [siteFrom(bout, 0, -offset), siteFrom(bout, 0, offset, TAU / 2)];
    const pair = posts.map((post) => spawner.spawnAt(post, post.yaw, CASTLE_COLOR));
    for (const [index, entity] of pair.entries()) {
      const row = rowOf(entity);
      const [postX, postZ] = [crowd.transforms.x[row], crowd.transforms.z[row]];
      crowd.world.add(entity, Guard, { partner: pair[1 - index], postX, postZ, hasTurn: index });
      wakeAfter(crowd, row, crowd.random.next() * 2);
    }
  }
  return used.length * 2;
}

/** Guards trade blows in pairs. Each flinches on the frame that its partner strikes. */
export const sparring: Behaviour = {
  name: 'sparring',
  component: Guard,

  onWake(crowd, row) {
    if (isRallied(crowd, row)) return;
    const { postX, postZ, hasTurn, partner } = crowd.world.columns(Guard);
    const other = rowOf(partner[row]);
    if (distanceTo(crowd, row, postX[row], postZ[row]) > STRAY) {
      goTo(crowd, row, postX[row], postZ[row], walkSpeedOf(crowd, row), STRAY / 2);
    } else if (hasTurn[row] && isSquaredUp(crowd, row, other)) {
      const seconds = swingAt(crowd, row, other) + crowd.random.between(BREATHER.min, BREATHER.max);
      wakeAfter(crowd, row, seconds);
      if (crowd.random.next() > RIPOSTE_CHANCE) return;
      [hasTurn[row], hasTurn[other]] = [0, 1];
      wakeAfter(crowd, other, seconds);
    } else {
      face(crowd, row, bearingOf(crowd, row, other));
      wakeAfter(crowd, row, 1);
    }
  },

  onOrderEnd(crowd, row) {
    wakeAfter(crowd, row, 0.3);
  },

  onClipEvent(crowd, row, event) {
    const other = rowOf(crowd.world.columns(Guard).partner[row]);
    if (!isBlow(crowd, row, event) || !isSquaredUp(crowd, row, other)) return;
    strikeSparks(crowd, row, reachTo(crowd, row, other));
    flinch(crowd, other);
  },
};

function isSquaredUp(crowd: Crowd, row: number, other: number): boolean {
  return gapBetween(crowd, row, other) <= GAP.reach && !isRallied(crowd, row) && !isRallied(crowd, other);
}
