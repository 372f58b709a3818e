import { decodePng, launchChromium, writePng } from '@muster/testing';
import { expect, onTestFinished } from 'vitest';
import { eventually } from './command.ts';

/** Small, since the GPU is a software one. */
const VIEWPORT = { width: 480, height: 270 };

export async function startBrowser({ webgpu = true } = {}) {
  const browser = await launchChromium({ webgpu });
  onTestFinished(() => browser.close());
  /** Chromium reports WebGPU validation errors as console warnings. */
  const complaints = [];

  async function openTab(url, viewport = VIEWPORT) {
    const page = await (await browser.newContext({ viewport })).newPage();
    page.setDefaultTimeout(120_000);
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (message) => {
      if (['error', 'warning'].includes(message.type())) complaints.push(message.text());
    });
    await page.goto(url);
    const stats = () => page.evaluate(() => window.muster?.stats());
    return {
      page,
      stats,
      async waitForFrames(count) {
        const wanted = ((await stats())?.frames ?? 0) + count;
        await eventually(async () => expect((await stats())?.frames).toBeGreaterThanOrEqual(wanted));
      },
      /** One canvas with nothing over it. It is saved under `test-output` for people to look at. */
      async picture(canvas, name, covers = `body > :not(${canvas})`) {
        const style = `${covers} { visibility: hidden }`;
        const pixels = decodePng(
          await page.screenshot({ style, clip: await page.locator(canvas).boundingBox() }),
        );
        await writePng(`test-output/${name}.png`, pixels);
        return pixels;
      },
    };
  }
  return { openTab, complaints };
}
