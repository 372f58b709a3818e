import { InputError } from '@muster/shared';
import { describe, expect, test } from 'vitest';
import {
  addForce,
  addImpulse,
  boomDirection,
  BUTTONS,
  capsuleOf,
  copySanitized,
  createMoveInput,
  createMover,
  createMoverState,
  freeBoomLength,
  moveAndSlide,
  POSES,
  setMode,
  startClip,
} from '../src/index.ts';
import { block, createCourse, highest, slope, wall } from './course.ts';
import { createModel } from './model.ts';

describe('input', () => {
  test.each([
    ['walks', BUTTONS.walk, 1.6],
    ['runs', 0, 4.5],
    ['sprints', BUTTONS.sprint, 7],
    ['sneaks', BUTTONS.crouch | BUTTONS.sprint, 1.5],
  ])('it %s at full speed within 0.25 s, and stops within 0.2 s', (_, buttons, speed) => {
    const course = createCourse();
    expect(course.step({ forward: 1, buttons }).z).toBeLessThan(0);
    course.run(0.225, { forward: 1, buttons });
    expect(course.speed).toBe(speed);
    course.run(0.2);
    expect(course.speed).toBe(0);
  });

  test('it goes where the camera looks, and turns to face that way', () => {
    const course = createCourse();
    const states = course.run(1, { forward: 1, yaw: Math.PI / 2, pitch: -1 });
    expect(course.state.vx).toBeCloseTo(-4.5);
    expect(course.state.vz).toBeCloseTo(0);
    expect(states[0].yaw).toBeCloseTo(-14 / 40);
    expect(course.state.yaw).toBeCloseTo(-Math.PI / 2);
    expect(course.run(0.25, { right: 0.5, yaw: Math.PI / 2 }).at(-1).vz).toBeCloseTo(-2.25);
  });

  test.each(['walking', 'falling', 'flying'])(
    'a diagonal or oversized input is no faster when %s',
    (mode) => {
      const [straight, ...others] = [
        { forward: 1 },
        { forward: 1, right: 1 },
        { forward: 1e30, right: -9 },
      ].map((input) => {
        const course = createCourse([], { at: { y: mode === 'walking' ? 0 : 50 } });
        setMode(course.mover, course.state, mode);
        const { x, z } = course.run(1, input).at(-1);
        return Math.hypot(x, z);
      });
      expect(straight).toBeGreaterThan(3);
      for (const distance of others) expect(distance).toBeCloseTo(straight, 9);
    },
  );

  test('what is not a finite number is no input', () => {
    const bad = { right: Number.NaN, forward: Infinity, up: '1', yaw: 1e300, pitch: null, buttons: -1 };
    expect(Object.values(copySanitized(bad, createMoveInput()))).toEqual([0, 0, 0, 0, 0, 0]);
    const course = createCourse();
    const still = course.step();
    expect(course.run(0.5, bad).at(-1)).toEqual(still);
  });

  test('less braking and friction make a longer skid', () => {
    const [usual, noFriction, ice] = [{}, { friction: 0 }, { friction: 0, braking: 2 }].map((settings) => {
      const course = createCourse([], { settings });
      const { x } = course.run(1, { right: 1 }).at(-1);
      return course.run(3).at(-1).x - x;
    });
    expect(usual).toBeLessThan(0.3);
    expect(noFriction).toBeCloseTo(4.5 ** 2 / 32 - 4.5 / 80, 1);
    expect(ice).toBeCloseTo(4.5 ** 2 / 4 - 4.5 / 80, 1);
  });

  test('only the phase changes while it stands, on a slope or an edge too, and no more than its place in a run', () => {
    const changed = (states) =>
      Object.keys(states[0]).filter((field) => states.some((state) => state[field] !== states[0][field]));
    for (const bodies of [[], [slope(35, { x: -1 })], [block([0.2, 0, -1], [2, 0.4, 1])]]) {
      const course = createCourse(bodies, { at: { y: 1.2 }, model: createModel() });
      course.run(1.5);
      expect(changed(course.run(1, (step) => ({ yaw: step })))).toEqual(['phase']);
    }
    const course = createCourse([], { model: createModel() });
    expect(changed(course.run(2, { forward: 1, yaw: 0.7 }).slice(40))).toEqual(['x', 'z', 'phase']);
  });
});

