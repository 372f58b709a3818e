import { writeFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { createKnightGlb } from '@muster/art';
import { startHost } from '@muster/host';
import { connect } from '@muster/net-client';
import { SCENES } from '@muster/server';
import { countPixels, encodePng, lacksChromium } from '@muster/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { eventually } from './command.ts';
import { outputPath } from './output.ts';
import { startBrowser } from './tabs.ts';
import { writeTexturedWall } from './wall.ts';

const CROWD = 150;
const isCyan = ([red, green, blue]) => green > red * 3 + 30 && blue > red * 3 + 30 && blue < green * 1.3;

describe('a scene of knights, walking walls and more knights', () => {
  let host, connection;
  const warnings = [];

  beforeAll(async () => {
    const knight = outputPath('kind.glb');
    await writeFile(knight, await createKnightGlb());
    const cyan = encodePng({ width: 1, height: 1, data: Uint8Array.of(0, 255, 255, 255) });
    const character = [knight, await writeTexturedWall(outputPath('cyan-wall'), cyan), knight];
    host = await startHost(SCENES.classic({ crowd: CROWD, character }), {
      port: 0,
      cacheDirectory: process.env.MUSTER_CACHE_DIR,
      pageDirectory: fileURLToPath(new URL('../dist/page', import.meta.url)),
      log: {
        debug() {},
        info() {},
        warn: (_fields, message) => warnings.push(message),
        error: console.error,
      },
    });
    connection = await connect(host.url, { view: { x: 0, z: 0 } });
  });
  afterAll(async () => {
    await connection?.close();
    await host?.close();
  });

  it('says which character a warning is about', () => {
    // The first is what players look like, and its file has no marks for crossing obstacles.
    expect(new Set(warnings.map((warning) => warning.split(':')[0]))).toEqual(
      new Set(['character 1 (kind.glb)', 'character 2 (wall.gltf)']),
    );
  });

  it('streams kinds with different clip tables exactly', async () => {
    expect(connection.manifest.assets.slice(0, 3).map(({ clips }) => clips.length)).toEqual([12, 1, 12]);
    let audit;
    do {
      // The room drops a client that floods it.
      await sleep(200);
      audit = await connection.audit({ firstRow: 0, rowCount: CROWD });
      if (audit) expect([audit.compared, audit.mismatches]).toEqual([CROWD, []]);
    } while (!(audit?.truth.tick > 60));
    const playing = new Set(audit.truth.characters.map(({ pose }) => `${pose.asset}:${pose.clip}`));
    expect([...playing]).toEqual(expect.arrayContaining(['0:0', '0:1', '1:0', '2:0', '2:1']));
  });

  it.skipIf(lacksChromium('soft assets'))(
    'draws placeholders until the walls arrive, after a failure',
    async () => {
      const [knight, wall] = connection.manifest.assets;
      const { openTab, complaints } = await startBrowser();
      const tab = await openTab('about:blank');
      const requests = [];
      const heldBack = [];
      await tab.page.route('**/models/*', (route) => {
        const { pathname } = new URL(route.request().url());
        requests.push(pathname);
        return pathname === wall.path ? heldBack.push(route) : route.continue();
      });
      await tab.page.goto(host.url);
      await eventually(async () =>
        expect(await tab.stats()).toMatchObject({ assetsLoaded: 6, assetsPending: 1 }),
      );
      await tab.waitForFrames(3);
      expect(countPixels(await tab.picture('#scene', 'soft-placeholders'), isCyan)).toBe(0);
      expect(complaints).toEqual([]);

      await heldBack[0].fulfill({ status: 503 });
      // A page looks for what to fetch as it draws.
      await tab.drawUntil(() => expect(heldBack).toHaveLength(2));
      await heldBack[1].continue();
      await eventually(async () =>
        expect(await tab.stats()).toMatchObject({
          characters: CROWD,
          assetsLoaded: 7,
          assetsPending: 0,
          modelsHeld: 6,
        }),
      );
      await tab.drawFrame();
      expect(countPixels(await tab.picture('#scene', 'soft-loaded'), isCyan)).toBeGreaterThan(200);
      expect(requests.filter((path) => path === knight.path)).toHaveLength(1);
      expect(complaints.filter((text) => !text.startsWith('Failed to load resource'))).toEqual([
        expect.stringContaining('"character 2 (wall.gltf)" did not load'),
      ]);
    },
  );
});
