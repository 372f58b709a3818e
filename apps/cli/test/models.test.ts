import { existsSync } from 'node:fs';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { connect } from '@muster/net-client';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { figure, saveFiles } from '../../../packages/assets/test/characters.ts';
import { MUSTER, runMuster, serve } from './command.ts';

function files(others) {
  const [hero, moves] = [figure(), figure({ mesh: false, rename: (name) => `mixamorig:${name}` })];
  hero.act('Idle');
  moves.act('Walk');
  moves.act('Lunge Attack', [
    [0, 1, 0],
    [0, 1, 2],
  ]);
  return saveFiles({ 'hero.glb': hero.builder, 'moves.glb': moves.builder, ...others });
}

async function json(...args) {
  const { code, stdout, stderr } = await runMuster([...args, '--json']);
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout);
}

const near = (values) => values.map((value) => expect.closeTo(value, 2));

describe('muster inspect', () => {
  it('reports a model, its added clips and a pose with the root motion put back', async () => {
    const path = await files();
    const report = await json(
      'inspect',
      path('hero.glb'),
      '--clips',
      path('moves.glb'),
      '--clip',
      '2',
      '--time',
      '1',
    );
    expect(report).toMatchObject({
      triangles: 48,
      joints: 4,
      clips: [
        { name: 'Idle', duration: 1 },
        { name: 'Walk' },
        { name: 'Lunge Attack', travel: expect.closeTo(1.8, 3), events: [{ name: 'strike', guessed: true }] },
      ],
      roles: { idle: 'Idle', walk: 'Walk', run: 'Walk', attack: 'Lunge Attack' },
      standIns: ['run'],
      lods: [{ triangles: 48 }],
      warnings: ['No clip is named like "run", so "Walk" stands in.'],
      pose: { min: near([-0.2, 0, 1.9]), max: near([0.8, 2, 2.1]) },
    });
  });

  it('poses every part, even a hidden one, and a clip that is not baked', async () => {
    const path = await files({ 'hide.json': { hide: ['Legs'], roles: { attack: 'Idle' } } });
    const flags = ['--clips', path('moves.glb'), '--config', path('hide.json'), '--roles-only'];
    const { pose, lods, clips } = await json(
      'inspect',
      path('hero.glb'),
      ...flags,
      '--clip',
      'lunge attack',
      '--time',
      '9',
    );
    expect([pose.min, lods[0].triangles, clips[2].frames]).toEqual([near([-0.2, 0, 1.9]), 36, 0]);
  });

  it('takes a role as the config casts it, as export does', async () => {
    const path = await files({
      'hero.json': { model: 'hero.glb', clips: ['moves.glb'], roles: { run: 'Idle' } },
    });
    expect((await json('inspect', path('hero.json'), '--clip', 'Run')).pose.clip).toBe('Idle');
    expect((await json('export', path('hero.json'), '--clip', 'run')).clip.name).toBe('Idle');
  });

  it('shows events and stand-ins', async () => {
    const events = { walk: [{ name: 'step', time: 0.25 }] };
    const path = await files({ 'hero.json': { model: 'hero.glb', clips: ['moves.glb'], events } });
    const { stdout } = await runMuster(['inspect', path('hero.json')]);
    expect(stdout).toMatch(/^Events +Walk +step +at 0\.25 s\n +Lunge Attack +strike +at [\d.]+ s +guessed$/m);
    expect(stdout).toMatch(/run +Walk +stands in$/m);
  });

  it('loads none of the server', async () => {
    const listModules = `import { registerHooks } from 'node:module';
      registerHooks({ load: (url, context, next) => (console.error(url), next(url, context)) });`;
    const command = MUSTER.toSpliced(
      1,
      0,
      `--import=data:text/javascript,${encodeURIComponent(listModules)}`,
    );
    const { code, stderr } = await runMuster(['inspect', (await files())('moves.glb')], command);
    expect([code, stderr]).toEqual([0, expect.stringContaining('/muster.js')]);
    expect(stderr).not.toMatch(/node_modules\/(@colyseus|express)/);
  });

  it('lists the clips of a file with no mesh', async () => {
    const report = await json('inspect', (await files())('moves.glb'));
    expect(report).toMatchObject({
      triangles: 0,
      joints: 4,
      clips: [{ name: 'Walk' }, {}],
      lods: [],
      pose: null,
    });
  });

  it('prints roles as text, and names as nothing but text', async () => {
    const hostile = figure();
    hostile.act('Idle\n\u001B[2J\u009B');
    const path = await saveFiles({ 'a.glb': hostile.builder });
    const { stdout } = await runMuster(['inspect', path('a.glb')]);
    expect(stdout).toMatch(/^Roles +idle +Idle\\u000a\\u001b\[2J\\u009b$/m);
    expect((await json('inspect', path('a.glb'))).clips[0].name).toBe('Idle\n\u001B[2J\u009B');
    expect((await runMuster(['inspect', path('a.glb'), '--clip', 'x'])).stderr.split('\n')).toHaveLength(2);
  });
});

describe('muster bake', () => {
  it('writes one file that inspects like its sources, and the same bytes each time', async () => {
    const path = await files();
    const source = [path('hero.glb'), '--clips', path('moves.glb'), '--fps', '10'];
    const summary = await json('bake', ...source, '-o', path('out/hero.muster'));
    await json('bake', ...source, '-o', path('again.muster'));
    const bytes = await readFile(path('out/hero.muster'));
    expect(summary).toMatchObject({ bytes: bytes.length, frames: 33, roles: { walk: 'Walk' } });
    expect(bytes.equals(await readFile(path('again.muster')))).toBe(true);

    const moment = ['--clip', 'attack', '--time', '0.45'];
    const { triangles, joints, clips, roles, lods, pose } = await json('inspect', ...source, ...moment);
    expect(await json('inspect', path('out/hero.muster'), ...moment)).toMatchObject({
      triangles,
      joints,
      clips,
      roles,
      lods,
      pose,
    });
  });

  it.each([
    [['gone.glb'], /gone\.glb: there is no such file/],
    [['empty.glb'], /empty\.glb: The file is empty/],
    [['hero.fbx'], /hero\.fbx: It is an FBX file.*Blender/],
    [['moves.glb'], /moves\.glb: It has no triangles.*--clips/],
    [['hero.glb', '--config', 'typo.json'], /typo\.json: There is no key "hight". Did you mean "height"/],
    [['hero.glb', '--clips', 'empty.glb'], /empty\.glb: The file is empty/],
  ])('refuses %j in one line, and leaves the output as it was', async (args, message) => {
    const path = await files({
      'empty.glb': '',
      'hero.fbx': 'Kaydara FBX Binary',
      'typo.json': { hight: 2 },
      'old.muster': 'old',
    });
    const before = await readdir(path());
    const given = args.map((arg) => (arg.startsWith('--') ? arg : path(arg)));
    const { code, stdout, stderr } = await runMuster(['bake', ...given, '-o', path('old.muster'), '--json']);
    expect([code, stdout, stderr.trim().split('\n')]).toEqual([1, '', [expect.stringMatching(message)]]);
    expect([await readdir(path()), await readFile(path('old.muster'), 'utf8')]).toEqual([before, 'old']);
  });

  it.each([
    ['hero.glb', 'one of the files being read'],
    ['hero.json', 'would be taken for a config'],
    ['', 'it is not a file'],
    ['moves.glb/hero.muster', 'part of its path is a file'],
  ])('will not write to "%s"', async (output, cause) => {
    const path = await files();
    const original = await readFile(path('hero.glb'));
    expect(await runMuster(['bake', path('HERO.glb'), '-o', path(output)])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(cause),
    });
    expect([await readdir(path()), await readFile(path('hero.glb'))]).toEqual([
      ['hero.glb', 'moves.glb'],
      original,
    ]);
  });
});

