import { fileURLToPath } from 'node:url';
import { lacksChromium } from '@muster/testing';
import { describe, expect, it } from 'vitest';
import { serve, serveAsTyped } from './command.ts';
import { startBrowser, watchRallies } from './tabs.ts';

const SMALL_GAME = [process.execPath, fileURLToPath(new URL('small-game.ts', import.meta.url))];
const DESKTOP = { width: 1000, height: 700 };
const PHONES = [
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 320, height: 568 },
  { width: 568, height: 320 },
  { width: 667, height: 375 },
];

const loaded = (page) => page.locator('[data-state=running]').waitFor();
const focused = (page) => page.evaluate(() => document.activeElement.id || document.activeElement.localName);
const textOf = async (page, selector) => (await page.innerText(selector)).replaceAll(/\s+/g, ' ');
/** The tabs have no WebGPU, which is quicker. This lays one out as if it had. */
const pretendPicture = (page) => page.evaluate(() => document.body.classList.remove('map-only'));

/** Runs in a page. It lists the panels that overlap or leave the screen, and what is too small for a finger. */
function findLayoutFaults() {
  const boxesOf = (selector) =>
    [...document.querySelectorAll(selector)]
      .filter((each) => each.checkVisibility({ visibilityProperty: true }))
      .map((each) => ({ name: each.id || each.textContent, box: each.getBoundingClientRect() }));
  const panels = boxesOf('#panel > *, #side > *, #help > *, #touch > *, #minimap');
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const isOff = ({ left, top, right, bottom }) =>
    left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
  return [
    ...(panels.length < 2 ? ['too few panels'] : []),
    ...panels.flatMap(({ name, box }, index) => [
      ...(isOff(box) ? [`${name} leaves the screen`] : []),
      ...panels
        .slice(0, index)
        .flatMap((other) => (meet(box, other.box) ? `${name} is on ${other.name}` : [])),
    ]),
    ...boxesOf('#hud :is(button, a, summary, select, label, #player-name), #touch > *').flatMap(
      ({ name, box }) => (Math.min(box.width, box.height) < 43.5 ? `${name} is small` : []),
    ),
  ];
}

describe.skipIf(lacksChromium("the page's guide"))('the stock page', () => {
  it('explains itself once, works by keyboard, and fits a phone', async () => {
    const { url } = await serve(['--crowd', '3']);
    const { openTab } = await startBrowser({ webgpu: false });
    const { page } = await openTab(url, DESKTOP);
    await checkFirstVisit(page);
    await checkKeyboard(page);
    await page.close();
    await checkPhone((await openTab(url, PHONES[0], { hasTouch: true })).page);
  });

  it("takes its name from a user's game, and offers only what that has", async () => {
    const { openTab } = await startBrowser({ webgpu: false });
    const servers = await Promise.all([[], ['--watch-only']].map((args) => serveAsTyped(args, SMALL_GAME)));
    const listed = (page) =>
      page.locator('#bindings tbody th, #bindings thead th:first-child').allTextContents();

    const { page } = await openTab(servers[0].url, DESKTOP);
    await loaded(page);
    expect([await page.title(), await page.textContent('h1')]).toEqual(['<b>Meadow</b>', '<b>Meadow</b>']);
    await expect
      .poll(() => page.locator('#published > *').allTextContents())
      .toEqual(['<i>reapers</i>', '3', 'motto', '<b>Reap</b>']);
    const countRallies = await watchRallies(page);
    await page.mouse.click(500, 350);
    expect(await countRallies()).toBe(0);
    expect(await textOf(page, '#guide')).toMatch(/^Welcome to <b>Meadow<\/b>(?!.*rally).*Take a character/);
    await page.click('#guide-play');
    await page.locator('[data-play=playing]').waitFor();
    expect(await textOf(page, '#hints')).toBe('WASD move Space jump Shift sprint C crouch P watch');
    expect((await listed(page)).join()).toMatch(/^Playing(?!.*(Slash|Throw|Fly up)).*Jump/);

    await page.goto(servers[1].url);
    await loaded(page);
    await pretendPicture(page);
    await page.click('summary');
    expect(await textOf(page, '#hud')).toMatch(/^(?!.*(play|parkour|rally)).*Colliders.*second tab/i);
    expect((await listed(page)).join()).toMatch(/^Watching(?!.*Play)/);
  });
});

