import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { COURTYARD, writeBlockLevel } from '@muster/testing';
import { describe, expect, it, onTestFinished } from 'vitest';
import { runMuster, serve } from './command.ts';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

/** As from a user's shell, with none of the settings that npm and pnpm hand to their scripts. */
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('npm_')));
const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

describe('the packed package', () => {
  it('installs in an empty folder and serves the scene there, on Node 20', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'muster-'));
    onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
    const [{ filename, files }] = JSON.parse(
      run(ROOT, 'npm', 'pack', '--json', '--pack-destination', folder),
    );
    const outsideBundle = files.map(({ path }) => path).filter((path) => !path.startsWith('apps/cli/dist/'));
    expect(outsideBundle).toEqual(['LICENSE', 'README.md', 'package.json']);

    writeFileSync(join(folder, 'package.json'), '{}');
    run(folder, 'npm', 'install', '--no-audit', '--no-fund', filename, 'node@20');
    const muster = ['node', 'muster'].map((name) => join(folder, 'node_modules/.bin', name));
    expect(run(folder, muster[0], '--version')).toMatch(/^v20\./);
    expect(run(folder, 'npx', 'muster', '--help')).toContain('serve');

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
