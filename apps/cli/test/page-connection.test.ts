import { lacksChromium, readMetrics } from '@muster/testing';
import { describe, expect, it } from 'vitest';
import { asAdmin, eventually, serve } from './command.ts';
import { freeze, startBrowser } from './tabs.ts';

const NAME = '<b>Ada</b>';

const cameraOf = (page) =>
  page.evaluate(() => {
    const { x, y, z, yaw, pitch, mode } = window.muster.session.camera;
    return [mode, ...[x, y, z, yaw, pitch].map((value) => value.toFixed(3))];
  });

async function waitForPlayer(page) {
  await page.locator('[data-play=playing][data-state=running][data-connection=connected]').waitFor();
  return page.evaluate(() => {
    const { pilot, players, roomId } = window.muster.session.connection;
    return { id: pilot.id, name: players.get(pilot.id).name, roomId };
  });
}

describe.skipIf(lacksChromium('the page and its server'))('the page and its server', () => {
  it('says so when the server stops, freezes or dies, and rejoins as it was', async () => {
    const { openTab } = await startBrowser({ webgpu: false });
    const first = await serve(['--crowd', '5']);
    const restart = (crowd) => serve(['--crowd', crowd, '--port', new URL(first.url).port]);
    const tab = await openTab(first.url);
    const { page, stats } = tab;
    await tab.waitForFrames(1);
    await page.evaluate(() => {
      const { camera } = window.muster.session;
      window.isSamePage = true;
      camera.mode = 'fly';
      camera.move(3, 2, 1);
      camera.turn(0.5, 0.1);
    });
    const camera = await cameraOf(page);

    first.child.kill('SIGTERM');
    await page.getByText('The server has shut down.').waitFor();
    await first.exited;
    const second = await restart('9');
    await eventually(async () => expect((await stats()).characters).toBe(9));
    expect(await cameraOf(page)).toEqual(camera);
    expect(await page.locator('#stats dt', { hasText: 'FPS' }).count()).toBe(1);

    await page.getByLabel('Your name').fill(NAME);
    await page.keyboard.press('Enter');
    const before = await waitForPlayer(page);
    second.child.kill('SIGSTOP');
    await page.getByText('The server is not answering').waitFor();
    second.child.kill('SIGKILL');
    await page.getByText('Reconnecting…').waitFor();
    const third = await restart('7');
    await eventually(async () => expect(await stats()).toMatchObject({ characters: 7, players: 1 }));
    const after = await waitForPlayer(page);
    expect([after.name, after.roomId === before.roomId]).toEqual([NAME, false]);

    await page.route('**/matchmake/**', (route) =>
      route.continue({ postData: { ...route.request().postDataJSON(), protocol: 2 } }),
    );
    await fetch(`${third.url}/admin/rooms/main`, { method: 'DELETE', headers: asAdmin(third) });
    await page.getByRole('status').getByText('another version').waitFor();
    await page.getByRole('button', { name: 'Reload' }).waitFor();
    expect(await page.evaluate(() => window.isSamePage)).toBe(true);
  });

  it('keeps its player through reloads and a freeze, and links to its room', async () => {
    const { openTab } = await startBrowser({ webgpu: false });
    const { url } = await serve(['--crowd', '50', '--max-clients', '1', '--max-rooms', '2']);
    const { page } = await openTab(`${url}/?room=gone`, { width: 640, height: 480 });
    await page.getByText('That room is no longer open.').waitFor();
    await page.click('#guide-close');
    await page.getByLabel('Your name').fill(NAME);
    await page.keyboard.press('Enter');
    const player = await waitForPlayer(page);
    expect(page.url()).toBe(`${url}/`);
    for (let count = 0; count < 2; count++) {
      await page.reload();
      expect(await waitForPlayer(page)).toEqual(player);
    }
    expect(await readMetrics(url)).toMatchObject({ rooms: 1, clients: 1, players: 1 });

    const thaw = await freeze(page);
    let last = {};
    await eventually(async () => {
      const counts = await readMetrics(url);
      if (counts.stream_bytes_total !== last.stream_bytes_total) last = counts;
      expect(counts.tick_seconds_count - last.tick_seconds_count, 'ticks with nothing sent').toBeGreaterThan(
        20,
      );
    });
    await thaw();
    await eventually(async () => {
      const audit = await page.evaluate(() =>
        window.muster.session.connection.audit({ firstRow: 0, rowCount: 50 }),
      );
      expect(audit).toMatchObject({ compared: 50, mismatches: [] });
    });
    expect(await waitForPlayer(page)).toEqual(player);

    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.getByRole('button', { name: 'Copy link' }).click();
    await page.getByText('Link copied.').waitFor();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect(link).toBe(`${url}/?room=${player.roomId}`);
    const second = await openTab(link);
    await second.page.getByText('You have joined another.').waitFor();
    expect(await second.page.locator('#connection-title').innerText()).toBe('That room is full.');
    const third = await openTab(url);
    await third.page.getByText('The server is full.').waitFor();
    await page.evaluate(() => window.muster.session.dispose());
    await third.page.getByText(player.roomId).waitFor({ state: 'attached' });
  });
});
