import { Animator, EffectRing, InputError } from '@muster/shared';
import { decodePng, lacksDawn, pixelAt, requestDawnAdapter } from '@muster/testing';
import { describe, expect, test } from 'vitest';
import { createRenderer, requestDevice } from '../src/index.ts';
import { paintedSquare, slidingSquare, square } from './support/models.ts';
import { createStage, isRed, MIDDLE, recordInto } from './support/stage.ts';

const painted = (color) => paintedSquare(4, () => color);

/** Stands in for a GPU with little memory, which Dawn cannot be asked for. */
function withLimits(lowered) {
  return (device) => {
    const limits = {};
    for (const name in device.limits) limits[name] = lowered[name] ?? device.limits[name];
    Object.defineProperty(device, 'limits', { value: limits, configurable: true });
  };
}

describe.skipIf(await lacksDawn('the renderer'))('the renderer', () => {
  test("requestDevice asks for the adapter's largest buffers", async () => {
    const { device, renderer, place, draw } = await createStage({ request: requestDevice });
    const { limits } = await requestDawnAdapter();
    expect(device.limits.maxStorageBufferBindingSize).toBe(limits.maxStorageBufferBindingSize);
    await renderer.addAsset(0, square());
    place(0);
    expect(isRed(pixelAt(await draw(), MIDDLE, MIDDLE))).toBe(true);
  });

  test('labels all that it creates, creates no resource in a steady frame, and frees everything', async () => {
    const created = [];
    const { renderer, place, draw, createTarget, target, camera } = await createStage({
      spy: recordInto(created),
      shadows: { cascades: 2, size: 64, soft: true },
      edgeFilter: true,
    });
    await renderer.addAsset(0, painted([200, 0, 0, 255]));
    await renderer.addAsset(1, slidingSquare());
    await draw(0, createTarget(8, 8));
    await renderer.addAsset(0, square());
    for (let index = 0; index < 300; index++) place(index % 2, {}, [Animator]);
    const effects = new EffectRing();
    effects.start('blast', 0, { x: 0, z: -5 });
    renderer.setEffects(effects);
    await draw();
    expect(created.length).toBeGreaterThan(50);
    expect(created.filter(({ label }) => !label)).toEqual([]);

    const before = created.length;
    renderer.render(target, camera, 1);
    expect(created.slice(before).map(({ method }) => method)).toEqual(['createCommandEncoder']);

    renderer.dispose();
    const live = created.filter((record) => record.live && record.label !== 'test target');
    expect(live.map(({ label }) => label)).toEqual([]);
    expect(() => renderer.render(target, camera, 2)).toThrow('disposed');
  });

  test('removing an asset frees its memory and hides its entities, and no others', async () => {
    const created = [];
    const { renderer, place, draw } = await createStage({ spy: recordInto(created) });
    const liveOf = (name) => created.filter(({ label, live }) => live && label.startsWith(name));
    await renderer.addAsset(0, { ...painted([200, 0, 0, 255]), name: 'leaving' });
    await renderer.addAsset(1, square());
    place(0);
    place(1, { x: 2 });
    renderer.setDebugView({ wireframe: true });
    expect(isRed(pixelAt(await draw(), MIDDLE - 2, MIDDLE - 2))).toBe(true);
    expect(liveOf('leaving edges')).toHaveLength(1);

    renderer.removeAsset(0);
    expect(liveOf('leaving')).toEqual([]);
    const after = await draw();
    expect(isRed(pixelAt(after, MIDDLE - 2, MIDDLE - 2))).toBe(false);
    expect(isRed(pixelAt(after, MIDDLE + 14, MIDDLE - 2))).toBe(true);

    const adding = renderer.addAsset(0, { ...square(), name: 'called off' });
    renderer.removeAsset(0);
    await adding;
    expect(liveOf('called off')).toEqual([]);

    await renderer.addAsset(0, square());
    expect(isRed(pixelAt(await draw(), MIDDLE - 2, MIDDLE - 2))).toBe(true);
  });

  test('of two assets for one index, the later wins even if it decodes first', async () => {
    const slow = painted([0, 200, 0, 255]);
    const gate = Promise.withResolvers();
    async function decodeImage(image) {
      if (image === slow.images[0]) await gate.promise;
      return decodePng(image.bytes);
    }
    const { renderer, place, draw } = await createStage({ decodeImage });
    const first = renderer.addAsset(0, slow);
    await renderer.addAsset(0, painted([200, 0, 0, 255]));
    gate.resolve();
    await first;
    place(0);
    expect(isRed(pixelAt(await draw(), MIDDLE, MIDDLE))).toBe(true);
  });

  test('names the cause of bad input', async () => {
    const { device, world, renderer, target, camera, sun } = await createStage();
    const options = { device, world, format: 'rgba8unorm', decodeImage: () => {} };
    await expect(createRenderer({ ...options, sampleCount: 2 })).rejects.toThrow(
      'sampleCount must be 1 or 4',
    );
    await expect(createRenderer({ ...options, anisotropy: 0 })).rejects.toThrow('anisotropy must be');
    await expect(createRenderer({ ...options, lodErrorPixels: NaN })).rejects.toThrow(
      'lodErrorPixels must be',
    );
    const shadows = { cascades: 1, size: 64, soft: false };
    for (const [bad, message] of [
      [
        { shadows: { ...shadows, cascades: 5 } },
        'shadows.cascades must be a whole number from 0 to 4, not 5',
      ],
      [{ shadows: { ...shadows, cascades: 1.5 } }, 'shadows.cascades must be'],
      [{ shadows: { ...shadows, size: 8 } }, 'shadows.size must be'],
      [{ shadows: { ...shadows, size: 2 ** 20 } }, 'shadows.size must be a whole number from 16 to 8192'],
      [{ impostorsFrom: -1 }, 'impostorsFrom must be zero or more'],
      [{ paletteBytes: NaN }, 'paletteBytes must be zero or more'],
    ]) {
      const creating = createRenderer({ ...options, ...bad });
      await expect(creating).rejects.toThrow(InputError);
      await expect(creating).rejects.toThrow(message);
    }
    await expect(renderer.addAsset(-1, square())).rejects.toThrow(InputError);
    await expect(renderer.addAsset(0, square({ lods: [] }))).rejects.toThrow('no level of detail');
    const broken = square({ images: [{ mimeType: 'image/png', bytes: new Uint8Array(20) }] });
    await expect(renderer.addAsset(0, broken)).rejects.toThrow('Cannot decode image 0 (image/png) of square');
    expect(() => renderer.setDebugView({ lod: -1 })).toThrow('whole number from 0, not -1');
    expect(() => renderer.setDebugView({ colors: 'depth' })).toThrow(
      /colors must be one of lod.*not "depth"/,
    );
    expect(() => renderer.setDebugView({ culling: 'on' })).toThrow('one of frozen, off, not "on"');
    expect(() => renderer.render(target, sun, 0)).toThrow('needs a Camera');
    expect(() => renderer.render(target, camera, NaN)).toThrow('must be finite');
    const other = device.createTexture({ size: [1, 1], format: 'bgra8unorm', usage: target.usage });
    expect(() => renderer.render(other, camera, 0)).toThrow('this one is bgra8unorm');
  });

  test("refuses what is past the device's limits, and draws up to them", async () => {
    const spy = withLimits({ maxStorageBufferBindingSize: 17_600, maxTextureDimension2D: 1024 });
    const { renderer, place, count, draw } = await createStage({ spy });
    await expect(
      renderer.addAsset(
        0,
        paintedSquare(1025, () => [0, 0, 0, 0]),
      ),
    ).rejects.toThrow('The texture "square image 0" is 1025 × 1025, and this GPU allows 1024 a side');
    await expect(
      renderer.addAsset(0, slidingSquare({ matrices: new Float32Array(12 * 400) })),
    ).rejects.toThrow('square bones');
    await renderer.addAsset(0, square());
    for (let index = 0; index < 98; index++) place(0);
    expect((await count()).visibleInstances).toBe(98);
    place(0);
    expect(draw).toThrow("The world has 101 entities, and this GPU's buffers hold 100");
  });
});
