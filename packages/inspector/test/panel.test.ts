import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createKnightGlb } from '@muster/art';
import { createCrowd, spawnCharacter } from '@muster/crowd';
import { createLog, startHost } from '@muster/host';
import { createLevel, defineComponent, Random } from '@muster/shared';
import { lacksChromium, launchChromium } from '@muster/testing';
import { build, preview } from 'vite';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

const soon = (read) => expect.poll(read, { interval: 25 });

const TOKEN = 'open-sesame-1234';
const MARKUP = '<img src=x>';
const Fever = defineComponent(
  'fever',
  {
    heat: { type: 'f32', initial: 37, range: [30, 45], replicated: true, editable: true, unit: '°C' },
    stage: { type: 'u8', choices: { well: 0, [MARKUP]: 3 }, replicated: true, editable: true },
    isKnown: { type: 'u8', format: 'boolean', replicated: true, editable: true },
    rash: { type: 'u32', format: 'color', replicated: true, editable: true },
    source: { type: 'i32', initial: 9 },
  },
  { category: `Illness ${MARKUP}` },
);
const Cough = defineComponent('cough', { count: { type: 'u8', initial: 2 } });

let crowd;

function resizeCrowd(crowd, size) {
  for (let x = crowd.world.size; x < size; x++)
    crowd.world.add(spawnCharacter(crowd, { asset: crowd.assets[0], x: x * 3, z: 0 }), Fever);
}

// The scenes share it, so that it is made once.
let glb;
const source = () => (glb ??= createKnightGlb());

const scene = (name, size) => ({
  name,
  dayLength: 0,
  assets: { knight: { source, kind: 'animated', roles: ['idle', 'walk'] } },
  createCrowd({ knight }) {
    const level = createLevel({ size: 60 });
    crowd = createCrowd({ level, assets: [knight], random: new Random(1), components: [Fever, Cough] });
    resizeCrowd(crowd, size);
    return crowd;
  },
  resizeCrowd,
  scenes: { ward: () => scene('ward', 3), yard: () => scene('yard', 7) },
});

