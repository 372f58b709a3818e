import { countChangedPixels, lacksChromium } from '@muster/testing';
import { describe, expect, it } from 'vitest';
import { eventually, serve } from './command.ts';
import { startBrowser, watchDevices } from './tabs.ts';

const VIEWPORT = { width: 400, height: 240 };

describe.skipIf(lacksChromium("the page's graphics"))("the page's graphics", () => {
  it('survive lost devices, and any size of canvas', async () => {
    const server = await serve(['--crowd', '30']);
    const { openTab, complaints, crashGpu } = await startBrowser();
    const tab = await openTab('about:blank', VIEWPORT);
    const { page, stats } = tab;
    const downloads = [];
    page.on('request', (request) => request.url().includes('/models/') && downloads.push(request.url()));
    const gpu = await watchDevices(page, { loseFirst: 1 });
    await page.goto(`${server.url}/?debug=wireframe`);
    await eventually(async () => expect(await stats()).toMatchObject({ characters: 30, deviceLosses: 1 }));
    await page.evaluate(() => {
      const { selection, connection } = window.muster.session;
      selection.select(connection.world.entities.find((entity) => selection.accepts(entity)));
      selection.follow();
    });
    await page.mouse.move(200, 120);
    await page.mouse.wheel(0, -300);

    // With the server stopped the crowd holds still, and only what the page has kept can bring the picture back.
    await tab.holdStill(server);
    await page.keyboard.press('Escape');
    // Shadows keep their size and levels while the camera stays near, so a look from afar makes them what a new renderer chooses.
    const zoom = (ratio) => page.evaluate((by) => window.muster.session.camera.zoom(by), ratio);
    await zoom(8);
    await tab.drawUntil(async () => expect((await stats()).resolutionScale).toBe(1));
    await zoom(1 / 8);
    await tab.drawFrame();
    const before = await tab.picture('#scene', 'loss-before');
    const { drawCalls, assetsLoaded } = await stats();

    await gpu.refuseAdapters(true);
    await crashGpu();
    await page.getByText('Restarting the graphics').waitFor();
    await gpu.refuseAdapters(false);
    await tab.waitForFrames(2);
    expect(countChangedPixels(before, await tab.picture('#scene', 'loss-after'), 2)).toBe(0);
    expect(await stats()).toMatchObject({ drawCalls, assetsLoaded, characters: 30, deviceLosses: 2 });
    expect(await page.getByText('Restarting the graphics').count()).toBe(0);
    expect(downloads).toEqual([...new Set(downloads)]);
    expect(downloads.length).toBeGreaterThan(1);

    const setStyle = (css) =>
      page.locator('#scene').evaluate((canvas, css) => Object.assign(canvas.style, css), css);
    const pixels = () => page.locator('#scene').evaluate(({ width, height }) => [width, height]);
    const hasPixels = (...size) => tab.drawUntil(async () => expect(await pixels()).toEqual(size));
    const displayFrames = (count) =>
      page.evaluate(async (left) => {
        while (left-- > 0) await new Promise(requestAnimationFrame);
      }, count);

    await page.setViewportSize({ width: 201, height: 99 });
    await hasPixels(201, 99);
    const stopDrawing = await tab.drawFreely();
    for (const css of [{ display: 'none' }, { display: '', height: '0' }]) {
      await setStyle(css);
      await displayFrames(2);
      const { frames } = await stats();
      await displayFrames(10);
      expect((await stats()).frames).toBe(frames);
    }
    await stopDrawing();
    await setStyle({ width: '100000px', height: '10px' });
    const maxSide = await gpu.maxTextureSide();
    await hasPixels(maxSide, Math.round(maxSide / 10_000));
    // In this order, or a frame of nearly the right shape could choose the shadows' levels, which would then be kept.
    await page.setViewportSize(VIEWPORT);
    await setStyle({ width: '', height: '' });
    await hasPixels(400, 240);
    await tab.drawFrame();
    expect(countChangedPixels(before, await tab.picture('#scene', 'loss-after'), 2)).toBe(0);

    // A canvas starts at 300 by 150 if CSS gives it no size.
    await setStyle({ width: 'auto', height: 'auto' });
    const devtools = await page.context().newCDPSession(page);
    const emulate = (deviceScaleFactor) =>
      devtools.send('Emulation.setDeviceMetricsOverride', { ...VIEWPORT, deviceScaleFactor, mobile: false });
    await emulate(2);
    await hasPixels(300, 150);
    await page.getByLabel('Quality').selectOption('high');
    await hasPixels(600, 300);
    await emulate(1.1);
    await hasPixels(330, 165);
    await tab.drawFrame();
    expect([await pixels(), (await stats()).quality]).toEqual([[330, 165], 'high']);

    // Lost again and again, each time while it is being rebuilt.
    await gpu.lose(Infinity);
    await page.getByText('The GPU was lost 7 times in a row').waitFor();
    expect(await page.locator('#minimap').boundingBox()).toMatchObject({ width: 400 });
    await gpu.lose(0);
    await page.getByRole('button', { name: 'Try again' }).click();
    await eventually(async () => expect((await stats()).drawCalls).toBeGreaterThan(0));
    expect((await stats()).quality).toBe('low');
    expect(complaints.filter((text) => !/lost|Instance reference/i.test(text))).toEqual([]);
  });
});
