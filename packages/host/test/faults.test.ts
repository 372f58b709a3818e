import { once } from 'node:events';
import { connect as openSocket } from 'node:net';
import { createBallGlb } from '@muster/art';
import { createCrowd, spawnCharacter } from '@muster/crowd';
import { connect } from '@muster/net-client';
import { createLevel, PROTOCOL_VERSION, Random, ROOM_NAME } from '@muster/shared';
import { eventually } from '@muster/testing/vitest';
import * as fc from 'fast-check';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { startHost } from '../src/index.ts';

const JOIN = { protocol: PROTOCOL_VERSION, view: { x: 0, z: 0 } };

const log = { debug() {}, info() {}, warn: vi.fn(), error: vi.fn() };
const crowds = [];
let host;

beforeAll(async () => {
  const game = {
    assets: { ball: { source: createBallGlb, kind: 'animated' } },
    createCrowd({ ball }) {
      // Every room has a level of its own.
      const level = createLevel({ size: 50 + crowds.length });
      const crowd = createCrowd({ level, assets: [ball], random: new Random(1) });
      for (let x = 0; x < 5; x++) spawnCharacter(crowd, { asset: ball, x, z: 0 });
      crowds.push(crowd);
      return crowd;
    },
  };
  host = await startHost(game, { port: 0, log, reporter: { info() {}, warn() {} }, maxClients: 1000 });
});
afterAll(() => host.close());

async function expectRightCrowd(connection) {
  const { index } = connection.replica.tick;
  await eventually(async () => {
    const audit = await connection.audit({ firstRow: 0, rowCount: 5 });
    expect(audit).toMatchObject({ compared: 5, mismatches: [] });
    expect(audit.truth.tick).toBeGreaterThan(index + 1);
  });
}

it('answers any request to join, opens no room for it, and survives any socket address', async () => {
  const bystander = await connect(host.url);
  const word = (...usual) =>
    fc.oneof(fc.constantFrom(...usual), fc.constantFrom('__proto__', 'constructor', '%', 'x'));
  const key = word('view', 'viewRadius', 'crowd', 'maxClients', 'level', 'sessionId', 'reconnectionToken');
  const json = fc.dictionary(key, fc.jsonValue()).map((more) => JSON.stringify({ ...JOIN, ...more }));
  const body = fc.oneof(
    { arbitrary: json, weight: 3 },
    fc.json(),
    fc.tuple(json, fc.nat(40)).map(([text, length]) => text.slice(0, length)),
    fc.uint8Array(),
    fc.constantFrom(
      '['.repeat(8000) + ']'.repeat(8000),
      JSON.stringify({ ...JOIN, pad: 'x'.repeat(100_000) }),
    ),
  );
  const method = fc.oneof(fc.constant('join'), word('joinById', 'reconnect', 'create', 'joinOrCreate'));
  const statuses = new Set();
  await fc.assert(
    fc.asyncProperty(method, word(ROOM_NAME), body, async (method, name, body) => {
      const response = await fetch(`${host.url}/matchmake/${method}/${name}`, { method: 'POST', body });
      expect(await response.text()).not.toMatch(/node_modules|\.ts:\d/);
      statuses.add(response.status);
    }),
    { seed: 8, numRuns: 200 },
  );
  expect([...statuses]).toEqual(expect.arrayContaining([200, 400, 413, 480, 481]));

  const seat = await (
    await fetch(`${host.url}/matchmake/join/${ROOM_NAME}`, { method: 'POST', body: JSON.stringify(JOIN) })
  ).json();
  for (const target of [
    '*',
    '//[',
    '/p/constructor?sessionId=a',
    `/p/${seat.roomId}`,
    `/p/${seat.roomId}?sessionId=__proto__&reconnectionToken=__proto__`,
    `/p/${seat.roomId}?sessionId=constructor`,
    `/p/${seat.roomId}?sessionId=a&reconnectionToken=`,
  ]) {
    const socket = openSocket(new URL(host.url).port, '127.0.0.1');
    socket.write(
      `GET ${target} HTTP/1.1\r\nHost: [\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n` +
        `Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${'A'.repeat(22)}==\r\n\r\n`,
    );
    await once(socket, 'data');
    socket.resetAndDestroy();
  }

  await expectRightCrowd(bystander);
  expect([crowds.length, bystander.facts.tabs]).toEqual([1, 1]);
  expect(log.warn.mock.calls.length + log.error.mock.calls.length).toBeLessThan(10);
  await bystander.close();
});

it("replaces a main room that had to close, and takes that room's level off the shelf", async () => {
  const statusOf = async (path) => (await fetch(host.url + path)).status;
  const health = async () => (await (await fetch(`${host.url}/healthz`)).json()).status;
  const victim = await connect(host.url);
  expect(await statusOf(victim.manifest.level.path)).toBe(200);
  log.error.mockClear();
  crowds[0].navigation = undefined;
  await victim.closed;
  expect(log.error.mock.calls).toMatchObject([
    [{ err: expect.any(TypeError) }, expect.stringContaining('closes')],
  ]);
  expect([await statusOf(victim.manifest.level.path), await health()]).toEqual([404, 'degraded']);

  const newcomer = await connect(host.url);
  await expectRightCrowd(newcomer);
  expect([await statusOf(newcomer.manifest.level.path), await health()]).toEqual([200, 'ok']);
  await newcomer.close();
});
