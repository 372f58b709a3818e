import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createBallGlb } from '@muster/art';
import { createCrowd, despawn, spawnCharacter } from '@muster/crowd';
import { connect, rejoin } from '@muster/net-client';
import { createLevel, InputError, MAX_CROWD, Random, rowOf } from '@muster/shared';
import { lacksRedis, startRedis } from '@muster/testing';
import { eventually } from '@muster/testing/vitest';
import { expect, it, onTestFinished, vi } from 'vitest';
import { createLog, startHost } from '../src/index.ts';

/** Its level holds 100, or as many as it starts with. */
function createScene(height, size = 10) {
  function resizeCrowd(crowd, wanted, { ball }) {
    const living = crowd.world.entities.filter((entity) => crowd.world.isAlive(entity));
    for (const entity of living.slice(wanted)) despawn(crowd, rowOf(entity));
    for (let n = living.length; n < wanted; n++) spawnCharacter(crowd, { asset: ball, x: n % 16, z: n >> 4 });
  }
  return {
    assets: {
      ball: { source: createBallGlb, kind: 'animated', lods: false, fit: { height, width: height } },
    },
    dayLength: 0,
    createCrowd(assets) {
      const crowd = createCrowd({
        level: createLevel({ size: 40 }),
        assets: [assets.ball],
        random: new Random(1),
      });
      resizeCrowd(crowd, size, assets);
      return crowd;
    },
    resizeCrowd,
    maxCrowd: () => Math.max(100, size),
    withCrowd: (wanted) => createScene(height, wanted),
  };
}

const unbuildable = () => {
  throw new InputError('There is no room.');
};
const scenes = {
  low: () => createScene(1),
  high: () => createScene(2, 20),
  broken: () => ({ assets: {}, createCrowd: unbuildable }),
};

async function start(options, game = { ...scenes.low(), name: 'low', scenes }) {
  const host = await startHost(game, { port: 0, log: createLog({ level: 'silent' }), ...options });
  onTestFinished(() => host.close());
  async function ask(path, body) {
    const response = await fetch(`${host.url}/admin${path}`, {
      headers: { authorization: `Bearer ${host.adminToken}` },
      ...(body && { method: 'PUT', body: JSON.stringify(body) }),
    });
    return { status: response.status, ...(await response.json()) };
  }
  return { host, ask, resize: (size) => ask('/rooms/main/crowd', { size }) };
}

const expectCrowd = (connection, size) =>
  eventually(async () =>
    expect(await connection.audit({ firstRow: 0, rowCount: 200 })).toMatchObject({
      compared: size,
      mismatches: [],
    }),
  );

it('resizes a crowd under its clients, and rebuilds the rooms for one that the level cannot hold', async () => {
  const { host, ask, resize } = await start();
  expect(await ask('/game')).toEqual({
    status: 200,
    scene: 'low',
    scenes: ['low', 'high', 'broken'],
    crowd: 10,
    maxCrowd: MAX_CROWD,
  });
  const tabs = [await connect(host.url), await connect(host.url)];
  for (const size of [100, 3]) {
    expect(await resize(size)).toMatchObject({ status: 200, crowd: size });
    for (const tab of tabs) await expectCrowd(tab, size);
  }
  for (const size of [-1, 1.5, '5', null, MAX_CROWD + 1]) expect((await resize(size)).status).toBe(400);

  await ask('/rooms/main/time-of-day', { time: '17:30' });
  expect(await resize(150)).toMatchObject({ status: 200, scene: 'low', crowd: 150 });
  expect((await tabs[0].closed).reason).toBe('room-closed');
  const back = await rejoin(host.url, { room: tabs[0].roomId });
  await expectCrowd(back, 150);
  expect(back.timeOfDayAt(0)).toBe(17.5);
  expect((await ask(`/game?room=${tabs[0].roomId}`)).status).toBe(404);
});

it('changes the scene of every room, one change at a time, and not at all if the new one fails', async () => {
  const { host, ask } = await start({ maxClients: 1, maxRooms: 2 });
  const tabs = [await connect(host.url), await connect(host.url)];
  expect(await ask('/scene', { scene: 'broken' })).toEqual({ status: 400, error: 'There is no room.' });
  expect((await ask('/scene', { scene: 'constructor' })).error).toBe('The scenes are low, high, broken.');
  expect(await ask('/scene', { scene: 'low' })).toMatchObject({ scene: 'low', crowd: 10 });
  for (const tab of tabs) await expectCrowd(tab, 10);

  expect(await ask('/scene', { scene: 'high' })).toMatchObject({ scene: 'high', crowd: 20 });
  for (const tab of tabs) {
    await tab.closed;
    const back = await rejoin(host.url, { room: tab.roomId });
    await expectCrowd(back, 20);
    const statusOf = async ({ manifest }) => (await fetch(host.url + manifest.assets[0].path)).status;
    expect([await statusOf(tab), await statusOf(back)]).toEqual([404, 200]);
  }
});

it('refuses a second change while one bakes', async () => {
  const { promise, resolve } = Promise.withResolvers();
  const source = vi.fn(() => promise);
  const slow = () => ({ ...scenes.low(), assets: { ball: { source, kind: 'animated', lods: false } } });
  const { ask, resize } = await start({}, { ...scenes.low(), scenes: { ...scenes, slow } });
  const changing = ask('/scene', { scene: 'slow' });
  await eventually(() => expect(source).toHaveBeenCalled());
  expect([(await ask('/scene', { scene: 'high' })).status, (await resize(5)).status]).toEqual([409, 409]);
  resolve(createBallGlb());
  expect((await changing).scene).toBe('slow');
});

it('saves a size that was set while nobody watched, and never replaces a saved world', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'muster-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const options = { save: join(folder, 'world.save') };
  const { host, ask, resize } = await start(options);
  expect(await resize(42)).toMatchObject({ scenes: [], crowd: 42, maxCrowd: 100 });
  for (const refusal of [await resize(101), await ask('/scene', { scene: 'high' })]) {
    expect(refusal).toEqual({ status: 409, error: expect.stringContaining('would replace the saved world') });
  }
  await host.close();
  expect(await (await start(options)).ask('/game')).toMatchObject({ scene: 'low', crowd: 42 });
});

it.skipIf(lacksRedis('scenes on Redis'))('keeps to the scene that it shares through Redis', async () => {
  const redis = await startRedis();
  onTestFinished(() => redis.stop());
  const { ask, resize } = await start({ redis: redis.url });
  expect(await resize(42)).toMatchObject({ scenes: [], crowd: 42, maxCrowd: 100 });
  expect(await ask('/scene', { scene: 'high' })).toEqual({
    status: 409,
    error: expect.stringContaining('Redis'),
  });
});

it('says that a game has nothing to change', async () => {
  const { ask, resize } = await start({}, { ...scenes.low(), resizeCrowd: undefined, withCrowd: undefined });
  expect(await ask('/game')).toEqual({ status: 200, scene: null, scenes: [], crowd: 10, maxCrowd: null });
  expect([(await resize(5)).status, (await ask('/scene', { scene: 'high' })).status]).toEqual([409, 409]);
});
