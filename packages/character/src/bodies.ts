// What bodies and fields do with a character. A server and a predicting client must agree on it.
import { type Field, fieldForceAt, type Hit, isOnce } from '@muster/physics';
import { flatLength, type Point3 } from '@muster/shared';
import { capsuleOf } from './capsule.ts';
import type { Mover } from './mover.ts';
import { addForce, addImpulse } from './phases/forces.ts';
import type { MoverState } from './state.ts';
import { createVector, set } from './vector.ts';

/** A face that is tilted further from upright is stood on or ducked under, and is not pushed. It is a cosine. */
const MIN_UPRIGHTNESS = 0.6;

const centre = createVector();
const push = createVector();

/** Call it before each step. It passes over the fields that act once. */
export function feelForces(mover: Mover, state: MoverState, fields: Iterable<Field>): void {
  for (const field of fields) {
    if (!isOnce(field) && findPush(mover, state, field)) addForce(state, push.x, push.y, push.z);
  }
}

/** It passes over a field that lasts. */
export function feelImpulse(mover: Mover, state: MoverState, field: Field): void {
  if (isOnce(field) && findPush(mover, state, field)) addImpulse(state, push.x, push.y, push.z);
}

/**
 * For `onImpact` with a simulated body: the metres per second that the point which was hit should go on at, along
 * the level unit vector that it writes to `way`. The two share their momentum, so a heavy body barely moves.
 */
export function speedOfPush(
  { settings: { mass } }: Mover,
  state: Readonly<MoverState>,
  { normal, body }: Readonly<Hit>,
  restitution: number,
  way: Point3,
): number {
  const uprightness = flatLength(normal.x, normal.z);
  if (!body || uprightness < MIN_UPRIGHTNESS) return 0;
  set(way, -normal.x / uprightness, 0, -normal.z / uprightness);
  const closing = Math.max(state.vx * way.x + state.vz * way.z, 0);
  return (closing * (1 + restitution) * mass) / (mass + body.mass);
}

function findPush(mover: Mover, state: Readonly<MoverState>, field: Field): boolean {
  const { channel, mass } = mover.settings;
  if (field.kind !== 'force' || field.channels?.includes(channel) === false) return false;
  set(centre, state.x, state.y + capsuleOf(mover, state).centreY, state.z);
  return fieldForceAt(field, centre, push, mass);
}
