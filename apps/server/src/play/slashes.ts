import { addImpulse, createHit, type Point, type Point3 } from 'muster';
import {
  type Arena,
  findStruck,
  knockBack,
  type Player,
  pushBody,
  type Rule,
  startEffect,
} from 'muster/server';
import { apart, TAU, wrapAngle } from '../maths.ts';
import { placeOfEffect } from './effects.ts';
import type { Hurt } from './hurt.ts';

const SWING = { reach: 1.7, arc: TAU / 3 };
/** Metres above the feet. */
const BLADE_HEIGHT = 1.1;
/** Points of health. */
const DAMAGE = { min: 35, max: 55 };
/** Metres per second, along the ground and upwards. */
const STAGGER = { speed: 2.2, climb: 1.4 };
const SHOVE = { speed: 4.5, climb: 3 };
/** A prop is struck as if by a body of this many kilograms, at this many metres per second. */
const BLADE = { mass: 15, speed: 11 };
/** Metres from a player past which no prop is looked at. */
const PROP_RANGE = 4;
/** The size of the sparks of a slash that meets nothing. */
const GLINT = 0.5;

const hit = createHit();

export function createSlashes(hurt: Hurt): Rule {
  return {
    name: 'slashes',
    onAction(arena, player, action) {
      if (action === 'slash') slash(arena, player, hurt);
    },
  };
}

function slash(arena: Arena, player: Player, hurt: Hurt): void {
  const { crowd, mover } = arena;
  const { state } = player;
  const { characters, players } = findStruck(arena, player, SWING);
  const y = state.y + BLADE_HEIGHT;
  const blows = knockProps(arena, player);

  for (const row of characters) {
    const place = { x: crowd.transforms.x[row], y, z: crowd.transforms.z[row] };
    const way = wayFrom(player, place);
    knockBack(crowd, row, way.x * STAGGER.speed, way.z * STAGGER.speed, STAGGER.climb);
    hurt(crowd, row, crowd.random.between(DAMAGE.min, DAMAGE.max), state);
    blows.push(place);
  }
  for (const { state: other } of players) {
    const { x, z } = wayFrom(player, other);
    const { mass } = mover.settings;
    addImpulse(other, x * SHOVE.speed * mass, SHOVE.climb * mass, z * SHOVE.speed * mass);
    blows.push({ x: other.x, y, z: other.z });
  }

  const yaw = state.yaw + TAU / 4;
  for (const place of blows) startEffect(crowd, 'sparks', { ...placeOfEffect(crowd, place), yaw });
  if (blows.length > 0) return;
  const tip = { x: state.x + Math.sin(state.yaw), y, z: state.z + Math.cos(state.yaw) };
  startEffect(crowd, 'sparks', { ...placeOfEffect(crowd, tip), yaw, size: GLINT });
}

/** Returns the points that were struck. */
function knockProps({ props, physics }: Arena, player: Player): Point3[] {
  const { state } = player;
  const from = { x: state.x, y: state.y + BLADE_HEIGHT, z: state.z };
  const points: Point3[] = [];
  for (const { body } of props) {
    const { position } = body;
    if (!body.isSimulated || apart(position, from) > PROP_RANGE) continue;
    const delta = { x: position.x - from.x, y: position.y - from.y, z: position.z - from.z };
    if (Math.abs(wrapAngle(Math.atan2(delta.x, delta.z) - state.yaw)) > SWING.arc / 2) continue;
    const isSeen = physics.castRay(from, delta, 'visibility', hit, player.body) && hit.body === body;
    if (!isSeen || hit.distance > SWING.reach) continue;
    pushBody(
      body,
      hit.point,
      wayFrom(player, position),
      (BLADE.speed * BLADE.mass) / (BLADE.mass + body.mass),
    );
    points.push({ ...hit.point });
  }
  return points;
}

/** A level unit vector: straight ahead, for what stands in the very same place. */
function wayFrom({ state }: Player, target: Point): Point3 {
  const yaw = apart(state, target) > 0 ? Math.atan2(target.x - state.x, target.z - state.z) : state.yaw;
  return { x: Math.sin(yaw), y: 0, z: Math.cos(yaw) };
}
