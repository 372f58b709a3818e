import { writeFile } from 'node:fs/promises';
import { connect, fetchLevel } from '@muster/net-client';
import { Transform } from '@muster/shared';
import {
  COURTYARD,
  countChangedPixels,
  countPixels,
  encodePng,
  hasSampleModels,
  lacksChromium,
  pixelAt,
  sampleModel,
  writeBlockLevel,
} from '@muster/testing';
import { describe, expect, it } from 'vitest';
import { asAdmin, eventually, serve, shareServer } from './command.ts';
import { outputPath } from './output.ts';
import { startBrowser, watchRallies } from './tabs.ts';
import { writeTexturedWall } from './wall.ts';

const isSky = ([red, green, blue], _x, y) => y < 20 && blue > green && green > red && red > 100;
const isGrass = ([red, green, blue]) => green > red * 1.15 && green > blue * 1.4;
/** About a fifth of the picture is grass, and less whenever the crowd wanders up to the camera. */
const LEAST_GRASS = 0.1;
/** Of all that is in the scene, only one team wears purple. */
const isPurple = ([red, green, blue]) => red > green * 1.3 && blue > red * 1.2 && blue > 50;
/** Below the horizon and the towers' roofs, so on a character. */
const isPurpleKnight = (color, _x, y) => y > 135 && isPurple(color);
const share = (pixels, matches) => countPixels(pixels, matches) / (pixels.width * pixels.height);

describe.skipIf(lacksChromium('the page'))('the page of `classic`', () => {
  const getClassic = shareServer();

  it('shows three tabs one lit, moving crowd', async () => {
    const { url } = await getClassic();
    const { openTab, complaints } = await startBrowser();
    const tabs = [];
    // The first keeps one resolution, so that only the crowd can change its picture.
    for (const address of [`${url}/?quality=low`, url, url]) tabs.push(await openTab(address));
    await Promise.all(tabs.map((tab) => tab.waitForFrames(1)));

    for (const tab of tabs) {
      await eventually(async () =>
        expect(await tab.stats()).toMatchObject({ characters: 500, tabs: 3, players: 0 }),
      );
      // With more, two tabs keep a software GPU so busy that a third never loads.
      expect(await tab.page.evaluate(() => window.frameGate.mostInFlight)).toBe(1);
      expect((await tab.stats()).drawCalls).toBeLessThanOrEqual(40);
    }
    // From the last, so that each can be closed and leave the GPU to the others.
    for (const [index, tab] of [...tabs.entries()].reverse()) {
      let picture;
      // The crowd wanders, and at times few of that team are near.
      await tab.drawUntil(async () => {
        picture = await tab.picture('#scene', `tab-${index + 1}`);
        expect(share(picture, isPurpleKnight)).toBeGreaterThan(0.001);
      });
      expect(share(picture, isSky)).toBeGreaterThan(0.03);
      expect(share(picture, isGrass)).toBeGreaterThan(LEAST_GRASS);
      // One team colour comes out both sunlit and shaded.
      expect(countPixels(picture, (color) => isPurple(color) && color[2] > 160)).toBeGreaterThan(20);
      expect(countPixels(picture, (color) => isPurple(color) && color[2] < 130)).toBeGreaterThan(20);
      if (index > 0) await tab.page.close();
    }

    const [tab] = tabs;
    const before = await tab.picture('#scene', 'before');
    const { time } = await tab.stats();
    await eventually(async () => expect((await tab.stats()).time).toBeGreaterThan(time + 1));
    await tab.drawFrame();
    const after = await tab.picture('#scene', 'after');
    const changedAbove = (height) => countChangedPixels({ ...before, height }, { ...after, height }, 24);
    expect(changedAbove(270) / (480 * 270), 'the crowd moves').toBeGreaterThan(0.01);
    expect(changedAbove(60) / (480 * 60), 'the skyline does not').toBeLessThan(0.05);
    await tab.drawUntil(async () => expect((await tab.stats()).effects, 'swords spark').toBeGreaterThan(0));

    await eventually(async () => {
      expect((await tab.page.locator('#stats').innerText()).replaceAll('\n', ' ')).toMatch(
        /^FPS [\d.]+ Characters 500 Draw calls \d\d? Triangles [\d,]{5,} Quality low Ping [\d,]+ ms Stream [1-9][\d.]+ kB\/s Server tick [\d.]+ ms Tabs 1 Players 0 Room \S+$/,
      );
    });
    expect(complaints).toEqual([]);
  });

  it('fills the page with a live minimap, under a message, when there is no WebGPU', async () => {
    const { openTab } = await startBrowser({ webgpu: false });
    const tab = await openTab((await getClassic()).url);
    await eventually(async () => expect(await tab.stats()).toMatchObject({ characters: 500, drawCalls: 0 }));
    expect(await tab.page.getByRole('alert').innerText()).toContain('WebGPU');
    const message = await tab.page.getByRole('alert').boundingBox();
    const map = await tab.page.locator('#minimap').boundingBox();
    expect(map).toEqual({ x: 0, y: message.height, width: 480, height: 270 - message.height });

    const before = await tab.picture('#minimap', 'minimap');
    expect(countPixels(before, isPurple)).toBeGreaterThan(30);
    await tab.waitForFrames(60);
    expect(countChangedPixels(before, await tab.picture('#minimap', 'minimap'))).toBeGreaterThan(100);

    const countRallies = await watchRallies(tab.page);
    await tab.page.mouse.click(475, map.y + map.height / 2);
    expect(await countRallies(), 'beside the level').toBe(0);
    await tab.page.mouse.click(280, map.y + map.height / 2);
    expect(await countRallies()).toBe(1);
  });

  it('says what is wrong with its address, as text, and when the server runs another version', async () => {
    const { url } = await getClassic();
    const { page } = await (await startBrowser({ webgpu: false })).openTab('about:blank');
    for (const [query, message] of [
      ['quality=<b>ultra</b>', 'no quality "<b>ultra</b>". Use low, medium or high'],
      ['debug=lod,toString', 'no debug view "toString". Use lod, normals'],
      ['debug=lod&debug=normals', 'Choose one of the debug views lod and normals'],
    ]) {
      await page.goto(`${url}/?${query}`);
      await page.getByRole('status').getByText(message).waitFor();
    }
    await page.route('**/matchmake/**', (route) =>
      route.continue({ postData: { ...route.request().postDataJSON(), protocol: 2 } }),
    );
    await page.goto(url);
    await page.getByText('The server runs another version of Muster: reload.').waitFor();
  });
});

