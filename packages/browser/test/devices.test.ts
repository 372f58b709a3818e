import { readFileSync } from 'node:fs';
import { stripTypeScriptTypes } from 'node:module';
import { lacksChromium, launchChromium } from '@muster/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

const PACKAGES = new URL('../..', import.meta.url);
const soon = (read) => expect.poll(read, { interval: 10 });

describe.skipIf(lacksChromium("a page's devices"))("on a user's page", () => {
  let browser, page;

  beforeAll(async () => {
    browser = await launchChromium({ webgpu: false });
    page = await browser.newPage({ viewport: { width: 100, height: 100 } });
    // These modules import no other package, so they need no bundler and no server.
    await page.route('**/*', (route) => {
      const { pathname } = new URL(route.request().url());
      if (!pathname.endsWith('.ts')) return route.fulfill({ contentType: 'text/html', body: '' });
      const body = stripTypeScriptTypes(readFileSync(new URL(`.${pathname}`, PACKAGES), 'utf8'));
      return route.fulfill({ contentType: 'text/javascript', body });
    });
    await page.goto('http://localhost/');
  });

  afterAll(() => browser?.close());

  it('a canvas in a shadow root takes the mouse, and gives it back when it is disposed of', async () => {
    await page.evaluate(async () => {
      const { addDevices, InputSystem } = await import('/input/src/index.ts');
      document.body.innerHTML = '<div></div>';
      const root = document.body.firstChild.attachShadow({ mode: 'open' });
      root.innerHTML = '<canvas></canvas>';
      window.life = new AbortController();
      window.mouse = addDevices(new InputSystem(), root.firstChild, life.signal).mouse;
      mouse.wantsLock = true;
    });
    const isTaken = () => page.evaluate(() => document.pointerLockElement !== null);
    await page.mouse.click(50, 50);
    await soon(isTaken).toBe(true);
    expect(await page.evaluate(() => mouse.isLocked)).toBe(true);
    await page.evaluate(() => life.abort());
    await soon(isTaken).toBe(false);
  });

  it('a button in a shadow root gives its keys up to the game', async () => {
    const focused = await page.evaluate(async () => {
      const { blurButton } = await import('/input/src/index.ts');
      document.body.innerHTML = '<div></div>';
      const root = document.body.firstChild.attachShadow({ mode: 'open' });
      root.innerHTML = '<button>Play</button>';
      root.firstChild.focus();
      const before = root.activeElement.localName;
      blurButton();
      return [before, root.activeElement];
    });
    expect(focused).toEqual(['button', null]);
  });

  it('a stick that is held as its session ends goes back to rest', async () => {
    await page.evaluate(async () => {
      const { addTouchStick, InputSystem } = await import('/input/src/index.ts');
      document.body.innerHTML = '<div id="stick" style="position: fixed; inset: 0"></div>';
      window.life = new AbortController();
      addTouchStick(stick, 'TouchStick', new InputSystem().keys, life.signal);
    });
    const read = () => page.evaluate(() => [stick.hasAttribute('data-held'), stick.style.cssText]);
    await page.mouse.move(75, 50);
    await page.mouse.down();
    expect(await read()).toEqual([true, expect.stringContaining('--x: 0.5;')]);
    await page.evaluate(() => life.abort());
    await page.mouse.up();
    expect(await read()).toEqual([false, expect.stringContaining('--x: 0;')]);
  });

  it("frames go on after a game's listener has thrown, and the error is reported", async () => {
    await page.evaluate(async () => {
      const { runFrames } = await import('/browser/src/frame-loop.ts');
      const life = new AbortController();
      const seen = (window.seen = []);
      addEventListener('error', ({ error }) => seen.push(error.message));
      function advance() {
        if (seen.length === 0) throw new Error('A typo');
      }
      function draw() {
        seen.push('drawn');
        life.abort();
      }
      runFrames({ advance, draw, cannotWait: () => false }, life.signal);
    });
    await soon(() => page.evaluate(() => seen)).toEqual(['A typo', 'drawn']);
  });

  it('a visit that is disposed of as the page is left still ends', async () => {
    await page.evaluate(async () => {
      const { followPage } = await import('/browser/src/visit/follow-page.ts');
      const life = new AbortController();
      const { promise: closed, resolve: detach } = Promise.withResolvers();
      const connection = { closed, detach, sleep() {}, wake() {} };
      const options = { signal: life.signal, onAway() {}, onStatusChange() {} };
      void followPage(connection, options).then((outcome) => (window.ending = outcome ?? 'nothing'));
      addEventListener('pagehide', () => life.abort());
      dispatchEvent(new Event('pagehide'));
    });
    await soon(() => page.evaluate(() => window.ending)).toBe('nothing');
  });
});
