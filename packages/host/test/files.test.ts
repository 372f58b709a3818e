import { createHook } from 'node:async_hooks';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { createBallGlb } from '@muster/art';
import { createCrowd } from '@muster/crowd';
import { connect } from '@muster/net-client';
import { createLevel, createTerrain, Random } from '@muster/shared';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { createLog, startHost } from '../src/index.ts';

const TEXT = 'A crowd is many of much the same. '.repeat(500);
const page = mkdtempSync(join(tmpdir(), 'muster-'));
let host;

beforeAll(async () => {
  mkdirSync(join(page, 'assets'));
  const level = createLevel({ size: 100, terrain: createTerrain(100, 2, () => 1) });
  const game = {
    assets: { ball: { source: createBallGlb, kind: 'model' } },
    createCrowd: ({ ball }) => createCrowd({ level, assets: [ball], random: new Random(1) }),
  };
  host = await startHost(game, { port: 0, pageDirectory: page, log: createLog({ level: 'silent' }) });
});
afterAll(async () => {
  await host.close();
  rmSync(page, { recursive: true });
});

function write(name, content = TEXT) {
  writeFileSync(join(page, name), content);
  // As npm leaves it.
  utimesSync(join(page, name), 0, 0);
  return `/${name}`;
}

/** As it is on the wire, which `fetch` would decode. */
async function ask(path, headers = {}) {
  const [response] = await once(get(host.url + path, { headers }), 'response');
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

it('sends a page, a model and a level in the best encoding that is accepted, and makes each once', async () => {
  const connection = await connect(host.url);
  const { assets, level } = connection.manifest;
  await connection.close();
  for (const path of [write('game.js'), assets[0].path, level.path]) {
    const asking = (accepted) => ask(path, { 'accept-encoding': accepted });
    let compressions = 0;
    const hook = createHook({ init: (_id, type) => (compressions += type === 'ZLIB') }).enable();
    const [plain, zipped, best] = await Promise.all([
      ask(path),
      asking('gzip, br;q=0'),
      ...Array.from({ length: 3 }, () => asking('gzip, deflate, br, zstd')),
    ]);
    await asking('br');
    hook.disable();
    expect(compressions).toBe(2);
    expect([plain, zipped, best].map(({ headers }) => [headers['content-encoding'], headers.vary])).toEqual(
      [undefined, 'gzip', 'br'].map((encoding) => [encoding, 'Accept-Encoding']),
    );
    expect([gunzipSync(zipped.body), brotliDecompressSync(best.body)]).toEqual([plain.body, plain.body]);
    expect(best.body.length).toBeLessThan(plain.body.length);
    expect(best.headers['cache-control']).toMatch(path === '/game.js' ? 'no-cache' : 'immutable');
  }
});

it('knows a page by its content, whatever its size and its time', async () => {
  write('index.html', 'one');
  const { headers } = await ask('/', { 'accept-encoding': 'br' });
  expect(headers).toMatchObject({ 'content-type': 'text/html; charset=utf-8', 'content-length': '3' });
  const again = () => ask('/', { 'if-none-match': headers.etag, 'accept-encoding': 'br' });
  write('index.html', 'one');
  expect((await again()).status).toBe(304);
  write('index.html', 'two');
  expect(await again()).toMatchObject({ status: 200, body: Buffer.from('two') });
});

it('lets a browser keep for ever only the files that a bundler has hashed', async () => {
  const hashed = ['assets/index-BxT4c9aQ.js', 'assets/a-b-_x-4c9Qa.css', 'main.8e0d62a03c1f5b7e9a24.js'];
  const named = [
    'index-BxT4c9aQ.js',
    'assets/my-Controls.js',
    'assets/my-level-01.js',
    'assets/a-WalkLeft.png',
  ];
  const kept = [];
  for (const name of [...hashed, ...named]) {
    if ((await ask(write(name))).headers['cache-control'].includes('immutable')) kept.push(name);
  }
  expect(kept).toEqual(hashed);
});

it('sends sound in ranges, and an empty file', async () => {
  const part = await ask(write('horn.mp3'), { range: 'bytes=2-6', 'accept-encoding': 'br' });
  expect([part.status, String(part.body), part.headers['cache-control']]).toEqual([206, 'crowd', 'no-cache']);
  expect(await ask(write('empty', ''))).toMatchObject({ status: 200, body: Buffer.alloc(0) });
});
