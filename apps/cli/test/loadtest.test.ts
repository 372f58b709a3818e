import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { ART_URL, createKnightGlb } from '@muster/art';
import { createCrowd, spawnCharacter } from '@muster/crowd';
import { startHost } from '@muster/host';
import { auditReplica, connect } from '@muster/net-client';
import { Animator, createLevel, Elevation, Random, rowOf, Transform } from '@muster/shared';
import { SILENT_LOG } from '@muster/testing';
import { createScratchFolder } from '@muster/testing/vitest';
import { describe, expect, it, onTestFinished } from 'vitest';
import { commandEnvironment, eventually, MUSTER, runMuster, serve } from './command.ts';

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
  'is out of view': (_replica, _row, truth) => truth.elsewhere.push(truth.characters.shift().entity),
  '1 players differ': (_replica, _row, _truth, state) => state.players.set('7', { name: 'Ghost' }),
};

async function loadtest(flags, ...more) {
  const result = await runMuster(['loadtest', ...flags.split(' '), ...more]);
  return { ...result, summary: flags.includes('--json') && result.stdout && JSON.parse(result.stdout) };
}

const scratchFile = (name) => join(createScratchFolder(), name);

/** A game of five standing knights, served from this process. */
async function host({ onTick, onAuth, ...options }) {
  const game = {
    assets: {
      knight: {
        source: createKnightGlb,
        sourceCode: [ART_URL],
        kind: 'animated',
        roles: ['idle', 'walk', 'run'],
        lods: false,
      },
    },
    onAuth,
    createCrowd({ knight }) {
      const level = createLevel({ size: 60 });
      const crowd = createCrowd({ level, assets: [knight], random: new Random(1), behaviours: [{ onTick }] });
      for (let x = 0; x < 10; x += 2) spawnCharacter(crowd, { asset: knight, x, z: 0 });
      return crowd;
    },
  };
  const server = await startHost(game, {
    port: 0,
    log: SILENT_LOG,
    cacheDirectory: process.env.MUSTER_CACHE_DIR,
    ...options,
  });
  onTestFinished(() => server.close());
  return server;
}

