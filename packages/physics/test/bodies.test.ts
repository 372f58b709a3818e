import { createFlatTerrain } from '@muster/shared';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createHit } from '../src/index.ts';
import { addStack, CRATE } from './stack.ts';
import { along, at, box, createSpace, createWorld, createYard, length, run, sphere, turn } from './world.ts';

const PAWN = { shape: { kind: 'capsule', radius: 0.4, halfHeight: 0.5 }, channel: 'pawn', simulated: false };

describe('a simulated body', () => {
  test('falls unless its gravity is off, and queries follow it', () => {
    const physics = createWorld();
    const falling = physics.add(CRATE);
    const floating = physics.add({ ...CRATE, position: at(5), gravity: false });
    run(physics, 1);
    expect(falling.position.y).toBeCloseTo(-9.81 / 2, 1);
    expect(floating.position.y).toBe(0);
    const hit = createHit();
    physics.castRay(at(), at(0, -9, 0), 'visibility', hit);
    expect(hit.point.y).toBeCloseTo(falling.position.y + 0.4, 5);
    floating.gravity = true;
    run(physics, 1);
    expect(floating.velocity.y).toBeCloseTo(-9.81, 3);
  });

  test('takes an impulse once and a force until it is taken away, by its mass', () => {
    const physics = createSpace();
    const [struck, pushed, spun] = [0, 9, 18].map((z) =>
      physics.add({ shape: sphere(), position: at(0, 0, z), mass: 4, angularDamping: 0, asleep: true }),
    );
    struck.addImpulse(at(8));
    pushed.force = at(8);
    // The inertia of a ball is 2/5 m r², here 0.4.
    pushed.torque = at(0, 0.4, 0);
    spun.addImpulse(at(0.8), at(0, 0, 18.5));
    spun.addAngularImpulse(at(0, 0.4, 0));
    run(physics, 2);
    pushed.force = pushed.torque = at();
    run(physics, 1);
    expect(struck.velocity.x).toBeCloseTo(2, 4);
    expect(pushed.velocity.x).toBeCloseTo(4, 3);
    expect(pushed.angularVelocity.y).toBeCloseTo(2, 3);
    expect(spun.angularVelocity.y).toBeCloseTo(2, 3);
  });

  test('is slowed by each kind of damping', () => {
    const physics = createSpace();
    const body = physics.add({
      shape: sphere(),
      mass: 1,
      velocity: at(10),
      angularVelocity: at(10),
      linearDamping: 1,
      angularDamping: 2,
    });
    run(physics, 1);
    expect(body.velocity.x).toBeCloseTo(10 / Math.E, 1);
    expect(body.angularVelocity.x).toBeCloseTo(10 / Math.E ** 2, 1);
  });

  test.each(['x', 'y', 'z'])('is held by locks on %s, and on no other axis', (axis) => {
    const physics = createWorld({ gravity: at(1, 1, 1) });
    const all = at(1, 1, 1);
    const body = physics.add({
      shape: sphere(),
      mass: 1,
      velocity: all,
      angularVelocity: all,
      lockMovement: { [axis]: true },
      lockRotation: { [axis]: true },
    });
    run(physics, 0.1);
    body.velocity = body.angularVelocity = body.force = body.torque = all;
    body.addImpulse(all);
    body.addAngularImpulse(at(0.1, 0.1, 0.1));
    run(physics, 0.2);
    for (const each of ['x', 'y', 'z']) {
      expect(Math.abs(body.position[each]) < 1e-6).toBe(each === axis);
      expect(Math.abs(body.angularVelocity[each]) < 1e-6).toBe(each === axis);
    }
  });

  test('slides by its friction and bounces by its restitution', () => {
    const physics = createYard();
    const slid = [0, 0.6].map((friction, index) =>
      physics.add({ ...CRATE, position: at(0, 0.4, 3 + index * 3), velocity: at(3), friction }),
    );
    const ball = physics.add({ shape: sphere(), mass: 1, position: at(0, 2.5, 0), restitution: 0.7 });
    const heights = [];
    run(physics, 2, () => heights.push(ball.position.y - 0.5));
    expect(slid[0].position.x).toBeCloseTo(9 / (2 * 0.3 * 9.81), 1);
    expect(slid[1].position.x).toBeCloseTo(9 / (2 * 0.6 * 9.81), 1);
    expect(Math.max(...heights.slice(15))).toBeCloseTo(2 * 0.7 ** 2, 0);
  });

  test('does not pass through a thin moving wall if it is continuous', () => {
    const [plain, continuous] = [false, true].map((isOn) => {
      const physics = createSpace();
      physics.add({ shape: box(0.02, 2, 2), position: at(10), mass: 1000 });
      const bullet = physics.add({ shape: sphere(0.05), mass: 0.1, velocity: at(233), continuous: isOn });
      run(physics, 0.25);
      return bullet.position.x;
    });
    expect(plain).toBeGreaterThan(50);
    expect(continuous).toBeLessThan(10);
  });

  test.each([0.05, 1])('meets a far wall at full speed in steps of %d s', (seconds) => {
    const physics = createSpace();
    physics.add({ shape: box(0.1, 9, 9), position: at(303) });
    const bullet = physics.add({ shape: sphere(0.1), mass: 1, velocity: at(1000) });
    for (let time = 0; time < 2; time += seconds) physics.step(seconds);
    expect(bullet.position.x).toBeCloseTo(302.8, 1);
  });

  test.each([
    [1, 0.5, 1],
    [50, 0.03, 0.03],
    [600, 0.5, 600],
    [0.3, 2, 600],
  ])('rests on a hull of %d by %d by %d', (x, y, z) => {
    for (const side of [1, -1]) {
      const physics = createWorld();
      const points = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((bits) => [
        side * (bits & 1 ? x : -x),
        bits & 2 ? y : -y,
        bits & 4 ? z : -z,
      ]);
      physics.add({ shape: { kind: 'hull', points } });
      const crate = physics.add({ ...CRATE, position: at(0, 3, 0), lockRotation: { x: true, z: true } });
      run(physics, 1.5);
      expect(crate.position.y).toBeCloseTo(y + 0.4, 2);
    }
  });

  test('rests on either side of a mesh', () => {
    for (const indices of [
      [0, 1, 2],
      [2, 1, 0],
    ]) {
      const physics = createWorld();
      physics.add({
        shape: { kind: 'mesh', positions: [-9, -9, 0, 9, -9, 0, 0, 9, 0], indices },
        rotation: turn(at(1), Math.PI / 2),
        position: at(0, 1, 0),
      });
      const crate = physics.add({ ...CRATE, position: at(0, 2, 0) });
      run(physics, 1);
      expect(crate.position.y).toBeCloseTo(1.4, 2);
    }
  });

  test('is lifted out of terrain, and killed if it falls off the world', () => {
    const physics = createWorld({ killHeight: -10 });
    physics.add({ shape: { kind: 'terrain', terrain: createFlatTerrain(10) } });
    const buried = physics.add({ ...CRATE, position: at(0, -2, 0) });
    const lost = physics.add({ ...CRATE, position: at(9) });
    expect(run(physics, 2).flatMap(({ killed }) => killed)).toEqual([lost]);
    expect(lost.isRemoved).toBe(true);
    expect(buried.position.y).toBeCloseTo(0.4, 2);
  });
});