describe('muster serve, with models', () => {
  async function assetsOf(args) {
    const server = await serve(['--crowd', '4', ...args]);
    const client = await connect(server.url);
    await client.close();
    server.child.kill();
    await server.exited;
    return { ...server, assets: client.manifest.assets };
  }

  it('takes a baked file, a config, and several kinds at once', async () => {
    const path = await files({ 'giant.json': { model: 'hero.glb', clips: ['moves.glb'], height: 4 } });
    await json('bake', path('hero.glb'), '-o', path('hero.muster'));
    const { assets, stdout } = await assetsOf([
      '--character',
      path('hero.muster'),
      path('giant.json'),
      '--prop',
      path('hero.muster'),
    ]);
    expect(assets.slice(0, 3)).toMatchObject([{ kind: 'animated' }, { kind: 'animated' }, { kind: 'model' }]);
    expect(assets.slice(0, 3).map(({ bounds }) => Math.round(bounds.max[1]))).toEqual([2, 4, 8]);
    expect(stdout).toContain(
      '(giant.json): idle = "Idle", walk = "Walk", run = "Walk", attack = "Lunge Attack"',
    );
  });

  it('bakes a model once, until it or its config changes or the cache is damaged', async () => {
    const path = await files({ 'hero.json': { height: 2 }, 'tower.glb': figure().builder });
    vi.stubEnv('MUSTER_CACHE_DIR', path('cache'));
    onTestFinished(() => void vi.unstubAllEnvs());
    const start = () =>
      assetsOf(['--character', path('hero.glb'), '--config', path('hero.json'), '--prop', path('tower.glb')]);
    const [first, second] = [await start(), await start()];
    expect(first.stdout).toContain('Baking hero.glb');
    expect(second.stdout).toContain('Using the cached bake of hero.glb');
    expect([second.assets, second.stderr]).toEqual([first.assets, first.stderr]);
    expect(second.stderr).toContain('stands in');

    for (const name of await readdir(path('cache')))
      if (name.endsWith('.muster')) await writeFile(path(`cache/${name}`), 'MSTR');
    expect((await start()).assets).toEqual(first.assets);

    await writeFile(path('hero.json'), '{ "height": 3 }');
    const taller = await start();
    await writeFile(path('hero.glb'), await figure({ reach: 2 }).builder.glb());
    const paths = [first, taller, await start()].map(({ assets }) => assets[0].path);
    expect(new Set(paths).size).toBe(3);
  });

  it('only warns when it cannot write its cache', async () => {
    const path = await files();
    vi.stubEnv('MUSTER_CACHE_DIR', path('hero.glb/cache'));
    onTestFinished(() => void vi.unstubAllEnvs());
    expect((await assetsOf(['--character', path('hero.glb'), '--prop', path('hero.glb')])).stderr).toContain(
      'The bake is not cached',
    );
    expect(existsSync(path('hero.glb/cache'))).toBe(false);
  });
});
