import { Camera, Light, MeshRenderer, Transform } from '@muster/shared';
import { countPixels, lacksDawn, pixelAt } from '@muster/testing';
import { describe, expect, test } from 'vitest';
import { material, paintedSquare, square } from './support/models.ts';
import { createStage, isRed, MIDDLE, SLOW } from './support/stage.ts';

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

describe.skipIf(await lacksDawn('pixels'))('pixels', SLOW, () => {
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
