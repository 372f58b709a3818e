import { Camera, Light, MeshRenderer, Transform, World } from '@muster/shared';
import { createDawnDevice, decodePng, readPixels } from '@muster/testing';
import { expect, onTestFinished } from 'vitest';
import { createRenderer } from '../../src/index.ts';

export const SIZE = 64;
export const MIDDLE = SIZE / 2;

/** Cheap, and the same whatever the tiers become. */
const QUALITY = {
  sampleCount: 4,
  edgeFilter: false,
  anisotropy: 4,
  lodErrorPixels: 1,
  shadows: { cascades: 0, size: 16, soft: false },
  impostorsFrom: Infinity,
};

// Compiling is most of a test's time, and a device reuses the pipelines that are still alive. So the files that one
// process runs share a device for each way of requesting one, which lasts as long as the process.
const shared = new Map();
const finished = [];

/**
 * A renderer on a device with default limits, which fails the test on any WebGPU error. The camera is at
 * z = 4 and sees from -4 to 4 on the plane z = 0, at 8 pixels a metre. A white sun shines from behind it.
 */
export async function createStage({
  format = 'rgba8unorm',
  size = SIZE,
  spy,
  request,
  ownsDevice = false,
  ...options
} = {}) {
  if (!ownsDevice && !shared.has(request)) shared.set(request, createDawnDevice(request));
  const { device, errors } = await (ownsDevice ? createDawnDevice(request) : shared.get(request));
  for (const object of [device, device.queue]) removeSpiesAtEnd(object);
  spy?.(device);
  const world = new World();
  const decodeImage = async ({ bytes }) => decodePng(bytes);
  const renderer = await createRenderer({ device, format, world, decodeImage, ...QUALITY, ...options });
  onTestFinished(async () => {
    await device.queue.onSubmittedWorkDone();
    renderer.dispose();
    if (ownsDevice) device.destroy();
    else finished.push(renderer);
    expect(errors.splice(0)).toEqual([]);
  });

  function spawn(transform, ...components) {
    const entity = world.spawn();
    world.add(entity, Transform, transform);
    for (const [component, values] of components) world.add(entity, component, values);
    return entity;
  }

  function createTarget(width, height) {
    const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC;
    return device.createTexture({ label: 'test target', size: [width, height], format, usage });
  }

  const camera = spawn({ z: 4 }, [Camera, { fieldOfView: Math.PI / 2, far: 1e5 }]);
  const sun = spawn({}, [Light, { color: 0xffffff, ambientIntensity: 0 }]);
  const target = createTarget(size, size);

  function draw(time = 0, to = target) {
    renderer.render(to, camera, time);
    return readPixels(device, to);
  }

  /** The second frame's counts are asked for after the first frame's have come back. */
  async function count(time = 0) {
    await draw(time);
    await device.queue.onSubmittedWorkDone();
    await draw(time);
    await device.queue.onSubmittedWorkDone();
    return { ...renderer.stats };
  }

  const place = (asset, transform = {}, ...more) => spawn(transform, [MeshRenderer, { asset }], ...more);
  return { device, world, renderer, camera, sun, target, spawn, place, createTarget, draw, count };
}

function removeSpiesAtEnd(object) {
  const members = Object.getOwnPropertyDescriptors(object);
  onTestFinished(() => {
    for (const name of Object.getOwnPropertyNames(object)) if (!(name in members)) delete object[name];
    Object.defineProperties(object, members);
  });
}

export const isRed = ([red, green, blue]) => red > 150 && green < 40 && blue < 40;

/** Calls `listener` with the arguments of each call to a method. If it returns a list, those are used instead. */
export function intercept(object, method, listener) {
  const original = object[method].bind(object);
  object[method] = (...args) => {
    const replaced = listener(...args);
    return original(...(Array.isArray(replaced) ? replaced : args));
  };
}

/** Records every object that the device creates. */
export function recordInto(created) {
  return (device) => {
    for (const method in device) {
      if (!method.startsWith('create')) continue;
      const create = device[method].bind(device);
      device[method] = (descriptor) => {
        const object = create(descriptor);
        const record = { method, label: descriptor?.label, live: 'destroy' in object };
        if (record.live) intercept(object, 'destroy', () => (record.live = false));
        created.push(record);
        return object;
      };
    }
  };
}
