import { lacksChromium } from '@muster/testing';
import { describe, expect, it } from 'vitest';
import { serveAsTyped } from './command.ts';
import { startBrowser } from './tabs.ts';

const MOST_BYTES = 1_500_000;
/** A packet and a patch for each tick of five seconds. The stream goes on while a slow machine compiles shaders. */
const MOST_MESSAGES = 200;
/** The most that a WebSocket adds to a message from a server. */
const FRAME_BYTES = 10;

/** Adds up what a page receives, with headers, by the first part of the path. */
async function weigh(page) {
  const devTools = await page.context().newCDPSession(page);
  const bytes = { page: 0, models: 0, levels: 0, stream: 0 };
  const kinds = new Map();
  let messages = 0;
  devTools.on('Network.requestWillBeSent', ({ requestId, request }) => {
    kinds.set(requestId, /\/(models|levels)\//.exec(request.url)?.[1] ?? 'page');
  });
  devTools.on('Network.loadingFinished', ({ requestId, encodedDataLength }) => {
    bytes[kinds.get(requestId)] += encodedDataLength;
  });
  devTools.on('Network.webSocketFrameReceived', ({ response }) => {
    if (messages++ < MOST_MESSAGES)
      bytes.stream += Buffer.byteLength(response.payloadData, 'base64') + FRAME_BYTES;
  });
  await devTools.send('Network.enable');
  return bytes;
}

/** Runs in the page, which asks for news of each frame as soon as it has submitted it. */
function noteCrowdFrames() {
  const { prototype } = GPUQueue;
  prototype.onSubmittedWorkDone = new Proxy(Reflect.get(prototype, 'onSubmittedWorkDone'), {
    apply(...call) {
      if (window.muster?.stats().characters > 0) window.hasDrawnCrowd = true;
      return Reflect.apply(...call);
    },
  });
}

describe.skipIf(lacksChromium("the page's weight"))('the first frame of the crowd', () => {
  it.for((process.env.MUSTER_SCENES ?? 'town').split(','))(
    'needs at most 1.5 MB in %s',
    async (scene, { annotate }) => {
      const { url } = await serveAsTyped(['--scene', scene]);
      const { openTab, complaints } = await startBrowser();
      const { page, stats, drawFrame } = await openTab('about:blank', { width: 64, height: 36 });
      const bytes = await weigh(page);
      await page.addInitScript(noteCrowdFrames);
      await page.goto(url);
      await page.locator('[data-state=running]').waitFor();
      await page.waitForFunction(() => window.muster.stats().frames > 0, null, { polling: 50 });
      // A frame of a whole town takes a software GPU seconds, and the first usually has the crowd.
      while (!(await page.evaluate(() => window.hasDrawnCrowd))) await drawFrame();
      await page.evaluate(() => window.frameGate.whenDone());

      const total = Object.values(bytes).reduce((sum, each) => sum + each);
      await annotate(JSON.stringify({ ...bytes, total }));
      expect(total).toBeLessThanOrEqual(MOST_BYTES);
      expect(Math.min(...Object.values(bytes)), 'every kind is counted').toBeGreaterThan(0);
      const { quality, assetsLoaded, assetsPending } = await stats();
      const assets = await page.evaluate(() => window.muster.session.connection.manifest.assets.length);
      expect({ quality, assetsLoaded, assetsPending }).toEqual({
        quality: 'low',
        assetsLoaded: assets,
        assetsPending: 0,
      });
      // A texture that was put together wrongly would not decode.
      expect(complaints).toEqual([]);
    },
  );
});
