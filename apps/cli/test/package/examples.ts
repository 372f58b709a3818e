import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { connect } from '@muster/net-client';
import { ModelRenderer } from '@muster/shared';
import { decodePng, lacksChromium, launchChromium } from '@muster/testing';
import { list } from 'tar';
import { describe, expect, it, onTestFinished } from 'vitest';
import { eventually, runMuster } from '../command.ts';
import { env, folder, INSTALLED_MUSTER, NODE_20, run, tarball, writeProject } from './installed.ts';

const noChromium = lacksChromium('the examples in a browser');

function copyExample(name) {
  cpSync(join(folder, 'node_modules/muster/examples', name), join(folder, name), { recursive: true });
  return join(folder, name);
}

/** Runs until the test ends. In a group of its own, since npm leaves its script running when it is killed. */
function start(cwd, [program, ...args], moreEnv = {}) {
  const PATH = `${dirname(NODE_20)}:${env.PATH}`;
  const child = spawn(program, args, { cwd, detached: true, env: { ...env, PATH, PORT: '0', ...moreEnv } });
  const started = { child, stdout: '', stderr: '', closed: once(child, 'close') };
  child.stdout.on('data', (text) => (started.stdout += text));
  child.stderr.on('data', (text) => (started.stderr += text));
  onTestFinished(async () => {
    if (child.exitCode === null) process.kill(-Number(child.pid), 'SIGKILL');
    await started.closed;
  });
  return started;
}

async function startGame(...given) {
  const game = start(...given);
  await eventually(() => expect(game.child.exitCode !== null || game.stdout.includes('Ctrl+C')).toBe(true));
  expect(game.child.exitCode, game.stderr).toBeNull();
  return Object.assign(game, { url: /http:\S+/.exec(game.stdout)[0] });
}

/** Gives a function that lists a field of each character's look, as a client has it by now. */
async function watch(url) {
  const connection = await connect(url);
  onTestFinished(() => connection.close());
  const { world } = connection;
  return (field) => {
    connection.update();
    return world
      .columns(ModelRenderer)
      [field].filter((_, row) => world.has(world.entities[row], ModelRenderer));
  };
}

async function openPage(url, webgpu) {
  const browser = await launchChromium({ webgpu });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 320, height: 180 } });
  page.setDefaultTimeout(120_000);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.goto(url);
  return { page, errors };
}

describe('the examples', () => {
  it('spread an infection that a client can read', async () => {
    const project = copyExample('infection');
    const { url } = await startGame(project, [NODE_20, 'game.js']);
    expect(await (await fetch(url)).text()).toContain('<canvas');
    const watcher = start(project, [NODE_20, 'watch.js', url]);
    const mostSick = () =>
      Math.max(...Array.from(watcher.stdout.matchAll(/(\d+) of 500/g), ([, sick]) => +sick));
    // It starts with five.
    await eventually(() => expect(mostSick(), watcher.stderr).toBeGreaterThan(7));
  });

  it('serve generated models, and dye one that has no team colours', async () => {
    const project = copyExample('own-models');
    await run(project, NODE_20, 'make-models.js');
    const game = await startGame(project, [NODE_20, 'game.js', '--ground', '50']);
    expect(game.stdout).toContain('level: 50 m a side');
    const look = await watch(game.url);
    await eventually(() => expect(look('shade')).toHaveLength(300));
    const blue = look('shade').filter((shade) => (shade & 0xff) > (shade >> 16) * 4);
    expect(blue.length).toBeGreaterThan(60);
    expect(blue.length).toBeLessThan(140);
  });

  it.skipIf(noChromium)('draw the crowd with three.js', async () => {
    const project = copyExample('three');
    await run(project, NODE_20, join(folder, 'node_modules/.bin/vite'), 'build');
    const { page, errors } = await openPage((await startGame(project, [NODE_20, 'game.js'])).url, true);
    await eventually(async () => {
      const { data } = decodePng(await page.screenshot());
      const isRed = (red, at) => at % 4 === 0 && red > 100 && red > data[at + 1] * 2;
      expect(data.filter(isRed).length, errors.join()).toBeGreaterThan(200);
    });
    expect(errors).toEqual([]);
  });
});

describe('muster init', () => {
  const init = (path) => runMuster(['init', path], INSTALLED_MUSTER);

  it.skipIf(noChromium)(
    'writes a game that carries this very package, and starts with its own page',
    async () => {
      const project = join(folder, 'new/my game');
      expect(await init(project)).toMatchObject({ code: 0, stderr: '' });
      const { dependencies } = JSON.parse(readFileSync(join(project, 'package.json'), 'utf8'));
      const packed = [];
      await list({
        file: join(project, /^file:(.*)/.exec(dependencies.muster)[1]),
        onReadEntry: ({ type, path }) => type === 'File' && packed.push(path.replace('package/', '')),
      });
      expect(new Set(packed)).toEqual(new Set(tarball.files));

      const { url } = await startGame(project, ['npm', 'start']);
      const { page, errors } = await openPage(url, false);
      await page.getByRole('button', { name: 'Play' }).click();
      await page.getByText('Touch knights').waitFor();
      expect(errors).toEqual([]);
    },
  );

  it('writes nothing where it would overwrite', async () => {
    const project = writeProject('taken', { 'game.js': 'mine' });
    const { code, stderr } = await init(project);
    expect([code, stderr]).toEqual([
      1,
      expect.stringMatching(/^error: .*already has game\.js\. Nothing was written/),
    ]);
    expect(readdirSync(project)).toEqual(['game.js']);
    expect(readFileSync(join(project, 'game.js'), 'utf8')).toBe('mine');
  });
});

describe('serve', () => {
  const gameFile = (definition, options) =>
    `import { defineGame, serve } from 'muster/server';\nawait serve(defineGame(${definition}), ${options});`;

  it.for([
    ['{}', '{ prot: 1 }', 'has no key "prot". Did you mean "port"?'],
    ['{ level: { size: 10 } }', '{}', 'The level has room for 35 characters, not 100.'],
  ])('ends in one line for %s and %s', async ([definition, options, message]) => {
    const game = start(writeProject('wrong', { 'game.js': gameFile(definition, options) }), [
      NODE_20,
      'game.js',
    ]);
    expect(await game.closed).toEqual([1, null]);
    expect(game.stderr).toMatch(/^error: .*\n$/);
    expect(game.stderr).toContain(message);
  });

  it('saves a subsystem on a signal, and restores it at the next start', async () => {
    const subsystem = `class Starts {
      count = 1;
      save = () => this.count;
      restore = (crowd, count) => (this.count += count);
      dispose = () => console.log('disposed after start', this.count);
    }`;
    const project = writeProject('saved', {
      'game.js': gameFile(`{ players: false, subsystems: [${subsystem}] }`, `{ save: 'world.save' }`),
    });
    for (const count of [1, 2]) {
      const game = await startGame(project, [NODE_20, 'game.js'], {
        MUSTER_ADMIN_TOKEN: 'a-token-of-my-own',
      });
      game.child.kill('SIGTERM');
      expect(await game.closed).toEqual([0, null]);
      expect(game.stdout).toContain(`disposed after start ${count}`);
      expect(game.stdout).not.toContain('admin token');
    }
  });
});
