import { Animator, createFlatTerrain, EffectRing, LineList, Transform, World } from '@muster/shared';
import { decodePng, lacksDawn } from '@muster/testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createRenderer, requestDevice } from '../src/index.ts';
import { figure } from './support/blocks.ts';
import { paintedSquare } from './support/models.ts';
import { createStage, recordInto } from './support/stage.ts';

describe.skipIf(await lacksDawn('disposing of the renderer'))('a renderer', () => {
  test('leaves nothing on the GPU, whether it is disposed of in the middle of its work or fails to start', async () => {
    const decoding = Promise.withResolvers();
    vi.stubGlobal('createImageBitmap', async (blob) => {
      await decoding.promise;
      return decodePng(await blob.bytes());
    });
    onTestFinished(() => vi.unstubAllGlobals());
    const created = [];
    const live = () => created.flatMap(({ label, live }) => (live && label !== 'test target' ? label : []));
    const { device, renderer, place, target, camera } = await createStage({
      spy: recordInto(created),
      request: requestDevice,
      decodeImage: undefined,
      sampleCount: 1,
      impostorsFrom: 1,
    });
    const lines = new LineList();
    lines.add({ x: 0, y: 0, z: 0 }, { x: 1, y: 1, z: 1 });
    renderer.setLines(lines);
    renderer.setEffects(new EffectRing());
    renderer.setTerrain(createFlatTerrain(10));
    renderer.setDebugView({ timePasses: true });
    // One frame has time for only some of these atlases.
    for (const asset of [1, 2, 3]) await renderer.addAsset(asset, figure());
    for (const asset of [1, 2, 3]) place(asset, {}, [Animator]);
    renderer.render(target, camera, 0);
    const adding = renderer.addAsset(
      0,
      paintedSquare(4, () => [200, 0, 0, 255]),
    );
    const picking = renderer.pick(0.5, 0.45);
    const underWay = ['pick', 'pass times', 'stats readback', expect.stringContaining('impostor studio')];
    expect(live()).toEqual(expect.arrayContaining(underWay));

    renderer.dispose();
    expect(live()).toEqual([]);
    decoding.resolve();
    await adding;
    expect(await picking).toBeNull();
    expect(live()).toEqual([]);

    const world = new World();
    while (world.rowCount < 101) world.add(world.spawn(), Transform);
    const limits = {
      maxBufferSize: 17_600,
      maxStorageBufferBindingSize: 17_600,
      maxTextureDimension2D: 8192,
    };
    Object.defineProperty(device, 'limits', { value: limits, configurable: true });
    const starting = createRenderer({
      device,
      world,
      format: 'rgba8unorm',
      sampleCount: 1,
      edgeFilter: false,
    });
    await expect(starting).rejects.toThrow('The world has 101 entities');
    expect(live()).toEqual([]);
  });
});
