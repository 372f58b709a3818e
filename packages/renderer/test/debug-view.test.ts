import { Animator } from '@muster/shared';
import { countChangedPixels, countPixels, lacksDawn, pixelAt } from '@muster/testing';
import { describe, expect, test } from 'vitest';
import { level, material, slidingSquare, square } from './support/models.ts';
import { createStage, isRed, MIDDLE, SLOW } from './support/stage.ts';

const isEdge = ([red, green, blue]) => red < 40 && green > 200 && blue > 200;
const edgesIn = (pixels, where = (_x, _y) => true) =>
  countPixels(pixels, (color, x, y) => isEdge(color) && where(x, y));
/** 32 pixels a side. */
const LARGE = { scaleX: 4, scaleY: 4 };

describe.skipIf(await lacksDawn('the debug view'))('the debug view', SLOW, () => {
  test('draws every edge over the surface, until it is turned off', async () => {
    const { renderer, place, draw, count } = await createStage({ sampleCount: 1 });
    await renderer.addAsset(0, square());
    place(0, LARGE);
    const plain = await draw();
    expect(edgesIn(plain)).toBe(0);

    renderer.setDebugView({ wireframe: true });
    const wired = await draw();
    const isNear = (a, b) => Math.abs(a - b) <= 1;
    const lines = [16, 48].flatMap((side) => [(x, _y) => isNear(x, side), (_x, y) => isNear(y, side)]);
    lines.push((x, y) => isNear(x + y, 63));
    for (const isOn of lines) expect(edgesIn(wired, isOn)).toBeGreaterThan(28);
    expect(edgesIn(wired, (x, y) => !lines.some((isOn) => isOn(x, y)))).toBe(0);
    expect(isRed(pixelAt(wired, 24, 24))).toBe(true);
    expect(await count()).toMatchObject({ triangles: 2, visibleInstances: 1 });

    renderer.setDebugView({});
    expect(countChangedPixels(plain, await draw(), 0)).toBe(0);
  });

  test('poses the edges, hides them behind surfaces, and spares an asset that asks', async () => {
    const { renderer, world, place, draw } = await createStage({ sampleCount: 1 });
    await renderer.addAsset(0, slidingSquare());
    await renderer.addAsset(1, square(), { outlined: false });
    place(0, {}, [Animator, { loop: 0 }]);
    const cover = place(1, { z: 0.5, scaleX: 2, scaleY: 2 });
    renderer.setDebugView({ wireframe: true });
    expect(edgesIn(await draw(0))).toBe(0);
    world.despawn(cover);
    expect(edgesIn(await draw(0))).toBeGreaterThan(28);
    const slid = await draw(1);
    expect(edgesIn(slid, (x) => x > MIDDLE + 10)).toBeGreaterThan(28);
    expect(edgesIn(slid, (x) => x <= MIDDLE + 10)).toBe(0);
  });

  test('holds a level of detail, with its own edges, or the last that an asset has', async () => {
    const { renderer, place, draw, count } = await createStage({ sampleCount: 1 });
    const upperHalf = { error: 10, sections: [{ material: 1, firstIndex: 3, indexCount: 3 }] };
    const materials = [material({ emissive: [0, 0, 0.5] }), material({ emissive: [0.5, 0, 0] })];
    await renderer.addAsset(0, square({ materials, lods: [level(0, 0), upperHalf] }));
    place(0, LARGE);
    expect((await count()).triangles).toBe(2);
    for (const lod of [1, 7]) {
      renderer.setDebugView({ lod, wireframe: true });
      const picture = await draw();
      expect(isRed(pixelAt(picture, 24, 24))).toBe(true);
      expect(edgesIn(picture, (x, y) => x + y < 60)).toBeGreaterThan(50);
      expect(edgesIn(picture, (x, y) => x + y > 66)).toBe(0);
      expect((await count()).triangles).toBe(1);
    }
  });
});
