// `addCrowdRoom` on Colyseus servers that share a presence and a driver.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { connect } from '@muster/net-client';
import { lacksRedis, startRedis } from '@muster/testing';
import { LocalDriver } from 'colyseus';
import { expect, it, onTestFinished, vi } from 'vitest';
import { startOwnServer } from './own-server.ts';

it('opens a main room again after the driver has failed to list one', async () => {
  const driver = new LocalDriver();
  const { url, crowd, close } = await startOwnServer({ driver });
  onTestFinished(close);
  const admin = (path, method) =>
    fetch(`${url}/admin/rooms${path}`, { method, headers: { authorization: `Bearer ${crowd.adminToken}` } });
  await admin('/main', 'DELETE');
  vi.spyOn(driver, 'insert').mockRejectedValueOnce(new Error('Redis is down'));
  const { roomId } = await connect(url);
  expect((await (await admin('')).json()).rooms).toMatchObject([{ id: roomId, isMain: true }]);
});

it.skipIf(lacksRedis('a crowd on several Colyseus servers'))(
  "sends a client to its room's own process, and resumes its seat through another",
  async () => {
    const redis = await startRedis();
    onTestFinished(() => redis.stop());
    const child = fork(new URL('own-server.ts', import.meta.url), [redis.url]);
    onTestFinished(() => child.kill('SIGKILL'));
    const [[there], here] = await Promise.all([once(child, 'message'), startOwnServer({ redis: redis.url })]);
    onTestFinished(here.close);

    // By another name, as a balancer's would be.
    const first = await connect(there.replace('127.0.0.1', 'localhost'));
    expect(first.serverUrl).toBe(there);
    first.detach();
    const back = await connect(here.url, { resume: first.resumeToken });
    expect([back.serverUrl, back.sessionId]).toEqual([there, first.sessionId]);
    await back.close();
    expect((await connect(here.url, { resume: back.resumeToken })).serverUrl).toBe(here.url);
  },
);
