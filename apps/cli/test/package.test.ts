import { join } from 'node:path';
import { COURTYARD, writeBlockLevel } from '@muster/testing';
import { describe, expect, it } from 'vitest';
import { runMuster, serve } from './command.ts';
import './package/entries.ts';
import './package/examples.ts';
import { folder, INSTALLED_MUSTER as muster, NODE_20, run, tarball } from './package/installed.ts';
import './package/own-server.ts';
import './package/types.ts';

describe('the packed package', () => {
  it('holds the build, the template, the manual and the examples', () => {
    const others = tarball.files.filter(
      (path) => !/^(apps\/cli\/(dist|template)|docs|examples)\//.test(path),
    );
    expect(others).toEqual(['LICENSE', 'README.md', 'package.json']);
  });

  it('serves the demo on Node 20', async () => {
    expect(await run(folder, NODE_20, '--version')).toMatch(/^v20\./);

    const server = await serve([], muster);
    const page = await (await fetch(server.url)).text();
    const script = await fetch(server.url + /<script[^>]+src="([^"]+)"/.exec(page)[1]);
    expect(await script.text()).toContain('@vertex');

    const headers = { authorization: `Bearer ${/admin token.*: (\S+)/.exec(server.stdout)[1]}` };
    const monitor = (path) => fetch(new URL(path, `${server.url}/monitor/`), { headers });
    const panel = await (await monitor('')).text();
    expect((await monitor(/<script[^>]+src="([^"]+)"/.exec(panel)[1])).status).toBe(200);
    expect((await (await monitor('api')).json()).rooms).toHaveLength(1);

    const bots = await runMuster(
      ['loadtest', '--url', server.url, '--clients', '2', '--duration', '3', '--json'],
      muster,
    );
    expect(JSON.parse(bots.stdout)).toMatchObject({ joined: 2, dropped: 0, mismatches: 0 });
    expect(JSON.parse(bots.stdout).compared).toBeGreaterThan(0);
    expect(server.stderr).toBe('');

    const level = await writeBlockLevel(join(folder, 'yard.gltf'), COURTYARD);
    expect((await serve(['--level', level], muster)).stdout).toMatch(/level: 40 m a side/);
  });
});