async function checkFirstVisit(page) {
  await loaded(page);
  expect(await textOf(page, '#guide')).toMatch(
    /^Welcome to Muster .*crowds.* Click the map to rally\..* press P .*Open a second tab/,
  );
  expect([await focused(page), await textOf(page, '#hints')]).toEqual(['body', 'Click rally P play']);

  const [second] = await Promise.all([page.context().waitForEvent('page'), page.click('#second-tab')]);
  await loaded(second);
  const roomOf = (tab) => tab.evaluate(() => window.muster.session.connection.roomId);
  expect(new URL(second.url()).searchParams.get('room')).toBe(await roomOf(page));
  expect(await second.isVisible('#guide'), 'it has been read').toBe(false);
  await second.close();

  await page.evaluate(() => localStorage.clear());
  await page.getByRole('button', { name: 'Got it' }).click();
  expect(await page.isVisible('#guide')).toBe(false);
  await page.reload();
  await loaded(page);
  expect(await page.isVisible('#guide'), 'after a reload').toBe(false);
}

async function checkKeyboard(page) {
  await pretendPicture(page);
  await page.evaluate(() => {
    const { keys } = window.muster.session.controls.input;
    window.heard = [];
    keys.press = (key) => window.heard.push(key);
  });
  async function press(...keys) {
    for (const key of keys) await page.keyboard.press(key);
    return focused(page);
  }
  const order = [];
  while (order.length < 8) order.push(await press('Tab'));
  expect(order.join(' ')).toBe(
    'copy-link player-name play-button summary open-guide open-bindings camera-mode inspect',
  );

  const escape = async (panel) => [
    await page.isVisible(panel),
    await press('Escape'),
    await page.isVisible(panel),
  ];
  await press('Enter');
  await page.locator('#inspector input').first().waitFor();
  await press('Tab', 'KeyW');
  expect(await escape('#inspector')).toEqual([true, 'inspect', false]);
  await press('Shift+Tab', 'Shift+Tab', 'Space');
  expect(await escape('#bindings')).toEqual([true, 'open-bindings', false]);
  expect(await press('Shift+Tab', 'Enter', 'KeyP', 'Enter', 'Space', 'ArrowDown')).toBe('guide-text');
  expect(await escape('#guide')).toEqual([true, 'open-guide', false]);
  await press('Shift+Tab', 'Enter', 'Tab');
  expect(await escape('#quality')).toEqual([true, 'summary', false]);
  await press('Shift+Tab', 'Shift+Tab', 'KeyP', 'Space', 'KeyW');
  expect(await page.inputValue('#player-name')).toBe('p w');

  await press('Escape', 'KeyD');
  const heard = await page.evaluate(() => window.heard.filter((key) => !/^(Tab|Shift)/.test(key)));
  expect(heard, 'the game hears only the last').toEqual(['KeyD']);
}

async function checkPhone(page) {
  await loaded(page);
  await pretendPicture(page);
  async function expectTidy(when) {
    for (const size of PHONES) {
      await page.setViewportSize(size);
      expect(await page.evaluate(findLayoutFaults), `${when}, ${size.width} wide`).toEqual([]);
    }
  }
  expect(await textOf(page, '#guide')).toContain('Tap Play');
  await expectTidy('with the guide');
  await page.tap('#guide-close');
  await page.waitForFunction(() => {
    const { selection, connection } = window.muster.session;
    const entity = connection.world.entities.find((each) => selection.accepts(each));
    return entity !== undefined && (selection.select(entity), true);
  });
  await page.tap('summary');
  await expectTidy('with the settings and a character');
  await page.tap('summary');
  await page.tap('#play-button');
  await page.locator('#stick').waitFor();
  await expectTidy('playing');
}