describe.skipIf(lacksChromium('the page'))('the page', () => {
  it('draws 5,000 in as many calls as 500, and at most 40', async () => {
    const { openTab, complaints } = await startBrowser();
    // The same knight with fewer clips, since photographing each pose for its impostors takes a software GPU long.
    const config = outputPath('one-clip.json');
    await writeFile(config, JSON.stringify({ roles: { idle: 'Run', walk: 'Run', attack: 'Run' } }));
    const server = await serve(['--crowd', '5000', '--config', config]);
    async function resizeCrowd(size) {
      const request = { method: 'PUT', headers: asAdmin(server), body: JSON.stringify({ size }) };
      expect((await fetch(`${server.url}/admin/rooms/main/crowd`, request)).status).toBe(200);
    }
    async function countCalls(crowd) {
      await eventually(async () => expect((await tab.stats()).characters).toBe(crowd));
      await tab.drawFrame();
      // Effects come and go, and take one call between them.
      const { drawCalls, effects } = await tab.stats();
      return drawCalls - Math.sign(effects);
    }

    await resizeCrowd(500);
    const tab = await openTab(server.url, { width: 96, height: 54 });
    await eventually(async () => expect((await tab.stats())?.characters).toBe(500));
    await tab.waitForFrames(1);
    await tab.drawUntil(async () => expect((await tab.stats()).impostorPosesLeft).toBe(0));
    const calls = await countCalls(500);
    expect(calls).toBeGreaterThan(3);
    expect(calls).toBeLessThanOrEqual(40);
    await resizeCrowd(5000);
    expect(await countCalls(5000)).toBe(calls);
    expect(complaints).toEqual([]);
  });

  it('scales down a texture that is too large, and moves the camera by mouse, keys and minimap', async () => {
    const width = 20_000;
    const magenta = new Uint8Array(width * 4).map((_, index) => (index % 4 === 1 ? 0 : 255));
    const prop = await writeTexturedWall(
      outputPath('wide-wall'),
      encodePng({ width, height: 1, data: magenta }),
    );
    const { openTab, complaints } = await startBrowser();
    // With no crowd, only the camera can change the picture.
    const tab = await openTab(`${(await serve(['--crowd', '0', '--prop', prop])).url}/?quality=medium`);
    const { mouse, keyboard } = tab.page;
    await tab.waitForFrames(1);
    await tab.drawFrame();
    const countRallies = await watchRallies(tab.page);
    let previous = await tab.picture('#scene', 'camera');
    const isMagenta = ([red, green, blue]) => red > green * 2 && blue > green * 2;
    expect(share(previous, isMagenta)).toBeGreaterThan(0.02);

    async function pixelsChangedBy(action) {
      await action();
      await tab.drawFrame();
      const picture = await tab.picture('#scene', 'camera');
      const changed = countChangedPixels(previous, picture);
      previous = picture;
      return changed;
    }
    async function drag() {
      await mouse.move(240, 120);
      await mouse.down();
      await mouse.move(300, 130);
      await mouse.up();
    }
    async function walk() {
      await keyboard.down('KeyD');
      await tab.drawFrame();
      await keyboard.up('KeyD');
    }
    async function zoom() {
      const readCamera = () => tab.page.evaluate(() => JSON.stringify(window.muster.session.camera));
      const before = await readCamera();
      // This returns before the page has heard.
      await mouse.wheel(0, 300);
      await eventually(async () => expect(await readCamera()).not.toBe(before));
    }
    expect(await pixelsChangedBy(() => keyboard.press('KeyF'))).toBe(0);
    await tab.page.getByRole('button', { name: 'Camera: fly' }).waitFor();
    const jump = () => tab.page.locator('#minimap').click({ position: { x: 30, y: 40 } });
    for (const action of [drag, zoom, walk, jump]) {
      expect(await pixelsChangedBy(action)).toBeGreaterThan(2000);
    }
    await mouse.click(240, 150, { button: 'right' });
    expect(await countRallies(), 'none of those is a click on the ground').toBe(0);
    await mouse.click(240, 150);
    await eventually(async () => expect(await countRallies()).toBe(1));
    expect(complaints).toEqual([]);
  });

  it("plants a banner in a user's level where one tab clicks, and shows it to another", async () => {
    const file = await writeBlockLevel(outputPath('courtyard.gltf'), COURTYARD);
    const { url } = await serve(['--scene', 'town', '--crowd', '0', '--level', file]);
    const { openTab, complaints } = await startBrowser();
    const [clicker, watcher] = [await openTab(url), await openTab(url)];
    await Promise.all([clicker.waitForFrames(1), watcher.waitForFrames(3)]);
    const before = await watcher.picture('#scene', 'courtyard');
    const isBrick = ([red, green, blue]) => red > green * 1.7 && red > blue * 2;
    expect(share(before, isBrick)).toBeGreaterThan(0.02);
    expect(share(before, isGrass), 'its terrain is not drawn').toBe(0);

    const bot = await connect(url);
    await clicker.page.mouse.click(240, 135);
    await eventually(async () => expect(await watcher.stats()).toMatchObject({ entities: 1, characters: 0 }));
    await watcher.drawUntil(async () => expect((await watcher.stats()).assetsPending).toBe(0));
    await watcher.drawFrame();
    const after = await watcher.picture('#scene', 'courtyard-banner');
    const isChanged = (color, x, y) => Math.abs(color[1] - pixelAt(before, x, y)[1]) > 16;
    const isAboveClick = (x, y) => Math.abs(x - 240) < 20 && y > 90 && y < 140;
    expect(countPixels(after, (color, x, y) => isChanged(color, x, y) && isAboveClick(x, y))).toBeGreaterThan(
      20,
    );

    // The middle of the picture is 1.1 m over the focus, so the ray comes down beyond it.
    const { focusX, focusZ, yaw, pitch } = (await fetchLevel(url, bot.manifest)).vantage;
    const beyond = 1.1 / Math.tan(-pitch);
    await eventually(() => {
      bot.update();
      const { x, z } = bot.world.columns(Transform);
      const missed = Math.hypot(
        x[0] - focusX + Math.sin(yaw) * beyond,
        z[0] - focusZ + Math.cos(yaw) * beyond,
      );
      expect(missed).toBeLessThan(0.15);
    });
    expect(complaints).toEqual([]);
  });

  describe.skipIf(!hasSampleModels)("with a user's models", () => {
    const isFoxOrange = ([red, green, blue], _x, y) =>
      y > 135 && red > green * 1.3 && green > blue * 1.5 && red > 120;
    const isKnightRed = ([red, green, blue], _x, y) => y > 135 && red > green * 2 && red > blue * 2;

    it.each([
      ['kaykit-adventurers/Knight.glb', isKnightRed, /leaving out "2H_Sword"/],
      ['khronos-samples/Fox.glb', isFoxOrange, /warning: character: .*attack/],
    ])('draws %s with its own texture', async (character, isOnCharacter, warning) => {
      const prop = sampleModel('kaykit-medieval/building_tower_A_blue.gltf');
      const server = await serve(['--character', sampleModel(character), '--prop', prop]);
      const { openTab, complaints } = await startBrowser();
      const tab = await openTab(server.url);
      await tab.waitForFrames(1);
      // How much of the crowd is near changes as it wanders.
      const picture = await tab.drawUntil(async () => {
        const pixels = await tab.picture('#scene', character.split('/')[0]);
        expect(share(pixels, isOnCharacter)).toBeGreaterThan(0.005);
        expect(share(pixels, isGrass)).toBeGreaterThan(LEAST_GRASS);
        return pixels;
      });
      expect(share(picture, isPurple), 'no built-in knight or tower').toBeLessThan(0.0005);
      expect(server.stderr).toMatch(warning);
      expect(complaints).toEqual([]);
    });
  });
});
