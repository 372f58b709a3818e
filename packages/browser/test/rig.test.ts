import { createHills, createLevel, createTerrain, groundHeightAt } from '@muster/shared';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createLevelCamera } from '../src/camera/level-camera.ts';
import { CameraRig } from '../src/camera/rig.ts';
import { fieldOfViewFor, spanOf } from '../src/camera/lens.ts';
import { groundAlong, meetsGround, sightLineThrough } from '../src/camera/sight-line.ts';

const createRig = () => new CameraRig({ focusX: 3, focusZ: -4, yaw: 0, pitch: -0.5, distance: 20 }, 150);
const eyeOf = ({ x, y, z }) => [x, y, z];
const focusOf = ({ x, y, z, yaw, pitch, distance }) => [
  x - Math.sin(yaw) * Math.cos(pitch) * distance,
  y + Math.sin(pitch) * distance,
  z - Math.cos(yaw) * Math.cos(pitch) * distance,
];
const near = (values) => values.map((value) => expect.closeTo(value, 6));
const between = (min, max) => fc.double({ min, max, noNaN: true });

describe('CameraRig', () => {
  it('keeps its focus through any turns of an orbit, and stays above the ground', async () => {
    await fc.assert(
      fc.property(fc.array(fc.tuple(between(-4, 4), between(-4, 4))), (turns) => {
        const rig = createRig();
        for (const [yaw, pitch] of turns) rig.turn(yaw, pitch);
        expect(focusOf(rig)).toEqual(near([3, 1.1, -4]));
        expect(rig.y).toBeGreaterThan(0.39);
      }),
      { seed: 1 },
    );
  });

  it('zooms towards its focus, but not through it', () => {
    const rig = createRig();
    rig.zoom(0.001);
    expect(rig.distance).toBe(2);
    expect(focusOf(rig)).toEqual(near([3, 1.1, -4]));
  });

  it('pans along the ground, or across the screen when its handling says so', () => {
    const overGround = createRig();
    overGround.pan(0.1, 0.1);
    expect(focusOf(overGround)).toEqual(near([1, 1.1, -8]));

    const handling = { focusHeight: 0.2, minHeight: -5, minDistance: 0.1, panPlane: 'screen' };
    const close = new CameraRig({ focusX: 0, focusZ: 0, yaw: 0, pitch: -0.5, distance: 1 }, 5, handling);
    close.pan(0, 0.1);
    close.zoom(0.001);
    expect(close.distance).toBe(0.1);
    expect(focusOf(close)).toEqual(near([0, 0.2 + 0.1 * Math.cos(0.5), -0.1 * Math.sin(0.5)]));
  });

  it('turns on the spot in flight, and flies where it looks', () => {
    const rig = createRig();
    const [x, y, z] = eyeOf(rig);
    rig.mode = 'fly';
    rig.turn(Math.PI / 2, 0.5 + Math.PI / 6);
    expect(eyeOf(rig)).toEqual(near([x, y, z]));
    rig.move(1, 0, 10);
    expect(eyeOf(rig)).toEqual(near([x - 10 * Math.cos(Math.PI / 6), y + 5, z - 1]));
  });

  it('orbits what it was looking at when flight ends', () => {
    const rig = createRig();
    rig.mode = 'fly';
    rig.move(0, 15, 0);
    const eye = eyeOf(rig);
    rig.mode = 'orbit';
    expect(eyeOf(rig)).toEqual(eye);
    expect(focusOf(rig)[1]).toBeCloseTo(1.1);
  });
});

describe('a camera over hills', () => {
  const terrain = createTerrain(2000, 8, createHills({ height: 30, breadth: 50 }));
  const vantage = { focusX: 40, focusZ: -25, yaw: 1, pitch: -0.3, distance: 25 };
  const level = createLevel({ size: 2000, terrain, drawnGround: 'none', vantage });
  const aboveGround = ([x, y, z]) => y - groundHeightAt(terrain, x, z);

  it.each(['orbit', 'fly'])('never goes under them in %s mode', async (mode) => {
    const step = fc.tuple(between(-3, 3), between(-1, 1), between(0.5, 1.2), between(-20, 20));
    await fc.assert(
      fc.property(fc.array(step), (steps) => {
        const rig = createLevelCamera(level);
        rig.mode = mode;
        const actions = steps.flatMap(([yaw, pitch, zoom, metres]) => [
          () => rig.turn(yaw, pitch),
          () => rig.zoom(zoom),
          () => rig.move(metres, pitch * 9, metres),
        ]);
        for (const action of actions) {
          action();
          expect(aboveGround(eyeOf(rig))).toBeGreaterThan(0.39);
        }
      }),
      { seed: 2 },
    );
  });

  it('starts where the level says, and pans with its focus on the ground', () => {
    const rig = createLevelCamera(level);
    expect(focusOf(rig)).toEqual(near([40, groundHeightAt(terrain, 40, -25) + 1.1, -25]));
    for (let step = 0; step < 40; step++) {
      rig.pan(0.1, 0.1);
      expect(aboveGround(focusOf(rig))).toBeCloseTo(1.1, 5);
    }
  });

  it('finds the ground under a point of its picture', () => {
    const plain = createLevel({ size: 200 });
    const rig = new CameraRig(
      { focusX: 0, focusZ: 0, yaw: Math.PI / 2, pitch: -Math.PI / 2, distance: 8.9 },
      99,
    );
    const reach = 10 * Math.tan(0.4);
    const { x, z } = groundAlong(sightLineThrough(rig, 0.5, 1), plain.terrain);
    expect([x, z]).toEqual(near([-reach, -reach / 2]));
    expect(
      groundAlong(sightLineThrough(createLevelCamera(plain), 0, 0.9), plain.terrain),
      'the sky',
    ).toBeNull();
  });

  it('sees more above and below in a narrow picture, and aims through its edges', async () => {
    const side = fc.integer({ min: 200, max: 4000 });
    const eye = { x: 0, y: 0, z: 0, yaw: 0, pitch: 0 };
    const check = fc.property(side, side, (width, height) => {
      const [span, field] = [spanOf({ width, height }), fieldOfViewFor({ width, height })];
      expect(Math.asin(sightLineThrough(eye, 0, height / span).direction[1])).toBeCloseTo(field / 2, 6);
      expect(Math.asin(sightLineThrough(eye, width / span, 0).direction[0])).toBeGreaterThan(0.3);
      if (width >= height) expect(field).toBeCloseTo(0.8, 6);
    });
    await fc.assert(check, { seed: 1 });
  });

  it('knows when a hill stands before a point of its picture', () => {
    const ridge = (_x, z) => Math.max(0, 3 - Math.abs(z + 20));
    const eye = { x: 0, y: 2, z: 0, yaw: 0, pitch: 0 };
    const aslant = sightLineThrough(eye, 1 / Math.tan(0.4), 0);
    expect([26.5, 27.5, 90].map((metres) => meetsGround(aslant, metres, ridge))).toEqual([false, true, true]);
    expect(meetsGround(sightLineThrough(eye, 0, 0.2), 90, ridge), 'over it').toBe(false);
  });
});
