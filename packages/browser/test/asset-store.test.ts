import { once } from 'node:events';
import { createServer } from 'node:http';
import { createBallGlb } from '@muster/art';
import { bakeModel, readModelBytes, writeBakedModel } from '@muster/assets';
import { createRenderer } from '@muster/renderer';
import { Animator, Camera, Light, MeshRenderer, ModelRenderer, Transform, World } from '@muster/shared';
import { countPixels, createDawnDevice, decodePng, lacksDawn, readPixels } from '@muster/testing';
import { eventually } from '@muster/testing/vitest';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { AssetStore } from '../src/assets/asset-store.ts';

const BOX_TRIANGLES = 12;

describe.skipIf(await lacksDawn('the asset store'))('the asset store', () => {
  let gpu, ball, bytes, renderer, target, camera;
  const world = new World();
  /** The labels of the GPU's buffers and textures that have not been destroyed. */
  const alive = new Map();

  beforeAll(async () => {
    const source = await readModelBytes(await createBallGlb(), 'ball');
    ({ model: ball } = await bakeModel(source, { kind: 'mesh', fit: { height: 2, width: 2 } }));
    bytes = await writeBakedModel(ball);
    gpu = await createDawnDevice();
    const { device } = gpu;
    for (const method of ['createBuffer', 'createTexture']) {
      const create = device[method].bind(device);
      device[method] = (descriptor) => {
        const resource = create(descriptor);
        const destroy = resource.destroy.bind(resource);
        alive.set(resource, descriptor.label);
        resource.destroy = () => alive.delete(resource) && destroy();
        return resource;
      };
    }
    const format = 'rgba8unorm';
    renderer = await createRenderer({
      device,
      format,
      world,
      edgeFilter: false,
      decodeImage: async (image) => decodePng(image.bytes),
    });
    const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC;
    target = device.createTexture({ label: 'target', size: [64, 64], format, usage });
    // It sees 8 pixels a metre on the plane z = 0.
    camera = world.spawn();
    world.add(camera, Transform, { z: 40 });
    world.add(camera, Camera, { fieldOfView: 2 * Math.atan(0.1) });
    world.add(camera, Light);
  });
  afterAll(() => gpu?.device.destroy());

  /** Each of `definitions` is a reference and a path. Requests wait in `waiting` until the test answers them. */
  async function openStore(...definitions) {
    const requests = [];
    const waiting = [];
    const server = createServer((request, response) => {
      requests.push(request.url);
      waiting.push(response);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const assets = definitions.map(([reference, path, overrides], index) => {
      const { kind, bounds, footprint } = ball;
      return {
        index,
        name: `asset ${index}`,
        kind,
        bounds,
        footprint,
        reference,
        path,
        byteLength: bytes.length,
        ...overrides,
      };
    });
    const progress = [];
    const store = new AssetStore({
      serverUrl: `http://127.0.0.1:${server.address().port}`,
      assets,
      world,
      onProgress: (share) => progress.push(share),
    });
    const retire = new AbortController();
    const ready = store.supply(Promise.resolve(renderer), retire.signal);
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    onTestFinished(() => {
      warn.mockRestore();
      store.dispose();
      server.close().closeAllConnections();
      for (const { index } of assets) renderer.removeAsset(index);
      for (const entity of world.entities)
        if (entity !== camera && world.isAlive(entity)) world.despawn(entity);
      expect(gpu.errors).toEqual([]);
    });
    async function nextRequest() {
      await eventually(() => expect(waiting).not.toEqual([]));
      return waiting.shift();
    }
    const reaches = (stats) => eventually(() => expect(store.stats()).toMatchObject(stats));
    return { store, ready, retire, requests, progress, warn, nextRequest, reaches };
  }

  function use(asset, component = MeshRenderer) {
    const entity = world.spawn();
    world.add(entity, Transform);
    world.add(entity, component, { asset, tint: 0xff0000 });
    return entity;
  }
  function draw() {
    renderer.render(target, camera, 0);
    return readPixels(gpu.device, target);
  }
  /** Counts come back from the GPU a frame late. */
  const drawsTriangles = (matches) =>
    eventually(async () => {
      await draw();
      expect(renderer.stats.triangles).toSatisfy(matches);
    });
  const ballsOnGpu = () => [...alive.values()].filter((label) => label === `${ball.name} indices`).length;

  it('is ready only with its hard assets, fetches a shared path once, and keeps them unused', async () => {
    const { store, ready, requests, progress, nextRequest } = await openStore(
      ['hard', '/a'],
      ['hard', '/a'],
      ['soft', '/b'],
    );
    const onReady = vi.fn();
    void ready.then(onReady);
    const response = await nextRequest();
    response.write(bytes.subarray(0, 100));
    await eventually(() => expect(progress).toEqual([100 / bytes.length]));
    expect(onReady).not.toHaveBeenCalled();
    response.end(bytes.subarray(100));
    await ready;
    expect(progress.at(-1)).toBe(1);

    for (const now of [0, 1000]) store.update(now);
    expect(store.stats()).toEqual({ assetsLoaded: 2, assetsPending: 0, modelsHeld: 1 });
    expect([requests, ballsOnGpu()]).toEqual([['/a'], 2]);
  });

  it('names a hard asset that does not load', async () => {
    const { ready, nextRequest } = await openStore(['hard', '/a']);
    (await nextRequest()).writeHead(404).end();
    await expect(ready).rejects.toThrow('The model "asset 0" did not load: The server answered 404.');
  });

  it("draws a character's placeholder in its tint, as tall as its bounds and within its footprint", async () => {
    const bounds = { min: [-3, -0.5, -3], max: [3, 3, 3] };
    const { ready } = await openStore(['soft', '/a', { kind: 'animated', bounds, footprint: Math.SQRT1_2 }]);
    await ready;
    world.add(use(0, ModelRenderer), Animator, { clip: 3, fromClip: 2, fadeDuration: 1 });
    const isRed = ([red, green, blue]) => red > 100 && green < 40 && blue < 40;
    expect(countPixels(await draw(), isRed)).toBe(8 * 24);
  });

  it('loads a soft asset on first use, releases it 30 s after its last, and loads it again', async () => {
    const { store, ready, requests, nextRequest, reaches } = await openStore(['soft', '/a']);
    await ready;
    for (const start of [0, 1000]) {
      store.update(start);
      expect(store.stats()).toEqual({ assetsLoaded: 0, assetsPending: 0, modelsHeld: 0 });
      const user = use(0);
      store.update(start + 1);
      expect(store.stats()).toEqual({ assetsLoaded: 0, assetsPending: 1, modelsHeld: 1 });
      await drawsTriangles((count) => count === BOX_TRIANGLES);

      (await nextRequest()).end(bytes);
      await reaches({ assetsLoaded: 1, assetsPending: 0 });
      await drawsTriangles((count) => count > BOX_TRIANGLES);

      store.update(start + 100);
      world.despawn(user);
      store.update(start + 129);
      expect([store.stats().assetsLoaded, ballsOnGpu()]).toEqual([1, 1]);
      store.update(start + 131);
      await eventually(() => expect(ballsOnGpu()).toBe(0));
    }
    expect(requests).toEqual(['/a', '/a']);
  });

  it('gives the next renderer its models from memory, even one that came while it had none', async () => {
    const { store, ready, retire, requests, nextRequest, reaches } = await openStore(
      ['hard', '/a'],
      ['soft', '/b'],
    );
    (await nextRequest()).end(bytes);
    await ready;
    use(1);
    store.update(0);
    const response = await nextRequest();
    retire.abort();
    for (const index of [0, 1]) renderer.removeAsset(index);
    response.end(bytes);
    await reaches({ assetsLoaded: 2 });
    expect(ballsOnGpu()).toBe(0);
    await store.supply(Promise.resolve(renderer), new AbortController().signal);
    expect([requests, ballsOnGpu()]).toEqual([['/a', '/b'], 2]);
  });

  it('keeps a shared model until its last asset is released', async () => {
    const { store, ready, requests, nextRequest, reaches } = await openStore(['soft', '/a'], ['soft', '/a']);
    await ready;
    const first = use(0);
    store.update(0);
    (await nextRequest()).end(bytes);
    await reaches({ assetsLoaded: 1 });
    const second = use(1, ModelRenderer);
    store.update(1);
    await reaches({ assetsLoaded: 2, modelsHeld: 1 });
    world.despawn(first);
    store.update(100);
    expect(store.stats()).toMatchObject({ assetsLoaded: 1, modelsHeld: 1 });
    world.despawn(second);
    store.update(200);
    expect([store.stats().modelsHeld, requests]).toEqual([0, ['/a']]);
  });

  it('calls off a download that is no longer needed, without a warning', async () => {
    const { store, ready, warn, nextRequest } = await openStore(['soft', '/a']);
    await ready;
    const user = use(0);
    store.update(0);
    const response = await nextRequest();
    world.despawn(user);
    store.update(100);
    await once(response, 'close');
    expect([store.stats().modelsHeld, warn.mock.calls]).toEqual([0, []]);
  });

  it('keeps the placeholder through failures, warns once, and waits twice as long each time', async () => {
    const { store, ready, warn, nextRequest, reaches } = await openStore(['soft', '/a']);
    await ready;
    use(0);
    const failures = [
      (response) => response.writeHead(503).end(),
      (response) => response.destroy(),
      (response) => response.end(bytes.subarray(0, 200)),
    ];
    let now = 0;
    store.update(now);
    for (const [attempt, fail] of failures.entries()) {
      fail(await nextRequest());
      await reaches({ modelsHeld: 0, assetsPending: 1 });
      await drawsTriangles((count) => count === BOX_TRIANGLES);
      now += 2 ** attempt;
      store.update(now - 0.5);
      expect(store.stats().modelsHeld).toBe(0);
      store.update(now);
    }
    (await nextRequest()).end(bytes);
    await reaches({ assetsLoaded: 1, assetsPending: 0 });
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/"asset 0" did not load.*503/)]]);
  });
});