describe('jumping', () => {
  const ledge = block([-9, 0, -9], [1, 5, 9]);

  test('a jump starts in the step of the press, is as high as its setting, and needs a new press', () => {
    const course = createCourse([], { settings: { jumpHeight: 1.5 } });
    const changes = [];
    course.events.onModeChange = (from, to) => changes.push([from, to]);
    const states = course.run(3, { buttons: BUTTONS.jump });
    expect(states[0].y).toBeGreaterThan(0.1);
    expect(highest(states)).toBeCloseTo(1.5);
    expect(changes).toEqual([
      ['walking', 'falling'],
      ['falling', 'walking'],
    ]);
  });

  test('a running jump loses no speed at either end', () => {
    const course = createCourse();
    course.run(0.5, { right: 1 });
    const states = course.run(1, { right: 1, buttons: BUTTONS.jump });
    for (const [index, { x }] of states.slice(1).entries())
      expect(x - states[index].x).toBeCloseTo(4.5 / 40, 6);
  });

  test.each([
    [3, true],
    [4, false],
  ])('%i steps after an edge, a jump is allowed: %s', (steps, isAllowed) => {
    const course = createCourse([ledge], { at: { y: 5 } });
    while (course.mode === 'walking') course.step({ right: 1 });
    course.run(steps / 40, { right: 1 });
    expect(course.step({ right: 1, buttons: BUTTONS.jump }).vy > 0).toBe(isAllowed);
  });

  test('a press just before landing is kept, and an earlier one is no second jump', () => {
    const airSteps = createCourse()
      .run(1, { buttons: BUTTONS.jump })
      .findIndex(({ mode }) => mode === 0);
    const jumpsWith = (second) => {
      const states = createCourse().run(2, (step) => ({ buttons: Number(step === 0 || step === second) }));
      return states.filter(({ vy }, index) => vy > (states[index - 1]?.vy ?? 0) + 0.1 && vy > 0).length;
    };
    expect([2, airSteps - 8, airSteps - 3].map(jumpsWith)).toEqual([1, 1, 2]);
  });

  test('air control steers by its share of the acceleration, and nothing brakes a fall', () => {
    for (const airControl of [0, 0.35]) {
      const course = createCourse([], { at: { y: 50 }, settings: { airControl } });
      course.step();
      course.run(0.25, { right: 1 });
      expect(course.run(0.5).at(-1).vx).toBeCloseTo(30 * airControl * 0.25);
    }
  });

  test('a ceiling ends the rise, and a wall does not', () => {
    const low = createCourse([block([-9, 2.2, -9], [9, 2.3, 9])]);
    expect(highest(low.run(0.4, { buttons: BUTTONS.jump }))).toBeCloseTo(0.38, 1);
    expect(low.mode).toBe('walking');
    const walled = createCourse([wall([0.45, -9], [0.45, 9])]);
    expect(highest(walled.run(1, { right: 1, buttons: BUTTONS.jump }))).toBeCloseTo(1);
  });

  test.each([
    [1, 1],
    [1.5, 0],
  ])('a jump at a ledge of %f m ends at %f m', (height, end) => {
    const course = createCourse([block([0.4, 0, -9], [19, height, 9])]);
    expect(course.run(1.5, { right: 1, buttons: BUTTONS.jump }).at(-1).y).toBeCloseTo(end);
  });
});

test('it crouches under a beam, and stands only once it is clear', () => {
  const course = createCourse([block([1, 1.3, -9], [3, 1.5, 9])]);
  expect(course.run(1, { right: 1 }).at(-1).x).toBeLessThan(0.7);
  course.run(1, { right: 1, buttons: BUTTONS.crouch });
  const { radius, halfHeight, centreY } = capsuleOf(course.mover, course.state);
  expect(centreY + halfHeight + radius).toBeCloseTo(1.25);
  const states = course.run(2, { right: 1 });
  expect(states.find(({ crouched }) => !crouched).x).toBeGreaterThan(3.3);
  expect(course.state).toMatchObject({ crouched: 0, vx: 4.5 });
});

