import { setImmediate as turn } from 'node:timers/promises';
import { ART_URL, createKnightGlb } from '@muster/art';
import { createCrowd } from '@muster/crowd';
import { startHost } from '@muster/host';
import { connect } from '@muster/net-client';
import { createArena } from '@muster/net-server';
import { createLevel, PLAYER_ROLES, Random } from '@muster/shared';
import { readMetrics, SILENT_LOG } from '@muster/testing';
import { onTestFinished, vi } from 'vitest';
import { startDelayProxy } from './delay-proxy.ts';

export const SLOW_LINK = { latency: 150, jitter: 50 };
/** The camera's yaw at which `forward` goes along +Z. */
export const NORTH = Math.PI;
export const largestCorrection = ({ corrections }) => Math.max(0, ...corrections.map(({ metres }) => metres));

const FRAME_MS = 16;
/** The clock moves in these, and the sockets are served in between. */
const SLICE_MS = 4;

/**
 * A real server and real sockets, on a clock that only `run` moves. So a minute takes seconds, and a busy machine
 * adds no delay of its own. It serves the `scene` if there is one, and otherwise a bare level.
 */
export async function startPlayground({ level = {}, scene, gameOptions, hostOptions, ...options } = {}) {
  vi.useFakeTimers({
    toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date', 'performance'],
  });
  const errors = [];
  const clients = new Set();
  let arena;
  const bare = {
    assets: {
      knight: {
        source: createKnightGlb,
        sourceCode: [ART_URL],
        kind: 'animated',
        roles: ['idle', 'walk', 'run', 'attack', 'hit', ...PLAYER_ROLES],
        lods: false,
      },
    },
    createCrowd: ({ knight }) =>
      createCrowd({ level: createLevel({ size: 200, ...level }), assets: [knight], random: new Random(1) }),
    createArena: (crowd, { knight }) =>
      (arena = createArena({ crowd, character: knight, spawnPoint: () => ({ x: 0, z: 0 }), ...options })),
  };
  const game = scene ? { ...scene, createArena: (...given) => (arena = scene.createArena(...given)) } : bare;
  const log = { ...SILENT_LOG, error: (fields, message) => errors.push(fields.err ?? message) };
  const host = await startHost(
    { ...game, ...gameOptions },
    {
      port: 0,
      log,
      cacheDirectory: process.env.MUSTER_CACHE_DIR,
      ...hostOptions,
    },
  );
  const closers = [() => host.close()];
  onTestFinished(async () => {
    for (const close of closers.reverse()) await until(close());
    vi.useRealTimers();
  });

  async function frame() {
    for (let slice = 0; slice < FRAME_MS / SLICE_MS; slice++) {
      vi.advanceTimersByTime(SLICE_MS);
      await turn();
      await turn();
    }
    for (const client of clients) client.time = client.connection.update();
  }

  /** Calls `onFrame` after each frame, with the seconds so far. */
  async function run(seconds, onFrame = () => {}) {
    for (let elapsed = FRAME_MS; elapsed <= seconds * 1000; elapsed += FRAME_MS) {
      await frame();
      onFrame(elapsed / 1000);
    }
  }

  async function until(promise) {
    let isSettled = false;
    const settle = () => (isSettled = true);
    promise.then(settle, settle);
    while (!isSettled) await frame();
    return promise;
  }

  /** `link` is the options of a delay, or a proxy with a `url`. With none it connects directly. */
  async function join(link, connectOptions) {
    const proxy = link?.url ? link : link && (await startDelayProxy(host.url, link));
    if (proxy !== link) closers.push(() => proxy.close());
    const connection = await until(connect(proxy?.url ?? host.url, connectOptions));
    closers.push(() => connection.close());
    const client = { connection, proxy, time: 0 };
    clients.add(client);
    return client;
  }

  async function play(link, playOptions, connectOptions) {
    const client = await join(link, connectOptions);
    client.pilot = await until(client.connection.play({ level: arena.crowd.level, ...playOptions }));
    client.player = [...arena.players].find(({ id }) => id === client.pilot.id);
    return client;
  }

  const metrics = () => until(readMetrics(host.url));

  return { arena, host, url: host.url, errors, clients, closers, run, until, join, play, metrics };
}
