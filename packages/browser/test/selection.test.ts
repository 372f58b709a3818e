import { Replica } from '@muster/net-client';
import {
  Animator,
  createTerrain,
  Elevation,
  ModelRenderer,
  Motion,
  NO_ENTITY,
  Transform,
  World,
} from '@muster/shared';
import * as fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { CameraRig } from '../src/camera/rig.ts';
import { Selection } from '../src/selection.ts';

const assets = [{ name: 'knight', bounds: { max: [1, 2.5, 1] }, clips: [{ name: 'Idle' }, { name: 'Run' }] }];

/** A runner on a slope, whom the stream last placed at time 0. */
function createScene() {
  const world = new World();
  const replica = new Replica(world, 200, assets);
  replica.roster.admit(7);
  const runner = replica.roster.localAt(7);
  world.set(runner, Transform, { x: 10, z: -20 });
  world.set(runner, Motion, { vx: 3, vz: 4 });
  world.add(runner, Elevation);
  world.add(runner, ModelRenderer);
  world.add(runner, Animator, { clip: 1 });
  const camera = new CameraRig({ focusX: 0, focusZ: 0, yaw: 0, pitch: -0.5, distance: 60 }, 500);
  const onChange = vi.fn();
  const terrain = createTerrain(400, 200, (x) => x / 10);
  const selection = new Selection({
    connection: { world, replica, manifest: { assets } },
    terrain,
    camera,
    onChange,
  });
  let time = 0;
  const step = (seconds) => selection.update((time += seconds), seconds);
  function play(seconds) {
    for (let frame = 0; frame < seconds * 60; frame++) step(1 / 60);
  }
  function miss() {
    const [focus, { x, y, z }] = [camera.getFocus({}), selection.describe()];
    return Math.hypot(focus.x - x, focus.y - y, focus.z - z);
  }
  selection.select(runner);
  return { world, runner, camera, selection, onChange, step, play, miss };
}

describe('Selection', () => {
  it('describes a character where it is drawn, and refuses anything else', () => {
    const { world, runner, selection, step } = createScene();
    step(2);
    expect(selection.describe()).toEqual({
      entity: runner,
      id: 7,
      model: 'knight',
      clip: 'Run',
      speed: 5,
      x: 16,
      y: expect.closeTo(1.6 + 1),
      z: -12,
    });
    expect(() => selection.select(world.spawn())).toThrow('is not a living character');
  });

  it('glides to a runner and stays on it with no lag, at any frame rate', async () => {
    const frames = fc.array(fc.double({ min: 0.004, max: 1.5, noNaN: true }), { minLength: 1, maxLength: 9 });
    await fc.assert(
      fc.property(frames, (lengths) => {
        const { camera, selection, step, miss } = createScene();
        const far = miss();
        selection.follow();
        step(1 / 60);
        expect(Math.abs(miss() - far)).toBeLessThan(0.2);
        for (let time = 0, at = 0; time < 4; time += lengths[at++ % lengths.length])
          step(lengths[at % lengths.length]);
        expect(miss()).toBeLessThan(0.001);
        expect(camera.distance).toBeCloseTo(10, 1);
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  it('eases over a sudden stop', () => {
    const { world, runner, camera, selection, play, step, miss } = createScene();
    selection.follow();
    play(4);
    const { x, z } = selection.describe();
    const before = camera.z;
    world.set(runner, Transform, { x, z });
    world.set(runner, Motion, { vx: 0, vz: 0 });
    step(1 / 60);
    expect((camera.z - before) * 60).toBeGreaterThan(3);
    play(2);
    expect(miss()).toBeLessThan(0.001);
  });

  it('follows through turns and zooms, and leaves the zoom to the user', () => {
    const { camera, selection, play, miss } = createScene();
    selection.follow();
    play(0.5);
    camera.turn(1, -0.2);
    camera.zoom(2);
    camera.move(0, 0, 0);
    const { distance } = camera;
    play(3);
    expect([selection.isFollowing, camera.yaw, camera.distance]).toEqual([true, 1, distance]);
    expect(miss()).toBeLessThan(0.001);
  });

  it.each([
    ['a pan', (camera) => camera.pan(0.1, 0)],
    ['a jump', (camera) => camera.centreOn(0, 0)],
    ['flight', (camera) => (camera.mode = 'fly')],
  ])('stops following at %s, and keeps the selection', (_, act) => {
    const { runner, camera, selection, onChange, play } = createScene();
    selection.follow();
    play(1);
    act(camera);
    const { x } = camera;
    play(1);
    expect([selection.isFollowing, selection.entity, camera.x]).toEqual([false, runner, x]);
    expect(onChange).toHaveBeenCalledTimes(3);
  });

  it('lets go of a character that vanishes, though another takes its row', () => {
    const { world, runner, selection, onChange, play } = createScene();
    selection.follow();
    world.despawn(runner);
    const heir = world.spawn();
    for (const component of [Transform, Motion, ModelRenderer, Animator]) world.add(heir, component);
    play(1);
    expect([selection.entity, selection.isFollowing, selection.describe()]).toEqual([NO_ENTITY, false, null]);
    expect(onChange).toHaveBeenCalledTimes(3);
  });
});
