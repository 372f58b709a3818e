import { createKnightGlb, KNIGHT_TRAVERSALS } from '@muster/art';
import { diskFiles, openModel, prepareModel } from '@muster/assets';
import { Animator, CROWD_ROLES, PLAYER_ROLES, Transform } from '@muster/shared';
import { countChangedPixels, countPixels, lacksDawn } from '@muster/testing';
import { beforeAll, describe, expect, test } from 'vitest';
import { planSheet } from '../src/impostors/sheet.ts';
import { referenceVertices } from './support/reference.ts';
import { createStage } from './support/stage.ts';
import { createYard, overlap, referenceShadow } from './support/yard.ts';

describe.skipIf(await lacksDawn('the knight'))('the built-in knight', () => {
  let knight;
  const clipNamed = (name) => knight.clips.findIndex((clip) => clip.name === name);
  beforeAll(async () => {
    const open = await openModel({ model: { name: 'knight', bytes: await createKnightGlb() } }, diskFiles);
    knight = (await prepareModel(open, { kind: 'animated', roles: [...CROWD_ROLES, ...PLAYER_ROLES] })).model;
  });

  test.for([1, 3])(
    "keeps a crowd's impostor poses beside a player's clips, at %d times the length",
    (stretch) => {
      const clips = knight.clips.map((clip) => ({ ...clip, duration: clip.duration * stretch }));
      const [alone, both] = [CROWD_ROLES.length, clips.length].map(
        (count) =>
          planSheet({ ...knight, clips: clips.slice(0, count) }, { isQuick: true, room: 512 }).firstMatrices,
      );
      expect(both.slice(0, alone.length)).toEqual(alone);
      expect(both.length - alone.length).toBe(15);
    },
  );

  test('gives a clip that crosses an obstacle one impostor pose, and takes none from the others', () => {
    const traversal = KNIGHT_TRAVERSALS.Vault_Stand;
    const crossing = { ...knight.clips[knight.roles.walk], traversal };
    const [alone, both] = [knight.clips, [...knight.clips, crossing]].map(
      (clips) => planSheet({ ...knight, clips }, { isQuick: true, room: 512 }).firstMatrices,
    );
    expect(both.slice(0, -1)).toEqual(alone);
  });

  test('casts the shadow of the pose that it is in, and of no other', async () => {
    const { renderer, world, place, draw } = await createYard();
    await renderer.addAsset(0, knight);
    renderer.setDebugView({ lod: 0 });
    const entity = place(0, { x: -12.5, y: 10, yaw: 0.4, scaleX: 2.5, scaleY: 2.5, scaleZ: 2.5 }, [Animator]);
    const poses = [];
    for (const [name, phase] of [
      ['Idle', 0],
      ['Run', 0.1],
      ['Slash', 0.3],
      ['Death', 0.9],
    ]) {
      world.set(entity, Animator, { clip: clipNamed(name), phase });
      poses.push({ pixels: await draw(), expected: referenceShadow(world, entity, knight, 0) });
    }
    for (const pose of poses) {
      for (const other of poses) {
        const shared = overlap(pose.pixels, other.expected);
        if (pose === other) expect(shared).toBeGreaterThan(0.8);
        else expect(shared).toBeLessThan(0.7);
      }
    }
  });

  test("shows its swung sword at each of the screen's sides, with its body out of view", async () => {
    const { renderer, world, camera, place, draw, count } = await createStage({ size: 256 });
    await renderer.addAsset(0, knight);
    const entity = place(0, { yaw: Math.PI / 2 }, [Animator, { clip: clipNamed('Slash') }]);
    // The view's left side is the plane x = 0.
    world.set(camera, Transform, { y: 1, z: 2, yaw: -Math.PI / 4 });
    const reachAt = (phase) => {
      world.set(entity, Animator, { phase });
      return Math.max(...referenceVertices(world, entity, knight, 0).map(({ position }) => position[0]));
    };
    const [furthest] = [0.3, 0.35, 0.4, 0.45, 0.5, 0.55]
      .map((phase) => ({ phase, reach: reachAt(phase) }))
      .toSorted((a, b) => b.reach - a.reach);
    const x = 0.25 - furthest.reach;
    expect(reachAt(0) + x).toBeLessThan(-0.2);
    world.set(entity, Transform, { x });

    async function drawMask(culling) {
      renderer.setDebugView({ colors: 'mask', culling });
      return draw();
    }
    const whiteIn = (pixels) => countPixels(pixels, ([red]) => red > 0);
    expect(whiteIn(await drawMask(undefined))).toBe(0);
    world.set(entity, Animator, { phase: furthest.phase });
    for (const quarter of [0, 1, 2, 3]) {
      world.set(camera, Transform, { roll: (quarter * Math.PI) / 2 });
      const culled = await drawMask(undefined);
      expect(whiteIn(culled)).toBeGreaterThan(30);
      expect(countChangedPixels(culled, await drawMask('off'), 0)).toBe(0);
    }
    renderer.setDebugView({});
    world.set(entity, Transform, { x: -4 });
    expect((await count()).visibleInstances).toBe(0);
  });
});
