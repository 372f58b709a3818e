import { COURSE } from '@muster/server';
import { lacksChromium } from '@muster/testing';
import { describe, expect, it } from 'vitest';
import { eventually, serve } from './command.ts';
import { startBrowser } from './tabs.ts';

describe.skipIf(lacksChromium('parkour in a page'))('parkour in a page', () => {
  it('hurdles with real key presses, and then flies', async () => {
    const { url } = await serve(['--scene', 'town', '--crowd', '0']);
    const { openTab } = await startBrowser({ webgpu: false });
    const { page } = await openTab(url);
    await page.waitForFunction(() => window.muster?.session.playing);
    await page.evaluate(() => window.muster.session.playing.start());
    const [{ via, start, distance, height }] = COURSE;
    // Only the camera is turned for it: along the way there, and then at the hurdle.
    await page.evaluate(
      (sites) => {
        const { connection, playing } = window.muster.session;
        const { pilot } = connection;
        const seen = (window.seen = { modes: [], clips: {} });
        pilot.events = { onModeChange: (_from, to) => seen.modes.push(to) };
        setInterval(() => {
          const { x, y, z, clip } = pilot.state;
          if (sites.length > 0 && Math.hypot(x - sites[0].x, z - sites[0].z) < 0.8) sites.shift();
          playing.camera.yaw = sites.length > 0 ? Math.atan2(x - sites[0].x, z - sites[0].z) : Math.PI;
          seen.clips[pilot.mover.model.clips[clip].name] = true;
          Object.assign(seen, { y, z, sitesLeft: sites.length });
        }, 10);
      },
      [...via, start],
    );
    const seen = () => page.evaluate(() => window.seen);
    const ledge = start.z + distance;

    await page.keyboard.down('KeyW');
    await eventually(async () =>
      expect(await seen()).toMatchObject({ sitesLeft: 0, z: expect.closeTo(ledge - 0.37, 1) }),
    );
    await page.keyboard.up('KeyW');
    const before = await seen();
    await page.keyboard.press('Space');
    await eventually(async () => expect((await seen()).modes.slice(-2)).toEqual(['traversing', 'walking']));
    expect((await seen()).z).toBeGreaterThan(ledge + 0.6);
    expect((await seen()).clips).toMatchObject({ Hurdle_Stand: true });

    await page.keyboard.press('KeyV');
    await page.keyboard.down('KeyE');
    await eventually(async () => expect((await seen()).y).toBeGreaterThan(before.y + 3 * height));
  });
});
