import { Camera, Light, MeshRenderer, Transform } from '@muster/shared';
import { countPixels, lacksDawn, pixelAt } from '@muster/testing';
import { describe, expect, test } from 'vitest';
import { vec3d } from 'wgpu-matrix';
import { material, paintedSquare, square } from './support/models.ts';
import { createStage, isRed, MIDDLE } from './support/stage.ts';

const LARGE = { scaleX: 4, scaleY: 4 };
const GREY = [0.5, 0.5, 0.5];

const srgb = (linear) => 255 * (linear <= 0.0031308 ? linear * 12.92 : 1.055 * linear ** (1 / 2.4) - 0.055);
const middle = (pixels) => pixelAt(pixels, MIDDLE, MIDDLE);

function expectColor(actual, expected, tolerance = 2) {
  const error = Math.max(...expected.map((value, channel) => Math.abs(value - actual[channel])));
  expect(error, `${actual} against ${expected}`).toBeLessThanOrEqual(tolerance);
}

async function show(model, transform = LARGE, options = {}) {
  const stage = await createStage(options);
  await stage.renderer.addAsset(0, model);
  return { ...stage, entity: stage.place(0, transform) };
}

const ofMaterial = (values) => square({ materials: [material(values)] });

describe.skipIf(await lacksDawn('pixels'))('pixels', () => {
  test.for(['rgba8unorm', 'bgra8unorm', 'rgba8unorm-srgb'])('a %s target gets sRGB', async (format) => {
    const { draw } = await show(ofMaterial({ emissive: [0.5, 0.2, 0.002] }), LARGE, { format });
    expectColor(middle(await draw()), [...[0.5, 0.2, 0.002].map(srgb), 255], 1);
  });

  test("diffuse light follows the sun's angle and colour", async () => {
    const { draw, world, sun } = await show(ofMaterial({ diffuse: GREY }));
    expectColor(middle(await draw()), GREY.map(srgb));
    world.set(sun, Transform, { yaw: Math.PI / 3 });
    world.set(sun, Light, { color: 0xff00ff });
    expectColor(middle(await draw()), [0.25, 0, 0.25].map(srgb));
    world.set(sun, Transform, { yaw: Math.PI });
    expectColor(middle(await draw()), [0, 0, 0]);
  });

  test('ambient light is strongest from above', async () => {
    const { draw, world, sun, entity } = await show(ofMaterial({ ambient: GREY }));
    world.set(sun, Light, { intensity: 0, ambientColor: 0xffffff, ambientIntensity: 1 });
    world.set(entity, Transform, { pitch: -1 });
    const [facingUp] = middle(await draw());
    world.set(entity, Transform, { pitch: 1 });
    const [facingDown] = middle(await draw());
    expect(facingUp).toBeGreaterThan(facingDown + 40);
    expect(facingDown).toBeGreaterThan(60);
  });

  test('a highlight lies where the sun is mirrored', async () => {
    const pixels = await (await show(ofMaterial({ specular: GREY, shininess: 200 }))).draw();
    expectColor(middle(pixels), GREY.map(srgb), 3);
    expect(pixelAt(pixels, MIDDLE + 14, MIDDLE)[0]).toBeLessThan(30);
  });

  test.for([
    [255, [0x80, 0, 0xc0]],
    [0, [0xc0, 0xc0, 0xc0]],
  ])('with a mask of %i, a tinted vertex is %j', async ([mask, expected]) => {
    const color = mask ? [255, 255, 255, mask] : [0xc0, 0xc0, 0xc0, mask];
    const { draw, world, entity } = await show(
      square({ color, materials: [material({ diffuse: [1, 1, 1] })] }),
    );
    world.set(entity, MeshRenderer, { tint: 0x8000c0 });
    expectColor(middle(await draw()), expected);
  });

  test('a shade darkens or brightens each channel in linear light, mask or no mask', async () => {
    const { draw, world, entity } = await show(ofMaterial({ diffuse: [0.2, 0.2, 0.2] }));
    world.set(entity, MeshRenderer, { shade: 0x70a0b0 });
    expectColor(middle(await draw()), [0.175, 0.25, 0.275].map(srgb));
  });

  test('a strong shade shows on a model that has none of its colour', async () => {
    const { draw, world, entity } = await show(ofMaterial({ diffuse: [0.75, 0, 0] }));
    world.set(entity, MeshRenderer, { shade: 0x002080 });
    expectColor(middle(await draw()), [0, 0.55 / 4, 0.55].map(srgb));
  });

  test.for([
    { name: 'plain', leans: [1, 1] },
    { name: 'mirrored U', uvs: [1, 1, 0, 1, 0, 0, 1, 0], leans: [-1, 1] },
    { name: 'mirrored V', uvs: [0, 0, 1, 0, 1, 1, 0, 1], leans: [1, -1] },
    { name: 'mirrored instance', transform: { scaleX: -4 }, leans: [-1, 1] },
    { name: 'turned instance', transform: { roll: Math.PI / 2 }, leans: [-0.5, 2] },
    { name: 'weakened', scale: 0.5, leans: [0.5, 0.5] },
  ])('a $name normal map is lit from the right side', async ({ uvs, transform, scale = 1, leans }) => {
    // It leans 0.6 to the image's right, and 0.3 to its top.
    const normalMap = { image: 0, wrapU: 'repeat', wrapV: 'repeat', magFilter: 'nearest', scale };
    const model = paintedSquare(2, () => [204, 166, 222, 255], {
      diffuse: GREY,
      diffuseMap: null,
      normalMap,
    });
    if (uvs) model.vertices.uvs.set(uvs);
    const { draw, world, sun } = await show(model, { ...LARGE, ...transform });
    const normal = vec3d.normalize([0.6 * leans[0], 0.3 * leans[1], 0.741]);
    for (const [yaw, pitch] of [
      [0.6, 0],
      [-0.6, 0],
      [0, 0.6],
      [0, -0.6],
    ]) {
      world.set(sun, Transform, { yaw, pitch });
      const facing = vec3d.dot(normal, [Math.sin(yaw), -Math.sin(pitch), Math.cos(0.6)]);
      expectColor(
        middle(await draw()),
        GREY.map((grey) => srgb(grey * facing)),
      );
    }
  });

  test('a diffuse map is upright and keeps its sRGB values', async () => {
    const pixels = await (
      await show(paintedSquare(2, (x, y) => [40 + x * 150, 40 + y * 150, 90, 255]))
    ).draw();
    expectColor(pixelAt(pixels, MIDDLE + 8, MIDDLE - 8), [190, 40, 90]);
    expectColor(pixelAt(pixels, MIDDLE - 8, MIDDLE + 8), [40, 190, 90]);
  });

  test.for([1, 8])('with anisotropy %i, distant texels are averaged as light', async (anisotropy) => {
    const stripes = paintedSquare(256, (x) => (x & 4 ? [255, 255, 255, 255] : [0, 0, 0, 255]), {
      magFilter: 'linear',
    });
    const pixels = await (await show(stripes, { scaleX: 1.3, scaleY: 1.3 }, { anisotropy })).draw();
    for (const x of [-2, -1, 0, 1]) expectColor(pixelAt(pixels, MIDDLE + x, MIDDLE), GREY.map(srgb), 3);
  });

  test.for([
    [0, 32 * 32],
    [0.5, 16 * 32],
  ])('an alpha cutoff of %f leaves %i pixels', async ([alphaCutoff, expected]) => {
    const { draw } = await show(paintedSquare(2, (x) => [200, 0, 0, x ? 150 : 100], { alphaCutoff }));
    expect(countPixels(await draw(), isRed)).toBe(expected);
  });

  test.for([
    { alphaCutoff: 0.25, expected: [0.5, 0, 0] },
    { alphaCutoff: 0, expected: [0.25, 0.25, 0] },
  ])(
    'at a distance, clear texels give $expected with a cutoff of $alphaCutoff',
    async ({ alphaCutoff, expected }) => {
      const stripes = paintedSquare(256, (x) => (x & 2 ? [188, 0, 0, 255] : [0, 188, 0, 0]), { alphaCutoff });
      const { draw } = await show(stripes, { scaleX: 1.3, scaleY: 1.3 });
      expectColor(middle(await draw()), expected.map(srgb), 3);
    },
  );

  test.for([false, true])('with doubleSided %s, the back is drawn and lit or not', async (doubleSided) => {
    const { draw } = await show(ofMaterial({ diffuse: [0.5, 0, 0], doubleSided }), {
      ...LARGE,
      yaw: Math.PI,
    });
    expect(isRed(middle(await draw()))).toBe(doubleSided);
  });

  test('a mirrored instance shows its front, beside one that is not', async () => {
    const { draw, place } = await show(ofMaterial({ diffuse: [0.5, 0, 0] }), { x: -2 });
    place(0, { x: 2, scaleX: -1 });
    expect(countPixels(await draw(), isRed)).toBe(2 * 64);
  });

  test('depth parts two surfaces 5 cm apart at 2 km', async () => {
    const huge = { scaleX: 900, scaleY: 900 };
    const { draw, renderer, place, world, entity } = await show(square(), { ...huge, z: -2000 });
    await renderer.addAsset(1, ofMaterial({ emissive: [0, 0.5, 0] }));
    place(1, { ...huge, z: -2000.05 });
    expect(isRed(middle(await draw()))).toBe(true);
    world.set(entity, Transform, { z: -2000.1 });
    expect(middle(await draw())[1]).toBeGreaterThan(150);
  });

  test.for([1, 4])('with %i samples, edges are blended or not', async (sampleCount) => {
    const { draw } = await show(ofMaterial({}), { ...LARGE, roll: 0.3 }, { sampleCount });
    expect(countPixels(await draw(), ([, , blue]) => blue > 20 && blue < 180) > 0).toBe(sampleCount === 4);
  });

  test.for(['rgba8unorm', 'rgba8unorm-srgb'])('the edge filter smooths only edges, in %s', async (format) => {
    const slanted = (options) => show(square(), { ...LARGE, roll: 0.3 }, { format, ...options });
    const smooth = await (await slanted({ sampleCount: 4 })).draw();
    const jagged = await (await slanted({ sampleCount: 1 })).draw();
    const filtered = await (await slanted({ sampleCount: 1, edgeFilter: true })).draw();
    const errorOf = ({ data }) => data.reduce((sum, value, at) => sum + (value - smooth.data[at]) ** 2, 0);
    expect(errorOf(filtered)).toBeLessThan(errorOf(jagged) * 0.8);
    const isOnEdge = (x, y) =>
      new Set(
        [-2, 2].flatMap((across) => [-2, 2].map((down) => isRed(pixelAt(jagged, x + across, y + down)))),
      ).size > 1;
    const isChanged = (color, x, y) =>
      color.some((value, at) => Math.abs(value - pixelAt(jagged, x, y)[at]) > 1);
    expect(countPixels(filtered, (color, x, y) => isChanged(color, x, y) && !isOnEdge(x, y))).toBe(0);
  });

  test("the sky deepens upwards, and fog reaches the horizon's colour at the far distance", async () => {
    const { draw, world, camera, entity } = await show(square(), { z: -96, scaleX: 20, scaleY: 20 });
    const clear = await draw();
    const horizon = pixelAt(clear, 2, MIDDLE);
    expect(pixelAt(clear, MIDDLE, 0)[0]).toBeLessThan(horizon[0] - 60);
    expect(isRed(middle(clear))).toBe(true);
    world.set(camera, Camera, { far: 200 });
    const [, hazyGreen] = middle(await draw());
    expect(hazyGreen).toBeGreaterThan(60);
    expect(hazyGreen).toBeLessThan(horizon[1] - 40);
    world.set(entity, Transform, { z: -195 });
    expectColor(middle(await draw()), horizon);
  });

  test('a world with no light is lit all the same', async () => {
    const { draw, world, sun } = await show(ofMaterial({ ambient: GREY, diffuse: GREY }));
    world.despawn(sun);
    expect(middle(await draw())[0]).toBeGreaterThan(120);
  });
});
