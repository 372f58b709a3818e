import { Animator, LineList, NO_ENTITY, Transform } from '@muster/shared';
import { countChangedPixels, countPixels, lacksDawn, pixelAt } from '@muster/testing';
import { describe, expect, test } from 'vitest';
import { vec3d } from 'wgpu-matrix';
import { LOD_COLORS, requestDevice } from '../src/index.ts';
import { figure } from './support/blocks.ts';
import { level, material, slidingSquare, square } from './support/models.ts';
import { createStage, isRed, MIDDLE } from './support/stage.ts';

const isEdge = ([red, green, blue]) => red < 40 && green > 200 && blue > 200;
const edgesIn = (pixels, where = (_x, _y) => true) =>
  countPixels(pixels, (color, x, y) => isEdge(color) && where(x, y));
/** 32 pixels a side. */
const LARGE = { scaleX: 4, scaleY: 4 };

describe.skipIf(await lacksDawn('the debug view'))('the debug view', () => {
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

  test('draws coloured lines, fainter where they are hidden, and nothing for an empty list', async () => {
    const { renderer, place, draw } = await createStage({ sampleCount: 1 });
    await renderer.addAsset(0, square());
    place(0, LARGE);
    const plain = await draw();
    const { drawCalls } = renderer.stats;
    const lines = new LineList();
    renderer.setLines(lines);
    expect(countChangedPixels(plain, await draw(), 0)).toBe(0);
    expect(renderer.stats.drawCalls).toBe(drawCalls);

    /** Across the picture, through the middles of a row of pixels. */
    function addRow(row, z, color, opacity = 1) {
      const y = (((MIDDLE - row - 0.5) / 8) * (4 - z)) / 4;
      Object.assign(lines, { color, opacity }).add({ x: -9, y, z }, { x: 9, y, z });
    }
    // More than the list and the buffer first hold, all behind the eye.
    for (let left = 300; left > 0; left--) addRow(28, 5, 0xffffff);
    addRow(20, 0, 0x20c040);
    addRow(24, -1, 0x00ff00);
    addRow(40, 1, 0x0000ff, 0.5);
    // From behind the eye to the square's middle, so it comes in at the bottom of the picture.
    Object.assign(lines, { color: 0xffff00, opacity: 1 });
    lines.add({ x: 0, y: -3, z: 9 }, { x: 0, y: -3, z: 0 });
    const drawn = await draw();

    expect(pixelAt(drawn, MIDDLE, 20).slice(0, 3)).toEqual([0x20, 0xc0, 0x40]);
    expect(pixelAt(drawn, 4, 24).slice(0, 3)).toEqual([0, 255, 0]);
    const gain = (row, channel) =>
      pixelAt(drawn, MIDDLE, row)[channel] - pixelAt(plain, MIDDLE, row)[channel];
    expect(gain(24, 1)).toBeGreaterThan(40);
    expect(gain(24, 1)).toBeLessThan(80);
    expect(gain(40, 2)).toBeGreaterThan(100);
    expect(gain(40, 2)).toBeLessThan(140);
    expect(countPixels(drawn, ([red, green, blue], _x, y) => red + green === 510 && !blue && y >= 56)).toBe(
      8,
    );
    expect(countChangedPixels(plain, drawn, 0)).toBe(3 * 64 + 8);

    lines.clear();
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

  test('colours by normal, and masks objects in white on black', async () => {
    const { renderer, place, draw } = await createStage({ sampleCount: 1, edgeFilter: true });
    await renderer.addAsset(0, square());
    place(0, { ...LARGE, yaw: Math.asin(0.6) });
    renderer.setDebugView({ colors: 'normals' });
    const normal = pixelAt(await draw(), MIDDLE, MIDDLE).map((value) => value / 127.5 - 1);
    expect(normal).toEqual([0.6, 0, 0.8, 1].map((value) => expect.closeTo(value, 1)));
    renderer.setDebugView({ colors: 'mask' });
    const mask = await draw();
    expect([pixelAt(mask, MIDDLE, MIDDLE)[0], pixelAt(mask, 0, 0)[0]]).toEqual([255, 0]);
    expect(new Set(mask.data)).toEqual(new Set([0, 255]));
  });

  test("colours each level as the legend does, and impostors with the legend's last", async () => {
    const { renderer, world, place, draw } = await createStage({ impostorsFrom: 1, lodErrorPixels: 4 });
    const model = figure('mesh');
    await renderer.addAsset(0, {
      ...model,
      lods: [0, 1, 2, 3].map((at) => ({ ...model.lods[0], error: at / 1e3 })),
    });
    const entity = place(0, { y: -1 });
    async function legendIndex(lod) {
      renderer.setDebugView({ colors: 'lod', lod });
      const color = pixelAt(await draw(), MIDDLE, MIDDLE).slice(0, 3);
      const angles = LOD_COLORS.map((hex) => vec3d.angle(color, [hex >> 16, (hex >> 8) & 255, hex & 255]));
      return angles.indexOf(Math.min(...angles));
    }
    for (const lod of [0, 1, 2, 3]) expect(await legendIndex(lod)).toBe(lod);
    world.set(entity, Transform, { z: -3 });
    expect(await legendIndex(undefined)).toBe(LOD_COLORS.length - 1);
  });

  test('freezes culling where the camera was, until it is let go', async () => {
    const { renderer, world, camera, place, draw } = await createStage();
    await renderer.addAsset(0, square());
    for (const x of [0, 8]) place(0, { x, scaleX: 2, scaleY: 2 });
    const shown = async () => {
      const pixels = await draw();
      return [16, 48].map((x) => isRed(pixelAt(pixels, x, MIDDLE)));
    };
    await draw();
    renderer.setDebugView({ culling: 'frozen' });
    world.set(camera, Transform, { x: 4, z: 8 });
    expect(await shown()).toEqual([true, false]);
    renderer.setDebugView({ culling: 'frozen', lod: 0 });
    expect(await shown()).toEqual([true, false]);
    renderer.setDebugView({});
    expect(await shown()).toEqual([true, true]);
  });

  test.for([requestDevice, undefined])(
    'times each pass when asked, if the device can (%#)',
    async (request) => {
      const shadows = { cascades: 4, size: 64, soft: false };
      const { device, renderer, place, count } = await createStage({ request, shadows, edgeFilter: true });
      await renderer.addAsset(0, square());
      place(0);
      expect((await count()).gpuMs).toBeNull();
      renderer.setDebugView({ timePasses: true });
      const { gpuMs } = await count();
      const measured = expect.toSatisfy((time) => time > 0);
      const times = { compute: expect.any(Number), shadows: expect.any(Number), main: measured };
      expect(gpuMs).toEqual(device.features.has('timestamp-query') ? times : null);
      renderer.setDebugView({});
      expect((await count()).gpuMs).toBeNull();
    },
  );

  test('brightens the highlighted entity and no other, until it is cleared or despawned', async () => {
    const { renderer, world, place, draw } = await createStage({ sampleCount: 1 });
    await renderer.addAsset(0, square());
    place(0, { x: -2 });
    const chosen = place(0, { x: 2 });
    const plain = await draw();
    renderer.setHighlight(chosen);
    const lit = await draw();
    expect(countChangedPixels(plain, lit, 0)).toBe(8 * 8);
    expect(pixelAt(lit, MIDDLE + 16, MIDDLE)[1]).toBeGreaterThan(60);
    renderer.setHighlight(NO_ENTITY);
    expect(countChangedPixels(plain, await draw(), 0)).toBe(0);
    renderer.setHighlight(chosen);
    world.despawn(chosen);
    place(0, { x: 2 });
    expect(countChangedPixels(plain, await draw(), 0)).toBe(0);
  });
});
