import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import {
  createDawnDevice,
  lacksChromium,
  lacksDawn,
  launchChromium,
  pixelAt,
  readPixels,
} from '../src/index.ts';

describe.skipIf(lacksChromium('launching Chromium'))('Chromium', () => {
  test.for([true, false])('with webgpu %s', async (webgpu) => {
    const server = createServer((_, response) => response.end('Muster')).listen(0, '127.0.0.1');
    onTestFinished(() => void server.close());
    await once(server, 'listening');
    const browser = await launchChromium({ webgpu });
    onTestFinished(() => browser.close(), 60_000);
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${server.address().port}`);
    expect(await page.evaluate(async () => Boolean(await navigator.gpu?.requestAdapter()))).toBe(webgpu);
  });
});

describe.skipIf(await lacksDawn('Dawn'))('Dawn', () => {
  test('reads a BGRA texture back as RGBA, without the padding of its rows', async () => {
    const { device } = await createDawnDevice();
    onTestFinished(() => device.destroy());
    const usage = GPUTextureUsage.COPY_DST | GPUTextureUsage.COPY_SRC;
    const texture = device.createTexture({ size: [1, 2], format: 'bgra8unorm', usage });
    device.queue.writeTexture({ texture }, Uint8Array.of(1, 2, 3, 4, 5, 6, 7, 8), { bytesPerRow: 4 }, [1, 2]);
    expect(pixelAt(await readPixels(device, texture), 0, 1)).toEqual([7, 6, 5, 8]);
  });

  test('collects validation errors', async () => {
    const { device, errors } = await createDawnDevice();
    onTestFinished(() => device.destroy());
    device.createBuffer({ size: 4, usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.VERTEX });
    await expect.poll(() => errors.length, { timeout: 30_000 }).toBe(1);
  });
});
