import { once } from 'node:events';
import { createServer } from 'node:http';
import { auditReplica, connect } from '@muster/net-client';
import { Animator, Elevation, rowOf, Transform } from '@muster/shared';
import { describe, expect, it, onTestFinished } from 'vitest';
import { runBots } from '../src/loadtest/run.ts';
import { eventually, runMuster, serve } from './command.ts';

const CORRUPTIONS = {
  'is .* m off': (replica, row) => (replica.world.columns(Transform).x[row] += 0.7),
  'faces .* off': (replica, row) => (replica.world.columns(Transform).yaw[row] += 2),
  'plays clip undefined': (replica, row) => replica.world.remove(replica.world.entities[row], Animator),
  'plays clip 9': (replica, row) => (replica.world.columns(Animator).clip[row] = 9),
  'frames off': (replica, row) => (replica.world.columns(Animator).phase[row] += 0.1237),
  'has a height of': (replica, row) => (replica.world.columns(Elevation).height[row] = 1),
  'is not on the client': (replica) => replica.roster.remove(0),
  'is not on the server': (replica) => replica.roster.admit(50),
  'has 21 characters and the server 20': (replica) => replica.roster.admit(100_000),
};

describe('muster loadtest', () => {
  it('has 50 bots join, stay and agree with a server of its own', async () => {
    const { code, stdout, stderr } = await runMuster(
      'loadtest --clients 50 --crowd 500 --duration 10 --json'.split(' '),
    );
    const summary = JSON.parse(stdout);
    expect(summary).toMatchObject({ joined: 50, dropped: 0, mismatches: 0, problems: [] });
    expect(summary.compared).toBeGreaterThan(10_000);
    expect(summary.coarsenedChecks).toBeLessThan(summary.checks / 10);
    expect(summary.tickMs.p50).toBeGreaterThan(0);
    expect(summary.tickMs.p99).toBeGreaterThan(summary.tickMs.p50);
    expect(summary.bytesPerClientPerSecond).toBeGreaterThan(1000);
    expect(stderr).toContain('50/50 joined');
    expect(code).toBe(0);
  });

  it('holds bots with a view radius and latency to the bounds that a tight budget leaves them', async () => {
    const { code, stdout } = await runMuster(
      'loadtest --clients 4 --crowd 2000 --view 40 --latency 80 --jitter 30 --budget 2 --duration 3 --json'.split(
        ' ',
      ),
    );
    const summary = JSON.parse(stdout);
    expect(summary).toMatchObject({ joined: 4, dropped: 0, mismatches: 0, problems: [] });
    expect(summary.coarsenedChecks).toBeGreaterThan(0);
    expect(summary.bytesPerClientPerSecond).toBeLessThan(2000 + (4 * 2000) / 3);
    expect(code).toBe(0);
  });

  it.each([
    ['--budget 0.5', 'Use "off", or kilobytes'],
    ['--view 0', 'Use a number from 1'],
    ['--url https://127.0.0.1:1 --latency 50', 'need an http:// address'],
  ])('refuses %s', async (flags, message) => {
    const { code, stderr } = await runMuster(['loadtest', ...flags.split(' ')]);
    expect([code, stderr]).toEqual([1, expect.stringContaining(message)]);
  });

  it("finds every kind of corruption in a bot's state", async () => {
    const { url } = await serve(['--crowd', '20']);
    const runs = Object.entries(CORRUPTIONS).map(async ([symptom, corrupt]) => {
      const onJoin = (connection) => {
        // Just before the comparison, since the stream would soon mend most of them.
        const { replica } = connection;
        const audit = connection.audit.bind(connection);
        connection.audit = async (request) => {
          const truth = (await audit(request))?.truth;
          if (!truth) return undefined;
          corrupt(replica, rowOf(replica.roster.localAt(0)));
          const result = auditReplica(replica, connection.manifest.assets, request, truth);
          await connection.close();
          return result;
        };
      };
      return { symptom, summary: await runBots({ url, clients: 1, duration: 4, onJoin }) };
    });
    for (const { symptom, summary } of await Promise.all(runs)) {
      expect(summary.mismatches, symptom).toBeGreaterThan(0);
      expect(summary.problems.join('\n')).toMatch(new RegExp(symptom));
    }
  });

  it('counts the bots that a dying server drops, and then cannot join it', async () => {
    const { url, child } = await serve(['--crowd', '20']);
    const run = runMuster(['loadtest', '--url', url, '--clients', '3', '--duration', '200']);
    await eventually(async () =>
      expect(await (await fetch(`${url}/metrics`)).text()).toContain('muster_clients 3'),
    );
    await new Promise((resolve) => setTimeout(resolve, 1000));
    child.kill('SIGKILL');
    const { code, stdout } = await run;
    expect(stdout).toMatch(/Joined +3 of 3\nDropped +3\n/);
    expect(code).toBe(1);

    const refused = await runMuster(['loadtest', '--url', url, '--json']);
    expect(refused).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(/^error: Cannot join.*ECONNREFUSED.*\n$/),
    });
  });

  it('ends, and fails, when the server freezes', async () => {
    const { url, child } = await serve(['--crowd', '20']);
    const onJoin = () => child.kill('SIGSTOP');
    expect(await runBots({ url, clients: 1, duration: 2, onJoin })).toMatchObject({
      compared: 0,
      unansweredChecks: 1,
    });
    await expect(connect(url, { timeout: 0.5 })).rejects.toThrow('did not answer in 0.5 s');
  });

  it('says so when the address is not a Muster server', async () => {
    const stranger = createServer((_request, response) => response.end('<html>')).listen(0, '127.0.0.1');
    onTestFinished(() => stranger.close());
    await once(stranger, 'listening');
    const { code, stderr } = await runMuster([
      'loadtest',
      '--url',
      `http://127.0.0.1:${stranger.address().port}`,
    ]);
    expect([code, stderr]).toEqual([1, expect.stringContaining('does not answer as a Muster server')]);
  });
});