describe('sleep', () => {
  test('comes to a stack of ten that stands far from the origin', () => {
    const physics = createWorld();
    physics.add({ shape: { kind: 'terrain', terrain: createFlatTerrain(1400) } });
    const stack = addStack(physics, 10, at(650, 0, 650));
    const reports = run(physics, 2);
    expect(length(along(stack[9].position, at(650.05, 7.6, 650), -1))).toBeLessThan(0.04);
    expect(stack.every(({ isAsleep }) => isAsleep)).toBe(true);
    expect([reports[0].moved.length, reports.at(-1).moved.length]).toEqual([10, 0]);
  });

  describe.each([
    ['by itself', {}],
    ['from the start', { asleep: true }],
  ])('that came %s', (_, options) => {
    test.each([
      ['removed', (support) => support.remove()],
      ['switched off', (support) => (support.enabled = false)],
      ['moved', (support) => support.moveTo(at(9))],
    ])('ends when the support is %s, and only for what it held', (_name, takeAway) => {
      const physics = createYard();
      const support = physics.add({ shape: box(1), simulated: false });
      const stack = addStack(physics, 3, at(0, 1, 0), options);
      const [far] = addStack(physics, 1, at(-5), options);
      run(physics, 1.5);
      takeAway(support);
      expect(run(physics, 2).some(({ moved }) => moved.includes(far))).toBe(false);
      expect(stack[2].position.y).toBeCloseTo(2, 1);
    });

    test('ends at a blow, which keeps its momentum', () => {
      const physics = createSpace();
      const target = physics.add({ shape: sphere(), mass: 1, ...options });
      run(physics, 1);
      expect(target.isAsleep).toBe(true);
      physics.add({ shape: sphere(), mass: 1, position: at(-3), velocity: at(10) });
      run(physics, 0.5);
      expect(target.velocity.x).toBeCloseTo(5, 1);
    });
  });

  test('stops a body in the air until it is woken', () => {
    const physics = createWorld();
    const [body] = addStack(physics, 1);
    addStack(physics, 1, at(5));
    run(physics, 0.2);
    body.sleep();
    const { y } = body.position;
    run(physics, 0.5);
    expect([body.position.y, length(body.velocity), body.isAsleep]).toEqual([y, 0, true]);
    body.wake();
    run(physics, 0.5);
    expect(body.position.y).toBeLessThan(y - 1);
  });

  test.each([0, 1])('for crate %d alone leaves a stack standing', (index) => {
    const physics = createYard();
    const stack = addStack(physics, 2);
    run(physics, 0.15);
    stack[index].sleep();
    run(physics, 1);
    expect(stack[0].position.y).toBeCloseTo(0.4, 2);
    expect(stack[1].position.y).toBeCloseTo(1.2, 2);
  });
});