describe('muster loadtest', () => {
  it('has bots in two processes play, come, go and stall, and agree with a server of its own', async () => {
    const report = scratchFile('report.html');
    const { code, summary, stderr } = await loadtest(
      '--clients 50 --players 4 --workers 2 --crowd 500 --view 60 --churn 1 --stalled 5 --stall-seconds 0.5 --duration 4 --json --report',
      report,
    );
    expect(summary).toMatchObject({
      failures: [],
      problems: [],
      joined: 50,
      playing: 4,
      dropped: 0,
      mismatches: 0,
    });
    expect(summary).toMatchObject({ reconnections: 0, tickMs: { missed: 0 }, bots: { workers: 2 } });
    expect(summary.churn).toMatchObject({ joined: summary.churn.left + summary.churn.cut, refused: 0 });
    expect(Math.min(summary.churn.left, summary.churn.cut, summary.stalls.recovered)).toBeGreaterThan(0);
    expect(summary.joinMs.count).toBe(50 + summary.churn.joined);
    expect(summary.compared / summary.checks).toBeGreaterThan(30);
    expect(summary.comparedPlayers).toBeGreaterThan(0);
    expect(summary.corrections.perPlayerPerMinute).not.toBeNull();
    // Both workers tell of every tick.
    expect(summary.tickMs.count / (summary.steadySeconds * 20 * summary.speed)).toBeCloseTo(1, 0);
    expect(summary.tickMs.p99).toBeGreaterThan(summary.tickMs.p50);
    expect(summary.delayMs.count).toBeGreaterThan(10 * summary.tickMs.count);
    expect(summary.bytesPerClientPerSecond).toBeGreaterThan(500);
    expect(summary.socketBytesPerClientPerSecond.down).toBeGreaterThan(summary.bytesPerClientPerSecond);
    expect(stderr).toMatch(/\/4 s: \d+\/50 joined/);
    expect(await readFile(report, 'utf8')).toMatch(/<h1[^>]*>Passed<.*aria-label="Update delay/s);
    expect(code).toBe(0);
  });

  it('holds bots with a view radius and latency to the bounds that a tight budget leaves them', async () => {
    const { code, summary } = await loadtest(
      '--clients 4 --crowd 2000 --view 40 --latency 80 --jitter 30 --budget 2 --duration 3 --json',
    );
    expect(summary).toMatchObject({ joined: 4, dropped: 0, mismatches: 0, problems: [] });
    expect(summary.coarsenedChecks).toBeGreaterThan(0);
    expect(summary.bytesPerClientPerSecond).toBeLessThan(2000 + (4 * 2000) / 3);
    expect(summary.delayMs.p50).toBeGreaterThan(80 - 30);
    expect(code).toBe(0);
  });

  it.each([
    ['--budget 0.5', 'Use "off", or kilobytes'],
    ['--view 0', 'Use a number from 1'],
    ['--clients 3 --players 4', 'among the 3 of --clients'],
    ['--up-to 50', '--up-to needs --find-limit'],
    ['--duration 86400 --report test/no/such.html', 'Cannot write the report to test/no/such.html: ENOENT'],
  ])('refuses %s', async (flags, message) => {
    const { code, stderr } = await loadtest(flags);
    expect([code, stderr]).toEqual([1, expect.stringContaining(message)]);
  });

  it("finds every kind of corruption in a bot's state", async () => {
    const { url } = await serve(['--crowd', '20']);
    const request = { firstRow: 0, rowCount: 100 };
    const runs = Object.entries(CORRUPTIONS).map(async ([symptom, corrupt]) => {
      const connection = await connect(url);
      onTestFinished(() => connection.close());
      const { replica, manifest } = connection;
      await eventually(async () => {
        const { truth, mismatches } = await connection.audit(request);
        expect([truth.unconstrained, mismatches]).toEqual([true, []]);
        const state = { time: Math.round(truth.time * 1000), players: new Map() };
        corrupt(replica, rowOf(replica.roster.localAt(0)), truth, state);
        const found = auditReplica(replica, manifest.assets, request, truth, state).mismatches;
        expect(found.map(({ description }) => description).join('\n')).toMatch(new RegExp(symptom));
      });
    });
    await Promise.all(runs);
  });

  it('names each threshold that a slow, lying server breaks, in each of its rooms', async () => {
    const { url } = await host({
      maxClients: 1,
      onAuth: ({ token }) => token === 'sesame' && { id: 'bot' },
      onTick({ transforms }, { index }) {
        if (index % 5 === 0) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 30);
        // The truth is read after the tick, and the stream never sees this.
        const { x } = transforms;
        queueMicrotask(() => (x[0] = 5));
        setImmediate(() => (x[0] = 0));
      },
    });
    const { code, stdout, summary } = await loadtest(
      `--url ${url} --token sesame --clients 2 --duration 2 --max-tick-p99 25 --max-delay-p99 10 --max-join-p99 0 --max-bytes 1 --min-speed 9 --max-memory-growth 1000 --json`,
    );
    expect(summary.rooms).toHaveLength(2);
    expect(summary.failures).toEqual(
      [
        'over --max-tick-p99',
        'over --max-delay-p99',
        'over --max-join-p99',
        'under --min-speed',
        'over --max-bytes',
        'could not be measured, so --max-memory-growth',
        'over --max-mismatches',
      ].map((words) => expect.stringContaining(words)),
    );
    expect(summary.problems[0]).toMatch(/is .* m off/);
    expect(stdout).not.toContain('sesame');
    expect(code).toBe(1);

    const refused = await loadtest(`--url ${url} --token wrong`);
    expect(refused).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(/error: Cannot join/),
    });
  });

  it('finds the limit of a server that has three seats', async () => {
    const { url } = await host({ maxClients: 3, maxRooms: 1 });
    const report = scratchFile('limit.html');
    const { code, summary } = await loadtest(
      `--url ${url} --find-limit --clients 2 --duration 1 --max-tick-p99 1e6 --max-delay-p99 1e6 --min-speed 0 --json --report`,
      report,
    );
    expect(summary).toMatchObject({ limit: 3, failedAt: 4, brokeFirst: ['Only 3 of 4 bots joined.'] });
    expect(summary.trials.map(({ clients }) => clients)).toEqual([2, 4, 3]);
    expect(await readFile(report, 'utf8')).toMatch(/<h1[^>]*>The limit is (at least )?3 clients</);
    expect(code).toBe(0);
  });

  it('counts the bots that a dying server drops, and then cannot join it', async () => {
    const { url, child } = await serve(['--crowd', '20']);
    const run = start(`--url ${url} --clients 3 --duration 200`);
    await eventually(() => expect(run.stderr).toContain('/200 s: 3/3 joined'));
    child.kill('SIGKILL');
    const [code] = await run.closed;
    expect(run.stdout).toMatch(/Joined +3 of 3\nDropped +3\n.*Failed\. Dropped: 3, over --max-dropped 0/s);
    expect(code).toBe(1);

    expect(await loadtest(`--url ${url} --json`)).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(/^error: Cannot join.*ECONNREFUSED.*\n$/m),
    });
  });

  it('ends, and fails, when the server freezes', async () => {
    const { url, child } = await serve(['--crowd', '20']);
    const run = start(`--url ${url} --clients 1 --duration 4 --max-reconnections 9`);
    await eventually(() => expect(run.stderr).toContain('/4 s: 1/1 joined'));
    child.kill('SIGSTOP');
    await expect(connect(url, { timeout: 0.5 })).rejects.toThrow('did not answer in 0.5 s');
    const [code] = await run.closed;
    expect([code, run.stdout]).toEqual([1, expect.stringMatching(/Dropped +1\n/)]);
  });

  it('takes its server and its workers with it when it is killed', async () => {
    const run = start('--scene classic --crowd 5 --clients 2 --workers 2 --duration 86400');
    await eventually(() => expect(run.stderr).toContain('joined'));
    run.child.kill('SIGKILL');
    // They all hold its standard error, which closes only when the last has gone.
    expect(await run.closed).toEqual([null, 'SIGKILL']);
  });

  it('says so when the address is not a Muster server', async () => {
    const stranger = createServer((_request, response) => response.end('<html>')).listen(0, '127.0.0.1');
    onTestFinished(() => stranger.close());
    await once(stranger, 'listening');
    const { code, stderr } = await loadtest(`--url http://127.0.0.1:${stranger.address().port}`);
    expect([code, stderr]).toEqual([1, expect.stringContaining('does not answer as a Muster server')]);
  });
});

function start(flags) {
  const child = spawn(MUSTER[0], [MUSTER[1], 'loadtest', ...flags.split(' ')], { env: commandEnvironment() });
  const run = { child, stdout: '', stderr: '', closed: once(child, 'close') };
  child.stdout.on('data', (text) => (run.stdout += text));
  child.stderr.on('data', (text) => (run.stderr += text));
  onTestFinished(() => child.kill('SIGKILL'));
  return run;
}
