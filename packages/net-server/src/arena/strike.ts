import { isCharacter } from '@muster/crowd';
import { createHit } from '@muster/physics';
import {
  clamp,
  createPlayerPose,
  InputError,
  INTERPOLATION_SECONDS,
  type Row,
  rowOf,
  TAU,
  TICK_SECONDS,
  wrapAngle,
} from '@muster/shared';
import type { Arena } from './arena.ts';
import type { Player } from './player.ts';
import { MAX_REACH, MAX_REWIND_SECONDS } from './sightings.ts';

/** The shape of a blow, for `findStruck`. */
export interface Swing {
  /** Metres from the player's centre to the nearest of another's body, up to 3. Default 1.6. */
  readonly reach?: number;
  /** Its whole width, about the way that the player faces, in radians. Default a third of a turn. */
  readonly arc?: number;
}

/** Each nearest first. */
export interface Struck {
  readonly characters: Row[];
  readonly players: Player[];
}

/** Metres: how far above the feet a blade passes, and how much higher or lower than the player a target may stand. */
const BLADE_HEIGHT = 1.1;
const MOST_RISE = 1.4;

const hit = createHit();

/** Whom a player's swing meets, each where that player saw it when it sent its latest input. Walls shield. */
export function findStruck(arena: Arena, player: Player, { reach = 1.6, arc = TAU / 3 }: Swing = {}): Struck {
  if (!(reach > 0 && reach <= MAX_REACH && arc > 0)) {
    throw new InputError(`A swing needs a reach up to ${MAX_REACH} m and an arc, not ${reach} and ${arc}.`);
  }
  const { crowd, physics, mover } = arena;
  const { state } = player;
  const now = crowd.tick.time;
  const seen = clamp(player.seenTime, now - MAX_REWIND_SECONDS, now + TICK_SECONDS);

  /** Infinity for a miss. */
  function gapTo(x: number, y: number, z: number, radius: number): number {
    const delta = { x: x - state.x, y: y - state.y, z: z - state.z };
    const distance = Math.hypot(delta.x, delta.z);
    if (distance - radius > reach || Math.abs(delta.y) > MOST_RISE) return Infinity;
    const aside = Math.abs(wrapAngle(Math.atan2(delta.x, delta.z) - state.yaw));
    if (distance > radius && aside > arc / 2 + Math.asin(radius / distance)) return Infinity;
    const from = { x: state.x, y: state.y + BLADE_HEIGHT, z: state.z };
    // Only the world blocks that channel.
    return physics.castRay(from, delta, 'camera', hit) ? Infinity : distance - radius;
  }

  const characters: [Row, number][] = [];
  arena.sightings.visit(seen, (entity, x, y, z) => {
    const row = rowOf(entity);
    if (!crowd.world.isAlive(entity) || !isCharacter(crowd, row) || !crowd.agents.solid[row]) return;
    characters.push([row, gapTo(x, y, z, crowd.agents.radius[row])]);
  });
  const pose = createPlayerPose();
  const players = [...arena.players]
    .filter((other) => other !== player)
    .map((other): [Player, number] => {
      other.poses.sample(seen - INTERPOLATION_SECONDS, pose);
      return [other, gapTo(pose.x, pose.y, pose.z, mover.settings.radius)];
    });
  return { characters: nearestFirst(characters), players: nearestFirst(players) };
}

function nearestFirst<Target>(gaps: [Target, number][]): Target[] {
  return gaps
    .filter(([, gap]) => gap < Infinity)
    .sort(([, one], [, other]) => one - other)
    .map(([target]) => target);
}
