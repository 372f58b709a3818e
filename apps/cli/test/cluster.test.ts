import { connect, fetchLevel, rejoin } from '@muster/net-client';
import { findFreePort, lacksRedis, startRedis } from '@muster/testing';
import { describe, expect, it, onTestFinished } from 'vitest';
import { eventually, runMuster, serve } from './command.ts';

const times = (length, make) => Promise.all(Array.from({ length }, (_, index) => make(index)));
const health = async ({ url }) => (await (await fetch(`${url}/healthz`)).json()).status;

async function startCluster(...limits) {
  const redis = await startRedis();
  onTestFinished(() => redis.stop());
  const add = (...args) => serve(['--crowd', '5', '--redis', redis.url, ...limits, ...args]);
  return { redis, add };
}

function keep(connection) {
  const timer = setInterval(() => connection.update(), 100);
  void connection.closed.then(() => clearInterval(timer));
  onTestFinished(() => connection.close());
  return connection;
}
const join = async ({ url }, options) => keep(await connect(url, { timeout: 60, ...options }));

async function expectTicking(connection) {
  const { index } = connection.replica.tick;
  await eventually(() => expect(connection.replica.tick.index).toBeGreaterThan(index + 2));
  expect(connection.status).toBe('connected');
}

describe.skipIf(lacksRedis('several processes'))('processes on one Redis', () => {
  it('fill rooms together, keep to their own game, and take the clients of one that is killed', async () => {
    const { redis, add } = await startCluster('--max-clients', '13', '--max-rooms', '2');
    const [a, otherGame] = await Promise.all([add(), add('--scene', 'battle')]);
    // Spelt as no other client spells it, so that it can hear of the second process only through its room.
    const entry = `${a.url}/`;
    const first = await join({ url: entry });
    const b = await add();
    const either = (index) => (index % 2 ? a : b);

    const together = [first, ...(await times(12, (index) => join(either(index))))];
    expect(new Set(together.map(({ roomId }) => roomId)).size).toBe(1);
    const spilt = await join(a);
    expect([first.serverUrl, spilt.serverUrl]).toEqual([a.url, b.url]);
    expect((await fetchLevel(spilt.serverUrl, spilt.manifest)).size).toBe(spilt.manifest.level.size);
    const byId = await join(a, { room: spilt.roomId });
    expect(byId.roomId).toBe(spilt.roomId);
    await expect(join(b, { room: first.roomId })).rejects.toThrow('That room is full.');
    await expect(join(otherGame, { room: spilt.roomId })).rejects.toMatchObject({ reason: 'no-such-room' });

    const all = [...together, spilt, byId, ...(await times(24, (index) => join(either(index))))];
    expect(new Set(all.map(({ roomId }) => roomId)).size).toBe(3);
    all.push(...(await times(13, (index) => join(either(index)))));
    for (const server of [a, b]) await expect(join(server)).rejects.toThrow('The server is full.');
    expect(all.filter(({ serverUrl }) => serverUrl === b.url)).toHaveLength(26);
    otherGame.child.kill('SIGTERM');
    await Promise.all(all.slice(15).map((connection) => connection.close()));
    await eventually(async () => expect(await redis.count()).toEqual({ keys: 3, fields: 2, channels: 2 }));

    let disturbed = false;
    spilt.onStatusChange = () => (disturbed = true);
    a.child.kill('SIGKILL');
    expect(await first.closed).toMatchObject({ canRejoin: true });
    const back = keep(await rejoin(entry, { room: first.roomId, resume: first.resumeToken }));
    expect(back.roomId).toBe(spilt.roomId);
    await expectTicking(spilt);
    expect(disturbed).toBe(false);
    await eventually(async () => expect(await redis.count()).toEqual({ keys: 2, fields: 1, channels: 1 }));
    expect(b.stderr).not.toContain('"error"');
  });

  it('carry on while it is frozen or dead, and meet again when it is back, empty', async () => {
    const { redis, add } = await startCluster();
    const a = await add();
    const b = await add();
    const player = await join(b);
    expect(player.serverUrl).toBe(a.url);

    const outages = [async () => redis.signal('SIGSTOP'), () => redis.stop()];
    for (const [count, breakRedis] of outages.entries()) {
      await breakRedis();
      const local = await join(b);
      expect(local.serverUrl).toBe(b.url);
      const refusal = await join(b, { room: player.roomId }).catch((error) => error);
      expect(refusal.cause.message).toContain('cannot be reached just now');
      const resumed = await join(b, { resume: local.resumeToken });
      expect(await local.closed).toMatchObject({ reason: 'replaced' });
      await resumed.close();
      await expectTicking(player);
      await eventually(async () =>
        expect(await Promise.all([a, b].map(health))).toEqual(['degraded', 'degraded']),
      );
      await eventually(() => expect(b.stderr.match(/Redis is lost/g)).toHaveLength(count + 1));

      await redis.restart();
      await eventually(async () => expect(await redis.count()).toEqual({ keys: 3, fields: 2, channels: 2 }));
      expect((await join(b)).roomId).toBe(player.roomId);
    }
    expect(b.stderr.split('\n').filter((line) => /redis|connection/i.test(line))).toHaveLength(2);

    redis.signal('SIGSTOP');
    a.child.kill('SIGTERM');
    expect(await player.closed).toMatchObject({ reason: 'shutdown' });
    expect(await a.exited).toEqual([0, null]);
  });
});

it('serve says in one line that Redis cannot be used, without its password', async () => {
  const urls = [`redis://:hunter2@127.0.0.1:${await findFreePort()}`, 'redis:hunter2@127.0.0.1'];
  for (const result of await Promise.all(urls.map((url) => runMuster(['serve', '--redis', url])))) {
    const stderr = expect.stringMatching(/^error: (?!.*hunter2).*Redis.*\n$/);
    expect(result).toEqual({ code: 1, stdout: '', stderr });
  }
});
