import { countChangedPixels, lacksChromium } from '@muster/testing';
import { describe, expect, it } from 'vitest';
import { eventually, serve } from './command.ts';
import { startBrowser } from './tabs.ts';

const NAME = '<b>Ælfric</b>';

/** Notes what the tab has of the first player and the props. A jump can pass between two frames of a software GPU. */
function keepWatch(page) {
  return page.evaluate(() => {
    const { connection } = window.muster.session;
    const seen = (window.seen = { highest: -Infinity, clips: {}, props: {} });
    setInterval(() => {
      connection.update();
      const { assets, play } = connection.manifest;
      const [player] = connection.players;
      if (player) {
        seen.pose = { ...player.pose };
        seen.highest = Math.max(seen.highest, player.pose.y);
        seen.clips[assets[play.character].clips[player.pose.clip].name] = true;
      }
      for (const { kind, entity } of connection.props) {
        if (kind.look && connection.world.isAlive(entity)) seen.props[assets[kind.look.asset].name] = true;
      }
    }, 30);
  });
}

describe.skipIf(lacksChromium('playing'))('playing', () => {
  it('walks, jumps and throws a bomb in one tab, and the other sees it all', async () => {
    const { url } = await serve(['--scene', 'town', '--crowd', '40']);
    const { openTab, complaints } = await startBrowser();
    const [own, other] = await Promise.all([openTab(url, { width: 420, height: 420 }), openTab(url)]);
    for (const tab of [own, other]) await tab.waitForFrames(1);
    await keepWatch(other.page);
    const seenBy = ({ page }) => page.evaluate(() => window.seen);
    const { keyboard } = own.page;
    const loadsPhysics = ({ page }) =>
      page.evaluate(() => performance.getEntriesByType('resource').some(({ name }) => /rapier/.test(name)));

    await own.page.click('#guide-close');
    await own.page.fill('#player-name', NAME);
    await keyboard.press('Enter');
    await own.page.waitForSelector('body[data-play=playing]');
    await eventually(async () => expect((await seenBy(other)).pose).toBeDefined());
    const start = (await seenBy(other)).pose;
    await other.page.evaluate(({ x, z }) => {
      const { camera } = window.muster.session;
      camera.zoom(14 / camera.distance);
      camera.centreOn(x, z - 3);
    }, start);
    await other.drawUntil(async () =>
      expect(await other.page.innerText('.muster-name:not([hidden])')).toBe(NAME),
    );
    expect(await own.page.locator('.muster-name').count()).toBe(0);
    expect([await loadsPhysics(own), await loadsPhysics(other)]).toEqual([true, false]);
    await other.drawFrame();
    const before = await other.picture('#scene', 'play-before', '#hud, #minimap');

    await keyboard.press('KeyG');
    await eventually(async () =>
      expect((await seenBy(other)).props).toMatchObject({ bomb: true, plank: true }),
    );
    await other.drawFrame();
    const after = await other.picture('#scene', 'play-after', '#hud, #minimap');
    expect(countChangedPixels(before, after)).toBeGreaterThan(500);

    const rested = (await seenBy(other)).pose;
    await other.page.evaluate(() => (window.seen.highest = -Infinity));
    await eventually(async () => {
      await keyboard.press('Space');
      expect((await seenBy(other)).highest).toBeGreaterThan(rested.y + 0.7);
    });

    await keyboard.down('KeyW');
    await eventually(async () => expect((await seenBy(other)).pose.z).toBeLessThan(rested.z - 2));
    // Those metres may have passed in the air.
    await eventually(async () => expect((await seenBy(other)).clips).toMatchObject({ Run: true }));
    await keyboard.up('KeyW');
    await eventually(async () => {
      const mine = await own.page.evaluate(() => window.muster.session.connection.pilot.pose);
      const { pose: theirs } = await seenBy(other);
      expect(Math.hypot(mine.x - theirs.x, mine.y - theirs.y, mine.z - theirs.z)).toBeLessThan(0.01);
    });
    expect((await seenBy(other)).clips).toMatchObject({ Run: true, Throw: true });
    await own.picture('#scene', 'play-own');

    await keyboard.press('KeyP');
    await eventually(async () => expect(await other.stats()).toMatchObject({ players: 0, tabs: 2 }));
    await other.drawUntil(async () => expect(await other.page.locator('.muster-name').count()).toBe(0));
    expect(complaints).toEqual([]);
  });
});