describe('forces', () => {
  test.each([40, 160])('a force and an impulse are divided by a mass of %i kg, and spent', (mass) => {
    const course = createCourse([], { at: { y: 50 }, settings: { mass } });
    course.step();
    addForce(course.state, 800, 0, 0);
    addForce(course.state, Number.NaN, 0, 500);
    addImpulse(course.state, 0, 0, 80);
    const { vx, vz } = course.run(0.25).at(-1);
    expect(vx).toBeCloseTo(800 / 40 / mass, 9);
    expect(vz).toBeCloseTo(80 / mass, 9);
  });

  test('a light wind moves a standing character, and a small knock slides it', () => {
    const course = createCourse();
    course.run(1, () => addForce(course.state, 400, 0, 0));
    expect(course.state.x).toBeCloseTo(0.125);
    addImpulse(course.state, 0, 0, 240);
    expect(course.run(0.5).every(({ mode }) => mode === 0)).toBe(true);
    expect(course.state.z).toBeGreaterThan(0.15);
    expect(course.state.yaw).toBe(0);
  });

  test.each([
    [800, 0],
    [0, 300],
  ])('an impulse of %i N s sideways and %i up launches a walker', (x, y) => {
    const course = createCourse();
    course.step();
    addImpulse(course.state, x, y, 0);
    const states = course.run(0.2, (step) => ({ buttons: step === 1 ? BUTTONS.jump : 0 }));
    expect(states.every(({ mode, vx }) => mode === 1 && vx === x / 80)).toBe(true);
    expect(highest(states)).toBeLessThan(0.4);
  });

  test('a fall and a huge impulse stop at the limit on speed, and keep their direction', () => {
    const course = createCourse([], { at: { y: 900 } });
    expect(course.run(4).at(-1).vy).toBeCloseTo(-60, 9);
    addImpulse(course.state, 3e307, 0, 4e307);
    const { vx, vz } = course.step();
    expect([vx, vz]).toEqual([expect.closeTo(36, 1), expect.closeTo(48, 1)]);
  });
});

describe('modes', () => {
  test('flying follows the camera, hovers, and slides along the floor', () => {
    const course = createCourse();
    setMode(course.mover, course.state, 'flying');
    expect(course.run(1, { forward: 1, pitch: Math.PI / 6 }).at(-1).vy).toBeCloseTo(4);
    const { y } = course.run(0.5).at(-1);
    expect(course.run(1).at(-1).y).toBe(y);
    course.run(3, { right: 1, up: -1 });
    expect(course.state.y).toBeCloseTo(0);
    expect(course.state.vx).toBeCloseTo(8 / Math.SQRT2);
    expect(course.mode).toBe('flying');
  });

  test("a game's mode takes over a jump, moves, plays its clip and hands back", () => {
    const calls = [];
    const dash = {
      name: 'dash',
      fields: { dashSteps: 0 },
      canAct: false,
      takeJump: ({ input }) => input.right > 0,
      enter(state) {
        calls.push('enter');
        state.dashSteps = 10;
        startClip(state, 5, { phase: 0.5, rate: 2 });
      },
      exit: () => calls.push('exit'),
      move(step) {
        moveAndSlide(step, { x: 0.5, y: 0, z: 0.1 });
        if (--step.state.dashSteps === 0) setMode(step.mover, step.state, 'walking', step.events);
      },
      animate() {},
    };
    const course = createCourse([wall([3, -9], [3, 9])], { modes: [dash], model: createModel() });
    course.events.onModeChange = (from, to) => calls.push(`${from} to ${to}`);
    course.events.onAction = (name) => calls.push(name);
    const states = course.run(0.5, { right: 1, buttons: BUTTONS.jump | BUTTONS.slash });
    expect(calls).toEqual(['enter', 'walking to dash', 'exit', 'dash to walking']);
    expect(course.mover.fields).toEqual(Object.keys(course.state));
    expect(states[3]).toMatchObject({ dashSteps: 6, clip: 5, pose: POSES.indexOf('custom'), y: 0 });
    expect(states[3].phase).toBeCloseTo(0.5 + 0.2 / 1.1);
    expect(states[9].x).toBeCloseTo(2.58);
    expect(states[9].z).toBeCloseTo(1);
    expect(POSES[course.state.pose]).toBe('idle');
    expect(course.step({ buttons: 0 }).mode).toBe(0);
    expect(course.step({ buttons: BUTTONS.jump }).mode).toBe(1);
  });

  test('a mode that is chosen at an impact is kept', () => {
    const course = createCourse([], { at: { y: 1 } });
    course.events.onImpact = () => setMode(course.mover, course.state, 'flying');
    course.run(1);
    expect(course.mode).toBe('flying');
  });

  test('what a mode or a game makes non-finite is taken back', () => {
    const broken = {
      name: 'broken',
      move(step) {
        step.state.vx = Infinity;
        moveAndSlide(step);
        step.state.x = Number.NaN;
      },
    };
    const course = createCourse([], { modes: [broken], at: { x: 3 } });
    course.state.vz = Number.NaN;
    expect(course.step()).toMatchObject({ x: 3, z: 0, vz: 0 });
    setMode(course.mover, course.state, 'broken');
    expect(course.step()).toMatchObject({ x: 3, vx: 0, vy: 0 });
  });
});

