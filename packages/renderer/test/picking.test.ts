import { Animator, Camera, createFlatTerrain, InputError, Transform } from '@muster/shared';
import { countChangedPixels, lacksDawn, pixelAt } from '@muster/testing';
import { describe, expect, test } from 'vitest';
import { figure } from './support/blocks.ts';
import { level, paintedSquare, square } from './support/models.ts';
import { createStage, isRed, SIZE } from './support/stage.ts';
import { createYard } from './support/yard.ts';

const LARGE = { scaleX: 4, scaleY: 4 };

/** Picks through a point of the plane z = 0. */
const entityAt = async (renderer, x, y) => (await renderer.pick(0.5 + x / 8, 0.5 - y / 8))?.entity ?? null;

describe.skipIf(await lacksDawn('picking'))('picking', () => {
  test.for(['mesh', 'model', 'animated'])('finds a %s on the very pixels that show it', async (kind) => {
    const { renderer, world, camera, place, draw, createTarget } = await createStage({ sampleCount: 1 });
    await renderer.addAsset(0, figure(kind));
    world.set(camera, Transform, { yaw: 0.3, pitch: -0.1, roll: 0.2 });
    const entity = place(0, { x: -1, y: -3, yaw: 0.4, scaleX: 3, scaleY: 2.5 }, [Animator]);
    renderer.setDebugView({ colors: 'mask' });
    const [width, height] = [48, 32];
    const pixels = await draw(0.7, createTarget(width, height));
    const shows = (x, y) => pixelAt(pixels, x, y)[0] > 0;
    const outline = [];
    for (let y = 1; y < height; y += 3) {
      for (let x = 1; x < width; x++) if (shows(x - 1, y) !== shows(x, y)) outline.push([x - 1, y], [x, y]);
    }
    expect(outline.length).toBeGreaterThan(20);
    const picks = await Promise.all(
      outline.map(([x, y]) => renderer.pick((x + 0.5) / width, (y + 0.5) / height)),
    );
    expect(picks.map((picked) => picked?.entity)).toEqual(
      outline.map(([x, y]) => (shows(x, y) ? entity : undefined)),
    );
  });

  test('follows the pose of the last frame, and misses the gap under an arm', async () => {
    const { renderer, place, draw } = await createStage();
    await renderer.addAsset(0, figure());
    const entity = place(0, { y: -2, scaleX: 2, scaleY: 2 }, [Animator, { loop: 0 }]);
    const hands = async () => [await entityAt(renderer, 1.15, -0.9), await entityAt(renderer, 2.7, 0.8)];
    await draw(0);
    expect(await hands()).toEqual([entity, null]);
    await draw(1);
    expect(await hands()).toEqual([null, entity]);
  });

  test('gives the nearest, with its distance along the ray, and the entity that now has the row', async () => {
    const { renderer, world, place, draw } = await createStage();
    await renderer.addAsset(0, square());
    await renderer.addAsset(1, square());
    const [, near, middle] = [place(0, { ...LARGE, z: -2 }), place(0, { z: 1 }), place(1, LARGE)];
    await draw();
    expect(await renderer.pick(0.5, 0.5)).toEqual({ entity: near, distance: expect.closeTo(3, 2) });
    const distance = expect.closeTo(Math.hypot(1, 1, 4), 2);
    expect(await renderer.pick(0.625, 0.375)).toEqual({ entity: middle, distance });

    world.despawn(near);
    const mirrored = place(0, { z: 2, scaleX: -1 });
    await draw();
    expect(await renderer.pick(0.5, 0.5)).toEqual({ entity: mirrored, distance: expect.closeTo(2, 2) });
  });

  test('passes through cut-out texels and the backs of faces, and never finds the terrain', async () => {
    const { renderer, world, camera, place, draw } = await createStage();
    await renderer.addAsset(
      0,
      paintedSquare(2, (x) => [200, 0, 0, x * 255], { alphaCutoff: 0.5 }),
    );
    await renderer.addAsset(1, square());
    const [leaf, wall] = [place(0, LARGE), place(1, { ...LARGE, z: -1 })];
    place(1, { ...LARGE, z: 1, yaw: Math.PI });
    await draw();
    expect([await entityAt(renderer, -1, 0), await entityAt(renderer, 1, 0)]).toEqual([wall, leaf]);
    renderer.setTerrain(createFlatTerrain(20));
    world.set(camera, Transform, { y: 1 });
    await draw();
    expect(await renderer.pick(0.05, 0.95)).toBeNull();
  });

  test('uses full detail where a coarser level is drawn', async () => {
    const { renderer, world, camera, place, draw } = await createStage();
    const upperHalf = { error: 0.001, sections: [{ material: 0, firstIndex: 3, indexCount: 3 }] };
    await renderer.addAsset(0, square({ lods: [level(0, 0), upperHalf] }));
    world.set(camera, Camera, { fieldOfView: 0.1 });
    const entity = place(0, { ...LARGE, z: -76 });
    const pixels = await draw();
    expect([24, 40].map((at) => isRed(pixelAt(pixels, at, at)))).toEqual([true, false]);
    expect((await renderer.pick(40 / SIZE, 40 / SIZE))?.entity).toBe(entity);
  });

  test('leaves the next frame and its counts as they would have been', async () => {
    const { renderer, place, draw, count } = await createYard();
    await renderer.addAsset(0, figure());
    const entity = place(0, {}, [Animator]);
    place(0, { x: -2, z: 2 }, [Animator, { phase: 0.5 }]);
    const [counts, before] = [await count(0.2), await draw(0.2)];
    const picking = renderer.pick(0.5, 0.5);
    expect(countChangedPixels(before, await draw(0.2), 0)).toBe(0);
    expect((await picking)?.entity).toBe(entity);
    expect(await count(0.2)).toEqual(counts);
  });

  test('finds nothing before a frame, off the screen or on a lost device, and refuses bad input', async () => {
    const { device, renderer, camera, target, place, draw } = await createStage({ ownsDevice: true });
    await renderer.addAsset(0, square());
    const entity = place(0, { scaleX: 40, scaleY: 40 });
    expect(await renderer.pick(0.5, 0.5)).toBeNull();
    await draw();
    expect((await renderer.pick(0, 1))?.entity).toBe(entity);
    expect([await renderer.pick(-0.1, 0.5), await renderer.pick(0.5, 1.1)]).toEqual([null, null]);
    await expect(renderer.pick(NaN, 0)).rejects.toThrow(InputError);

    const underWay = renderer.pick(0.5, 0.5);
    device.destroy();
    await device.lost;
    expect(await underWay).toBeNull();
    renderer.render(target, camera, 1);
    expect(await renderer.pick(0.5, 0.5)).toBeNull();
  });
});