describe.skipIf(lacksChromium('the inspector'))('the inspector, on a page from another origin', () => {
  const folder = mkdtempSync(join(tmpdir(), 'muster-inspector-'));
  const errors = [];
  let host, site, browser, admin, guest;

  async function openTab(options) {
    const page = await (await browser.newContext(options)).newPage();
    const urls = [];
    page.on('request', (request) => urls.push(request.url()));
    page.on('pageerror', (error) => errors.push(error));
    await page.goto(`${site.resolvedUrls.local[0]}?server=${host.url}`);
    await page.waitForFunction(() => window.inspect && visit.session.stats().characters > 0);
    const box = (name) => page.getByLabel(name, { exact: true });
    return {
      page,
      urls,
      box,
      shown: (name) => soon(() => box(name).inputValue()),
      problem: () => soon(() => page.getByRole('alert').textContent()),
      stat: (name) => soon(() => page.evaluate((key) => visit.session.stats()[key], name)),
      async enter(name, text) {
        await box(name).fill(text);
        await page.keyboard.press('Enter');
      },
    };
  }

  beforeAll(async () => {
    const outDir = join(folder, 'page');
    const config = {
      root: join(import.meta.dirname, 'page'),
      logLevel: 'error',
      build: { outDir, minify: false },
    };
    const options = { port: 0, adminToken: TOKEN, cacheDirectory: join(folder, 'cache') };
    [host, browser] = await Promise.all([
      startHost(scene('ward', 3), { ...options, log: createLog({ level: 'error' }) }),
      launchChromium({ webgpu: false }),
      build(config),
    ]);
    site = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
    const phone = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };
    [admin, guest] = await Promise.all([openTab(), openTab(phone)]);
  });

  afterAll(async () => {
    await browser?.close();
    await Promise.all([site?.close(), host?.close()]);
    rmSync(folder, { recursive: true });
    expect(errors).toEqual([]);
  });

  it("loads when opened, and without the token shows a game's replicated fields, read-only", async () => {
    const { page, urls, box, shown } = guest;
    expect(urls.join()).not.toContain('/panel-');
    await page.evaluate(() => inspect());
    expect(urls.join()).toContain('/panel-');
    await guest.enter("Character's number", '1');

    await shown('fever.heat').toBe('37');
    await shown('transform.x').toBe('3');
    await shown('modelRenderer.asset').toBe('knight');
    await shown('animator.clip').toBe(crowd.assets[0].clips[crowd.animators.clip[1]].name);
    expect(await box('fever.heat').isEditable()).toBe(false);
    expect(await box('fever.source').count()).toBe(0);
    expect(await page.getByRole('button', { name: `Illness ${MARKUP}` }).isVisible()).toBe(true);
    expect(await page.locator('img').count()).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    expect(urls.join()).not.toContain('/admin');
  });

  it('unlocks by keyboard, and its edits show in another tab', async () => {
    const { page, box, shown, enter } = admin;
    await page.evaluate(() => inspect());
    await page.keyboard.press('Tab');
    await page.keyboard.type('not-the-token\n');
    await admin.problem().toBe('The server does not accept that token.');
    await page.keyboard.type(`${TOKEN}\n`);
    await shown('Crowd size').toBe('3');
    await enter("Character's number", '1');
    await shown('fever.source').toBe('9');
    expect(await box('fever.source').isEditable()).toBe(false);

    await enter('fever.heat', '41.5');
    await page.keyboard.press('Tab');
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Space');
    await enter('fever.rash', '#ff8800');
    await enter('transform.z', '-12');
    await guest.shown('fever.heat').toBe('41.5');
    await guest.shown('fever.stage').toBe(MARKUP);
    await guest.shown('fever.isKnown').toBe('yes');
    await guest.shown('fever.rash').toBe('#ff8800');
    await guest.shown('transform.z').toBe('-12');
    expect([page.url(), ...admin.urls].join()).not.toContain(TOKEN);
  });

  it('says why an edit is refused, and shows the true value again', async () => {
    for (const [text, problem] of [
      ['99', 'fever.heat must be from 30 to 45.'],
      ['warm', 'Type a number, such as 12 or 0.5.'],
    ]) {
      await admin.enter('fever.heat', text);
      await admin.problem().toBe(problem);
      await admin.shown('fever.heat').toBe('41.5');
    }
  });

  it('leaves a box alone while it is typed in, though its value changes and a component comes', async () => {
    const { page, box, shown } = admin;
    const { world } = crowd;
    await box('fever.heat').fill('3');
    world.set(world.entities[1], Fever, { heat: 44 });
    world.add(world.entities[1], Cough);
    await shown('cough.count').toBe('2');
    expect(await page.getByRole('button', { name: /^$/ }).count()).toBe(0);
    await page.keyboard.type('9\n');
    await guest.shown('fever.heat').toBe('39');

    await box('fever.heat').fill('31');
    await page.keyboard.press('Escape');
    await page.keyboard.press('Tab');
    world.remove(world.entities[1], Cough);
    await soon(() => box('cough.count').count()).toBe(0);
    expect(await box('fever.heat').inputValue()).toBe('39');
  });

  it("changes the time of day, the crowd's size and the scene, and carries on there", async () => {
    const { page, box, shown, enter } = admin;
    await enter('Time of day', '17:30');
    await guest.stat('timeOfDay').toBe(17.5);
    await shown('Time of day').toBe('17:30');
    await enter('Crowd size', '5');
    await guest.stat('characters').toBe(5);

    await box('Scene').selectOption('yard');
    await page.getByRole('button', { name: 'Load the scene' }).press('Enter');
    for (const tab of [admin, guest]) {
      await tab.stat('characters').toBe(7);
      await soon(() => tab.box('fever.heat').count()).toBe(0);
      await tab.enter("Character's number", '6');
    }
    await shown('Crowd size').toBe('7');
    await enter('fever.heat', '33');
    await guest.shown('fever.heat').toBe('33');
  });

  it('keeps the token until it is locked, and leaves nothing behind when disposed of', async () => {
    const { page, box, shown } = admin;
    const cdp = await page.context().newCDPSession(page);
    async function census() {
      const listeners = [];
      for (const expression of ['window', 'document', 'document.getElementById("inspector")']) {
        const { result } = await cdp.send('Runtime.evaluate', { expression });
        listeners.push(
          (await cdp.send('DOMDebugger.getEventListeners', { objectId: result.objectId })).listeners.length,
        );
      }
      return {
        listeners,
        ...(await page.evaluate(() => ({ timers: timers.size, html: document.documentElement.outerHTML }))),
      };
    }
    await page.evaluate(() => {
      inspector.dispose();
      const [start, stop] = [setInterval, clearInterval];
      window.timers = new Set();
      window.setInterval = (...given) => [...timers.add(start(...given))].at(-1);
      window.clearInterval = (id) => (timers.delete(id), stop(id));
    });
    const before = await census();
    expect(before.html).not.toMatch(/<style|role="group"/);

    await page.evaluate(() => inspect());
    await shown('fever.source').toBe('9');
    expect((await census()).timers).toBe(1);
    await page.getByRole('button', { name: 'Lock' }).click();
    await soon(() => box('fever.source').count()).toBe(0);
    expect(await page.evaluate(() => JSON.stringify([sessionStorage, localStorage]))).not.toContain(TOKEN);
    await page.evaluate(() => inspector.dispose());
    expect(await census()).toEqual(before);
  });
});
