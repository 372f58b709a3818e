import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { get } from 'node:http';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect } from '@muster/net-client';
import { PROTOCOL_VERSION, ROOM_NAME } from '@muster/shared';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { eventually, MUSTER, runMuster, serve } from './command.ts';

const EVERYONE = { firstRow: 0, rowCount: 500 };

/** Asks again until both answers are for one tick, but fails at the first mismatch in any of them. */
async function expectAgreement(clients, afterTime) {
  const mismatches = [];
  const time = await eventually(async () => {
    const audits = await Promise.all(clients.map((client) => client.audit(EVERYONE)));
    mismatches.push(...audits.flatMap((audit) => audit?.mismatches ?? []));
    expect(audits.map((audit) => audit?.compared)).toEqual([500, 500]);
    expect(audits[0].truth.time).toBe(audits[1].truth.time);
    expect(audits[0].truth.time).toBeGreaterThan(afterTime);
    return audits[0].truth.time;
  });
  expect(mismatches).toEqual([]);
  return time;
}

/** Takes a seat, and then neither reads nor answers. */
async function joinAndStall(url) {
  const body = JSON.stringify({ protocol: PROTOCOL_VERSION, view: { x: 0, z: 0 } });
  const seat = await (await fetch(`${url}/matchmake/join/${ROOM_NAME}`, { method: 'POST', body })).json();
  const headers = {
    connection: 'upgrade',
    upgrade: 'websocket',
    'sec-websocket-key': 'AAAAAAAAAAAAAAAAAAAAAA==',
    'sec-websocket-version': 13,
  };
  const request = get(`${url}/${seat.processId}/${seat.roomId}?sessionId=${seat.sessionId}`, { headers });
  const [, socket] = await once(request, 'upgrade');
  socket.on('error', () => {});
  onTestFinished(() => void socket.destroy());
  await eventually(async () =>
    expect(await (await fetch(`${url}/metrics`)).text()).toContain('muster_clients 2'),
  );
}

