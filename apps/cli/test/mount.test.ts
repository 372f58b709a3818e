import { fileURLToPath } from 'node:url';
import { lacksChromium, readMetrics } from '@muster/testing';
import { describe, expect, it, vi } from 'vitest';
import { eventually, serveAsTyped } from './command.ts';
import { installFrameGate } from './frame-gate.ts';
import { installLedger } from './ledger.ts';
import { borrowBrowser } from './tabs.ts';

const fileAt = (path) => fileURLToPath(new URL(path, import.meta.url));
const PLACE = '<canvas width="32" height="18"></canvas><canvas width="16" height="16"></canvas><div></div>';

/** Runs in the page, which is a user's own. */
async function preparePage(serverUrl) {
  const { mount } = await import('/web/browser.js');
  const sessions = [];
  window.mount = mount;
  window.countSessions = () => sessions.filter((session) => session.deref()).length;
  window.until = async (isDone) => {
    while (!isDone()) await new Promise((resolve) => setTimeout(resolve, 10));
  };
  window.mountAt = (index, options) => {
    const [canvas, minimap, names] = document.querySelectorAll('section')[index].children;
    const onSession = (session) => sessions.push(new WeakRef(session));
    return mount({ canvas, minimap, names, serverUrl, onSession, ...options });
  };
}

async function openPage() {
  const { url } = await serveAsTyped([], [process.execPath, fileAt('small-game.ts')]);
  const browser = await borrowBrowser({ webgpu: true });
  const page = await browser.newPage({ viewport: { width: 64, height: 64 } });
  const complaints = [];
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on(
    'console',
    (message) => ['error', 'warning'].includes(message.type()) && complaints.push(message.text()),
  );
  await page.route('**/web/**', (route) =>
    route.fulfill({ path: fileAt(`../dist${new URL(route.request().url()).pathname}`) }),
  );
  await page.addInitScript(installFrameGate);
  await page.addInitScript(installLedger);
  await page.goto(`${url}/healthz`);
  await page.setContent(`<body style="margin: 0"><section>${PLACE}</section><section>${PLACE}</section>`);
  await page.evaluate(preparePage, url);

  const devTools = await page.context().newCDPSession(page);
  async function count() {
    await devTools.send('HeapProfiler.collectGarbage');
    const { nodes, jsEventListeners: listeners } = await devTools.send('Memory.getDOMCounters');
    const { clients, players } = await readMetrics(url);
    const own = await page.evaluate(() => ({ ...window.ledger(), sessions: window.countSessions() }));
    return { ...own, nodes, listeners, clients, players };
  }
  return { page, count, complaints };
}

/** Aborts a mount while the server sits on a download, which is never answered. */
async function disposeWhileWaitingFor(page, pattern, whileWaiting) {
  const asked = Promise.withResolvers();
  await page.route(pattern, asked.resolve);
  await page.evaluate(() => {
    window.stopper = new AbortController();
    window.outcome = window.mountAt(0, { signal: window.stopper.signal }).catch(({ name }) => name);
  });
  await asked.promise;
  await whileWaiting?.();
  const outcome = await page.evaluate(() => {
    window.stopper.abort();
    delete window.stopper;
    return window.outcome;
  });
  expect(outcome).toBe('AbortError');
  return () => page.unroute(pattern);
}

describe.skipIf(lacksChromium('mount'))('mount', () => {
  it('shares a page with another, and leaves nothing behind however it ends', async () => {
    const { page, count, complaints } = await openPage();
    const atFirst = await count();
    const expectNoLeak = (when) =>
      vi.waitFor(async () => expect(await count(), when).toEqual(atFirst), 60_000);

    await checkTwoMounts(page);
    // Each count can tell: what is still mounted shows in every one.
    await eventually(async () => {
      const now = await count();
      expect(Object.keys(now).filter((kind) => now[kind] <= atFirst[kind])).toEqual(['downloads']);
    });
    const leftRunning = await page.evaluate(() => {
      for (const visit of window.visits.splice(0)) visit.dispose();
      // The gate would hold on to their last frames.
      window.frameGate.allow(Infinity);
      return window.ledger();
    });
    expect(leftRunning, 'at once').toMatchObject({ animationFrames: 0, observers: 0, gpuDevices: 0 });
    await expectNoLeak('after two that drew and played');

    for (const pattern of ['**/matchmake/**', '**/levels/*', '**/models/*']) {
      const unroute = await disposeWhileWaitingFor(page, pattern, () =>
        eventually(async () => expect((await count()).downloads).toBeGreaterThan(0)),
      );
      await expectNoLeak(`while waiting for ${pattern}`);
      await unroute();
    }

    const stages = await page.evaluate(async () => {
      const seen = [];
      for (let round = 0; round < 20; round++) {
        const visit = await window.mountAt(0);
        // A frame of the sky makes the same objects, and spares a software GPU compiling for the rest.
        if (round % 5 !== 1) Object.assign(visit.session.camera, { mode: 'fly', y: 100, pitch: 1.5 });
        await window.until(() => visit.session.stats().frames > 0);
        seen.push(visit.session.graphics.status.stage);
        if (round % 5 === 1) void visit.session.playing.start();
        visit.dispose();
        await visit.ended;
      }
      return seen;
    });
    expect(stages).toEqual(Array(20).fill('drawing'));
    await expectNoLeak('after 20 in a row');
    expect(complaints).toEqual([]);
  });
});

/** Leaves both drawing, and the second playing. */
async function checkTwoMounts(page) {
  const refusals = await page.evaluate(async () => {
    window.visits = await Promise.all([window.mountAt(0), window.mountAt(1)]);
    const mistakes = [{}, { canvas: null }, { quality: 'ultra' }, { serverUrl: 'localhost:2567' }];
    return Promise.all(mistakes.map((options) => window.mountAt(0, options).catch(String)));
  });
  expect(refusals).toEqual([
    expect.stringContaining('already mounted on this canvas'),
    expect.stringContaining('The canvas of mount must be a <canvas> element, not null.'),
    expect.stringContaining('There is no quality "ultra"'),
    expect.stringContaining('such as http://127.0.0.1:2567, not "localhost:2567"'),
  ]);

  const second = await page.evaluate(() => document.querySelectorAll('section')[1].offsetTop);
  await page.mouse.click(8, second + 8, { button: 'right' });
  await page.keyboard.press('KeyP');
  const roles = await page.evaluate(async () => {
    const sessions = window.visits.map(({ session }) => session);
    await window.until(() => sessions.every((session) => session.stats().frames > 0));
    await window.until(() => sessions.some(({ playing }) => playing.status.stage === 'playing'));
    while (!document.querySelector('.muster-name')) await window.frameGate.drawFrame();
    await window.until(() => sessions.every(({ playing }) => playing.status.stage !== 'joining'));
    return sessions.map(({ playing }) => playing.status.stage);
  });
  expect(roles, 'the keys go to the one that was last pressed').toEqual(['watching', 'playing']);
}