const move = () => {};

test.each([
  [{ settings: { mass: 0 } }, /mass must be above zero.* 0 kg/],
  [{ settings: { mass: -5 } }, /mass must be above zero.* -5 kg/],
  [{ settings: { mass: Number.NaN } }, /mass must be a number .* not NaN/],
  [{ settings: { runSpeed: '4' } }, /runSpeed must be a number from 0 to 1000 m\/s, not "4"/],
  [{ settings: { gravity: null } }, /gravity must be a number .* not null/],
  [{ settings: { maxSlope: 45 } }, /maxSlope .* radians, not 45/],
  [{ settings: { runspeed: 4 } }, /no movement setting "runspeed"/],
  [{ settings: { height: 1 } }, /crouchHeight must be .* the height \(1 m\)/],
  [{ settings: { channel: 3 } }, /channel must be/],
  [{ modes: [{ name: 'swim' }] }, /needs a name and a move function/],
  [{ modes: [{ name: 'flying', move }] }, /"flying" has the name of another/],
  [{ modes: [{ name: 'swim', move, fields: { vy: 0 } }] }, /"swim" declares the field "vy"/],
  [{ modes: [{ name: 'swim', move, fields: { air: Infinity } }] }, /"air" at a finite number/],
])('%j is refused', (options, message) => {
  expect(() => createMover(options)).toThrow(message);
  expect(() => createMover(options)).toThrow(InputError);
});

test('an unknown mode and a start that is nowhere are refused', () => {
  const mover = createMover();
  expect(() => setMode(mover, createMoverState(mover), 'swim')).toThrow(/no movement mode "swim".*flying/);
  expect(() => createMoverState(mover, { x: Number.NaN })).toThrow(/finite place/);
});

test('the boom stops short of walls and the ground, and passes props', () => {
  const { physics } = createCourse([
    wall([-9, 3], [9, 3]),
    block([2, 0, -1], [3, 3, 1], { mass: 10 }),
    block([-21, 1.6, -9], [-19, 2, 9]),
  ]);
  const pivot = { x: 0, y: 1.5, z: 0 };
  expect(freeBoomLength(physics, pivot, 0, 0, 5)).toBeCloseTo(2.7);
  expect(freeBoomLength(physics, pivot, Math.PI / 2, 0, 5)).toBe(5);
  const length = freeBoomLength(physics, pivot, Math.PI, 0.5, 5);
  expect(pivot.y + boomDirection(Math.PI, 0.5, {}).y * length).toBeCloseTo(0.25);
  expect(freeBoomLength(physics, { x: -20, y: 1.5, z: 0 }, Math.PI, 0, 5)).toBe(5);
  expect(freeBoomLength(physics, pivot, Number.NaN, 0, 5)).toBe(0);
});