describe('a body that code moves', () => {
  test('carries what stands on it', () => {
    const physics = createWorld();
    const lift = physics.add({ shape: box(2, 0.1, 2), simulated: false });
    const [crate] = addStack(physics, 1, at(0, 0.1, 0));
    run(physics, 1.5);
    run(physics, 3, (tick) => lift.moveTo(at((tick + 1) * 0.05, (tick + 1) * 0.02, 0)));
    expect(length(along(crate.position, at(3, 1.7, 0), -1))).toBeLessThan(0.15);
  });

  test.each([1.5, 7])('as a pawn at %d m/s, nudges a crate without flinging it or waking others', (speed) => {
    const physics = createYard();
    const [near, far] = [0.1, 2].map((z) => physics.add({ ...CRATE, mass: 1, position: at(2, 0.4, z) }));
    const pawn = physics.add({ ...PAWN, position: at(0, 0.91, 0) });
    run(physics, 1.5);
    run(physics, 3, (tick) => {
      pawn.moveTo(at(tick * speed * 0.05, 0.91, 0));
      expect(length(near.velocity)).toBeLessThan(1);
      expect(far.isAsleep).toBe(true);
    });
    expect(near.position.x).toBeGreaterThan(2.1);
  });

  test('lets what it touches sleep while it stands still', () => {
    const physics = createYard();
    const [crate] = addStack(physics, 1);
    const pawn = physics.add(PAWN);
    run(physics, 2, () => pawn.moveTo(at(0.8, 0.91, 0), turn(at(0, 1, 0), 1)));
    expect(crate.isAsleep).toBe(true);
  });
});

test('any series of changes keeps bodies above the ground, and gives the same run twice', async () => {
  const CHANGES = [
    (physics, _body, _other, position) => physics.add({ ...CRATE, position }),
    (physics, _body, _other, position) =>
      physics.add({
        shape: sphere(0.3),
        mass: 5,
        position,
        asleep: true,
        continuous: true,
        breakable: { threshold: 1, pieces: [{ shape: box(0.1) }] },
      }),
    (_physics, body) => body.sleep(),
    (_physics, body) => body.remove(),
    (_physics, body) => (body.enabled = !body.enabled),
    (_physics, body, _other, position) => body.addImpulse(position, position),
    (physics, body, other) =>
      body.isRemoved ||
      physics.addJoint({ kind: 'hinge', body, to: other === body || other.isRemoved ? undefined : other }),
    (physics, _body, _other, position) =>
      physics.addField({ kind: 'sleep', shape: sphere(1), position, duration: 0.2 }),
    (physics, _body, _other, position) =>
      physics.addField({ kind: 'strain', shape: sphere(1), position, strength: 2 }),
    (physics) => physics.step(0.05),
    (physics) => physics.step(0.1),
  ];
  function play(changes) {
    const physics = createWorld();
    physics.add({ shape: { kind: 'terrain', terrain: createFlatTerrain(2000) } });
    const [first] = addStack(physics, 3);
    for (const [change, one, two] of changes) {
      const bodies = [first, ...[...physics.bodies].filter(({ isSimulated }) => isSimulated)];
      CHANGES[change](
        physics,
        bodies[one % bodies.length],
        bodies[two % bodies.length],
        at(one / 10, 0.5 + (one % 3), two / 10),
      );
    }
    run(physics, 0.5);
    return [...physics.bodies].map(({ position, rotation }) => ({ ...position, rotation }));
  }
  const change = fc.tuple(fc.nat(CHANGES.length - 1), fc.nat(20), fc.nat(20));
  const property = fc.property(fc.array(change, { minLength: 60, maxLength: 80 }), (changes) => {
    const poses = play(changes);
    expect(play(changes)).toEqual(poses);
    for (const { y } of poses) expect(y).toBeGreaterThanOrEqual(0);
  });
  await fc.assert(property, { seed: 6, numRuns: 10 });
});

test('disposing frees the Rapier world, and leaves its bodies and joints harmless', () => {
  const physics = createYard();
  const [crate] = addStack(physics, 1);
  const joint = physics.addJoint({ kind: 'ball', body: crate });
  const sets = crate.rigid.rawSet;
  physics.dispose();
  expect(sets.__wbg_ptr).toBe(0);
  expect([physics.bodies.size, crate.isRemoved, joint.isRemoved]).toEqual([0, true, true]);
  crate.addImpulse(at(1));
  crate.remove();
  joint.remove();
  expect(() => physics.step(0.05)).toThrow(/disposed/);
});