describe('muster serve', () => {
  it('keeps an early and a late client in step with the server, also after a stall of 1 s', async () => {
    const { url, child } = await serve(['--time-of-day', '23:30', '--day-length', '2']);
    const early = await connect(url);
    await eventually(() => expect(early.update()).toBeGreaterThan(3));
    const late = await connect(url, { view: { x: 45, z: -45 } });
    // They would go on trying to reconnect, beside the next file's tests.
    onTestFinished(() => Promise.all([early.close(), late.close()]));
    const before = await expectAgreement([early, late], 3);

    child.kill('SIGSTOP');
    await sleep(1000);
    child.kill('SIGCONT');
    const after = await expectAgreement([early, late], before + 1);
    await expectAgreement([early, late], after + 2);

    const { index, time } = late.replica.tick;
    expect(time - index / 20, 'room time that the stall skipped').toBeGreaterThan(0.5);
    await eventually(() => expect(early.update(), 'the time drawn').toBeGreaterThan(time + 0.5));

    // An hour takes 5 s.
    for (const client of [early, late]) {
      expect([client.timeOfDayAt(0), client.timeOfDayAt(10)]).toEqual([23.5, 1.5]);
    }
  });

  it('prints its token once, logs JSON, and exits cleanly on repeated signals although a client has stalled', async () => {
    const server = await serve(['--crowd', '0', '--log-level', 'debug']);
    const [token] = /(?<=admin token.*: )\S+/.exec(server.stdout);
    const rooms = await fetch(`${server.url}/admin/rooms`, { headers: { authorization: `Bearer ${token}` } });
    expect(rooms.status).toBe(200);
    const client = await connect(server.url);
    await joinAndStall(server.url);

    const closed = once(server.child, 'close');
    server.child.kill('SIGTERM');
    expect((await client.closed).reason).toBe('shutdown');
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGINT']) server.child.kill(signal);
    expect(await closed).toEqual([0, null]);
    expect((server.stdout + server.stderr).split(token)).toHaveLength(2);
    const entries = server.stderr
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(entries.filter(({ level }) => level !== 'debug').map(({ msg }) => msg)).toEqual([
      'A room opened',
      'The server is listening',
      'Shutting down',
      'A room closed',
    ]);
  });

  it('exits cleanly on a signal while it starts', async () => {
    const muteRedis = createServer().listen(0, '127.0.0.1');
    onTestFinished(() => void muteRedis.close());
    await once(muteRedis, 'listening');
    const redis = `redis://127.0.0.1:${muteRedis.address().port}`;
    const child = spawn(MUSTER[0], [
      MUSTER[1],
      'serve',
      '--port',
      '0',
      '--scene',
      'classic',
      '--redis',
      redis,
    ]);
    const exited = once(child, 'exit');
    await Promise.race([once(muteRedis, 'connection'), exited]);
    child.kill('SIGINT');
    expect(await exited).toEqual([0, null]);
  });

  it('logs errors that nothing handles, and forces an exit when closing never ends', async () => {
    const script = `
      import { stopOnSignals } from '${new URL('../../../packages/engine/src/game/stop-on-signals.ts', import.meta.url).href}';
      const wait = setTimeout;
      globalThis.setTimeout = (action, ms) => wait(action, ms / 100);
      const say = ({ err }, message) => console.log(err?.message ?? message);
      stopOnSignals({ info: say, error: say })(() => new Promise(() => console.log('closing')));
      Promise.reject(new Error('rejected'));
      wait(() => { throw new Error('thrown'); });`;
    const { code, stdout } = await runMuster([script], [process.execPath, '--input-type=module', '-e']);
    expect([code, stdout]).toEqual([
      1,
      'rejected\nthrown\nShutting down\nclosing\nThe shutdown did not finish in time\n',
    ]);
  });

  it('refuses a blank admin token', async () => {
    vi.stubEnv('MUSTER_ADMIN_TOKEN', ' ');
    onTestFinished(() => void vi.unstubAllEnvs());
    expect(await runMuster(['serve', '--port', '0'])).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(/^error: MUSTER_ADMIN_TOKEN is blank.*\n$/),
    });
  });

  it('names a port that is in use, in one line, before it opens a model', async () => {
    const { port } = new URL((await serve(['--crowd', '0'])).url);
    expect(await runMuster(['serve', '--port', port, '--prop', 'nowhere.glb'])).toEqual({
      code: 1,
      stdout: '',
      stderr: `error: Port ${port} is already in use on 127.0.0.1.\n`,
    });
  });

  it.each([
    [['serve', '--crowd', '-5'], '--crowd'],
    [['serve', '--crowd', '1e9'], 'from 0 to 200000'],
    [['serve', '--port', '70000'], '--port'],
    [['serve', '--seed', 'one'], '--seed'],
    [['serve', '--host', ''], 'cannot be empty'],
    [['serve', '--time-of-day', '25:00'], 'such as 17:30'],
    [['serve', '--day-length', '-1'], 'or 0 to stand still'],
    [['serve', '--scene', 'moon'], 'classic'],
    [['serve', '--corwd', '5'], '--crowd'],
    [['serve', '--character', 'nowhere.glb'], 'nowhere.glb'],
    [['serve', '--prop', join(import.meta.dirname, '../package.json')], 'package.json'],
    [['serve', '--level', 'nowhere.glb'], 'nowhere.glb'],
    [['serve', '--level-scale', '2'], 'given with --level'],
    [['serve', '--level', 'a.glb', '--level-ground', '5000'], 'from 0 to 1000'],
    [['loadtest', '--clients', '0', '--json'], '--clients'],
    [['loadtest', '--url', 'localhost'], 'such as http://'],
    [['loadtest', '--url', 'http://127.0.0.1:1', '--crowd', '5'], 'cannot be used with'],
    [['dance'], 'dance'],
  ])('refuses %j in a line or two', async (args, cause) => {
    const { code, stdout, stderr } = await runMuster(args);
    expect([code, stdout]).toEqual([1, '']);
    expect(stderr).toContain(cause);
    expect(stderr.trim().split('\n').length).toBeLessThanOrEqual(2);
  });
});
