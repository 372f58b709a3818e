import { InputError } from '@muster/shared';
import { describe, expect, test } from 'vitest';
import { createHit } from '../src/index.ts';
import { addStack } from './stack.ts';
import { at, box, createYard, length, run, sphere } from './world.ts';

describe('bad input', () => {
  const TRIANGLE = [0, 0, 0, 1, 0, 0, 0, 0, 1];

  test.each([
    [{ mass: 0 }, /mass must be .* not 0/],
    [{ mass: -2 }, /mass must be .* not -2/],
    [{ mass: NaN }, /mass/],
    [{ position: at(NaN) }, /position/],
    [{ position: at(1e30) }, /position/],
    [{ rotation: { x: 0, y: 0, z: 0, w: 0 } }, /unit quaternion/],
    [{ mass: 1, velocity: at(Infinity) }, /velocity/],
    [{ mass: 1, linearDamping: -1 }, /linearDamping/],
    [{ shape: box(1, -1, 1) }, /halfSize.y/],
    [{ shape: sphere(0) }, /radius/],
    [{ shape: { kind: 'cone' } }, /"cone"/],
    [{ shape: { kind: 'hull', points: [...TRIANGLE, 1, 0, 1] } }, /one plane/],
    [{ shape: { kind: 'mesh', positions: TRIANGLE, indices: [0, 1, 3] } }, /indices/],
    [{ shape: { kind: 'mesh', positions: TRIANGLE, indices: [0, 1, 2] }, mass: 1 }, /cannot be movable/],
    [
      {
        shape: { kind: 'terrain', terrain: { size: 9, samples: 2, heights: Float32Array.of(0, 0, NaN, 0) } },
      },
      /height/,
    ],
    [{ channel: 'porp' }, /"prop".* not "porp"/],
    [{ responses: { pawn: 'blok' } }, /"blok"/],
    [{ mobility: 'static', simulated: true }, /static body cannot be simulated/],
    [{ mass: 1, breakable: { threshold: 1, pieces: [{ shape: box(), mass: 0 }] } }, /mass/],
  ])('is refused in a new body: %j', (options, message) => {
    const physics = createYard();
    const add = () => physics.add({ shape: box(), ...options });
    expect(add).toThrow(message);
    expect(add).toThrow(InputError);
    expect(physics.bodies.size).toBe(1);
  });

  test('is refused in changes and queries, and leaves the world working', () => {
    const physics = createYard();
    const [crate] = addStack(physics, 1);
    const [fixed, door] = ['static', 'stationary'].map((mobility) =>
      physics.add({ shape: box(), position: at(5), mobility }),
    );
    expect(() => fixed.moveTo(at())).toThrow('A static body cannot be moved');
    expect(() => door.moveTo(at())).toThrow('A stationary body cannot be moved');
    expect(() => (fixed.enabled = false)).toThrow('A static body cannot be switched off');
    expect(() => door.addImpulse(at(1))).toThrow('only a simulated one');
    expect(() => crate.moveTo(at(NaN))).toThrow(InputError);
    expect(() => crate.addImpulse(at(NaN))).toThrow(InputError);
    expect(() => (crate.force = at(Infinity))).toThrow(InputError);
    expect(() => physics.step(NaN)).toThrow(InputError);
    expect(() => physics.sweepSphere(at(), at(1), -1, 'pawn', createHit())).toThrow(/radius/);
    expect(() => physics.castRay(at(), at(NaN), 'pawn', createHit())).toThrow(/move/);
    expect(() => physics.addJoint({ kind: 'hinge', body: crate, axis: at() })).toThrow(/axis/);
    expect(() => physics.addJoint({ kind: 'hinge', body: crate, limits: { min: 1, max: 0 } })).toThrow(
      /limits.max/,
    );
    expect(() => createYard().addJoint({ kind: 'ball', body: crate })).toThrow(/in this world/);
    run(physics, 0.5);
    expect(crate.position.y).toBeCloseTo(0.4, 2);
  });

  test('the extremes that are allowed leave every number finite', () => {
    const physics = createYard();
    const bodies = [
      [1e-6, 1e-4],
      [1e9, 1e-4],
      [1e-6, 50],
      [1e9, 50],
    ].map(([mass, size]) => physics.add({ shape: box(size), mass, position: at(0, size, 0) }));
    for (const body of bodies) {
      body.addImpulse(at(1e9, -1e9, 0), at(1e5, 0, 1e5));
      body.force = body.torque = at(1e9, 0, 1e9);
    }
    run(physics, 0.5);
    for (const { position, rotation } of physics.bodies)
      expect(length(position) + length(rotation)).toBeLessThan(1e5);
  });
});
