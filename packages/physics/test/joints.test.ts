import { describe, expect, test } from 'vitest';
import { addStack, CRATE } from './stack.ts';
import { along, at, box, createWorld, length, run, turn } from './world.ts';

describe('joints', () => {
  function addGate(physics, options, yaw = 0) {
    const post = physics.add({ shape: box(0.1, 1, 0.1) });
    const body = physics.add({
      shape: box(1, 0.6, 0.05),
      mass: 30,
      position: at(Math.cos(yaw), 0, -Math.sin(yaw)),
      rotation: turn(at(0, 1, 0), yaw),
    });
    return physics.addJoint({ kind: 'hinge', body, to: post, anchor: at(), ...options });
  }

  test.each([0, 2])('a hinge swings between its limits, from a yaw of %d', (yaw) => {
    const physics = createWorld();
    const hinge = addGate(physics, { limits: { min: -0.5, max: 1.2 } }, yaw);
    for (const [torque, angle] of [
      [100, 1.2],
      [-100, -0.5],
    ]) {
      hinge.body.torque = at(0, torque, 0);
      run(physics, 2);
      expect(hinge.angle).toBeCloseTo(angle, 1);
      expect(
        length(along(hinge.body.position, at(Math.cos(yaw + angle), 0, -Math.sin(yaw + angle)), -1)),
      ).toBeLessThan(0.03);
    }
  });

  test('a spring gives by its stiffness, then shuts the gate, which sleeps', () => {
    const physics = createWorld();
    const hinge = addGate(physics, { spring: { stiffness: 200, damping: 150 } });
    hinge.body.torque = at(0, 100, 0);
    run(physics, 4);
    expect(hinge.angle).toBeCloseTo(0.5, 1);
    hinge.body.torque = at();
    run(physics, 5);
    expect(hinge.angle).toBeCloseTo(0, 1);
    expect(hinge.body.isAsleep).toBe(true);
  });

  test('a ball joint swings, a fixed one does not, and each lets go when removed', () => {
    const physics = createWorld();
    const [swinging, welded] = [0, 5].map((z) => physics.add({ ...CRATE, position: at(2, 0, z) }));
    const holder = physics.add({ shape: box(), position: at(0, 0, 5), simulated: false });
    const ball = physics.addJoint({ kind: 'ball', body: swinging, anchor: at() });
    const fixed = physics.addJoint({ kind: 'fixed', body: welded, to: holder });
    run(physics, 0.8);
    expect(length(swinging.position)).toBeCloseTo(2, 2);
    expect(swinging.position.y).toBeLessThan(-1.5);
    run(physics, 1);
    expect(welded.isAsleep).toBe(true);
    run(physics, 1, (tick) => holder.moveTo(at(0, (tick + 1) / 20, 5)));
    expect(length(along(welded.position, at(2, 1, 5), -1))).toBeLessThan(0.06);
    ball.remove();
    holder.remove();
    run(physics, 2);
    expect(fixed.isRemoved).toBe(true);
    expect(Math.max(swinging.position.y, welded.position.y)).toBeLessThan(-8);
  });

  test('a hinge outlasts sleep and being switched off', () => {
    const physics = createWorld();
    const hinge = addGate(physics, { limits: { min: 0, max: 1 } });
    addStack(physics, 1, at(9));
    hinge.body.sleep();
    run(physics, 0.1);
    hinge.body.enabled = false;
    run(physics, 0.1);
    hinge.body.enabled = true;
    hinge.body.torque = at(0, 100, 0);
    run(physics, 2);
    expect(hinge.angle).toBeCloseTo(1, 1);
    expect(hinge.body.position.y).toBeCloseTo(0, 2);
  });
});
