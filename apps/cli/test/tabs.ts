import { decodePng, launchChromium, writePng } from '@muster/testing';
import { expect, onTestFinished } from 'vitest';
import { eventually } from './command.ts';
import { installFrameGate } from './frame-gate.ts';
import { outputPath } from './output.ts';

/** Small, since the GPU is a software one. */
const VIEWPORT = { width: 480, height: 270 };

/** Runs in a page. A connection's is the only timer of one second. */
function notePingers() {
  const start = setInterval;
  window.pingers = [];
  window.setInterval = (tick, milliseconds) => {
    const timer = start(tick, milliseconds);
    if (milliseconds === 1000) window.pingers.push(timer);
    return timer;
  };
}

/** By whether it has WebGPU. The tests of a process share them, and Playwright ends them with it. */
const browsers = new Map();

/** The test's contexts are closed when it ends. */
export async function borrowBrowser({ webgpu }) {
  if (!browsers.get(webgpu)?.isConnected()) browsers.set(webgpu, await launchChromium({ webgpu }));
  const browser = browsers.get(webgpu);
  onTestFinished(() => Promise.all(browser.contexts().map((context) => context.close())));
  return browser;
}

export async function startBrowser({ webgpu = true } = {}) {
  const browser = await borrowBrowser({ webgpu });
  /** Chromium reports WebGPU validation errors as console warnings. */
  const complaints = [];

  async function openTab(url, viewport = VIEWPORT, { hasTouch = false } = {}) {
    const page = await (await browser.newContext({ viewport, hasTouch })).newPage();
    page.setDefaultTimeout(120_000);
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (message) => {
      if (['error', 'warning'].includes(message.type())) complaints.push(message.text());
    });
    await page.addInitScript(installFrameGate);
    await page.addInitScript(notePingers);
    await page.goto(url);
    const stats = () => page.evaluate(() => window.muster?.stats());
    const allowFrames = (count) => page.evaluate((most) => window.frameGate.allow(most), count);
    const drawFrame = () => page.evaluate(() => window.frameGate.drawFrame());
    return {
      page,
      stats,
      /** Of a page that is already drawing: one frame, which shows all that was done before the call. */
      drawFrame,
      async waitForFrames(count) {
        const wanted = ((await stats())?.frames ?? 0) + count;
        const hasDrawn = (total) => {
          const missing = total - (window.muster?.stats()?.frames ?? 0);
          window.frameGate.allow(missing);
          return missing <= 0;
        };
        await page.waitForFunction(hasDrawn, wanted, { polling: 50 });
      },
      /** As `eventually`, with a new frame before each try. */
      drawUntil: (check) =>
        eventually(async () => {
          await drawFrame();
          return check();
        }),
      /** Lets it draw as fast as it can, as a user's page does, until the returned function is called. */
      async drawFreely() {
        await allowFrames(Infinity);
        return () => allowFrames(0);
      },
      /** Stops the server, so that the crowd holds still. The page then sends no pings, or it would soon give up. */
      async holdStill(server) {
        await page.evaluate(() => window.pingers.forEach(clearInterval));
        server.child.kill('SIGSTOP');
        await eventually(async () => expect((await stats()).silentSeconds).toBeGreaterThan(0.5));
      },
      /** One canvas with nothing over it. It is saved under `test-output` for people to look at. */
      async picture(canvas, name, covers = `body > :not(${canvas})`) {
        const style = `${covers} { visibility: hidden }`;
        const pixels = decodePng(
          await page.screenshot({ style, clip: await page.locator(canvas).boundingBox() }),
        );
        await writePng(outputPath(`${name}.png`), pixels);
        return pixels;
      },
    };
  }
  /** Ends this browser's GPU process, as a driver's reset would. */
  async function crashGpu() {
    // Chromium gives up a GPU that crashes often.
    onTestFinished(() => browser.close());
    await (await browser.newBrowserCDPSession()).send('Browser.crashGpuProcess');
  }
  return { openTab, complaints, crashGpu };
}

/** From the page's next load on, lets a test take its devices away. The first `loseFirst` go as soon as they come. */
export async function watchDevices(page, { loseFirst = 0 } = {}) {
  await page.addInitScript((doomed) => {
    const gpu = (window.watchedGpu = { doomed, refuses: false, device: null });
    const wrap = (owner, name, apply) => (owner[name] = new Proxy(owner[name], { apply }));
    wrap(GPU.prototype, 'requestAdapter', async (...call) => (gpu.refuses ? null : Reflect.apply(...call)));
    wrap(GPUAdapter.prototype, 'requestDevice', async (...call) => {
      const device = (gpu.device = await Reflect.apply(...call));
      if (gpu.doomed-- > 0) setTimeout(() => device.destroy());
      return device;
    });
  }, loseFirst);
  return {
    /** Destroys `count` devices in a row, from the one in use. */
    lose: (count) =>
      page.evaluate((doomed) => {
        window.watchedGpu.doomed = doomed - 1;
        if (doomed > 0) window.watchedGpu.device.destroy();
      }, count),
    refuseAdapters: (refuses) => page.evaluate((value) => (window.watchedGpu.refuses = value), refuses),
    maxTextureSide: () => page.evaluate(() => window.watchedGpu.device.limits.maxTextureDimension2D),
  };
}

/** Returns a function that counts the rallies that the page has sent since. */
export async function watchRallies(page) {
  await page.evaluate(() => {
    window.rallies = 0;
    WebSocket.prototype.send = new Proxy(Reflect.get(WebSocket.prototype, 'send'), {
      apply(send, socket, [data]) {
        if (new TextDecoder().decode(data).includes('rally')) window.rallies++;
        send.call(socket, data);
      },
    });
  });
  return () => page.evaluate(() => window.rallies);
}

/** Hides and freezes a page, as a browser does to a tab in the background. Returns what shows it again. */
export async function freeze(page) {
  // Playwright keeps a page visible, which stops a freeze, and only its own session can undo that.
  const devTools = page._connection.toImpl(page).delegate._mainFrameSession._client;
  await devTools.send('Emulation.setFocusEmulationEnabled', { enabled: false });
  await devTools.send('Page.setWebLifecycleState', { state: 'frozen' });
  return async () => {
    await devTools.send('Page.setWebLifecycleState', { state: 'active' });
    await devTools.send('Emulation.setFocusEmulationEnabled', { enabled: true });
  };
}
