import { once } from 'node:events';
import { connect as connectTcp, createServer } from 'node:net';
import { Replica } from '@muster/net-client';
import { SCENES } from '@muster/server';
import { BitReader, drawnPlacement, Motion, readPacketHeader, rowOf, Transform, World } from '@muster/shared';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { Timeline } from '../../../packages/net-client/src/timeline.ts';
import { StreamEncoder } from '../../../packages/net-server/src/index.ts';
import { DelayLine } from '../src/loadtest/bots/delay-line.ts';
import { startDelayProxy } from './delay-proxy.ts';
import { startPlayground } from './playground.ts';

const LINK = { latency: 150, jitter: 50, seed: 1 };
const FRAME = 1 / 60;
const JUDGED_TICKS = 80;
/** The playout clock needs some packets to go by. */
const SETTLING_TICKS = 40;

describe('the delay proxy', () => {
  it('draws the same delays from the same seed, over the whole range, and keeps the order', () => {
    const dueTimes = (seed, interval) => {
      const line = new DelayLine(LINK, seed);
      return Array.from({ length: 500 }, (_, index) => line.dueTime(index * interval));
    };
    const delays = dueTimes(1, 1000).map((due, index) => due - index * 1000);
    expect([Math.min(...delays), Math.max(...delays)].map((ms) => Math.round(ms / 5) * 5)).toEqual([
      100, 200,
    ]);
    expect(dueTimes(1, 5)).toEqual(dueTimes(1, 5).sort((a, b) => a - b));
    expect(dueTimes(2, 5)).not.toEqual(dueTimes(1, 5));
  });

  it('passes megabytes both ways in order, and then the end', async () => {
    const echo = createServer((socket) => socket.pipe(socket)).listen(0, '127.0.0.1');
    await once(echo, 'listening');
    const proxy = await startDelayProxy(`http://127.0.0.1:${echo.address().port}`, {
      latency: 20,
      jitter: 20,
    });
    onTestFinished(() => proxy.close().then(() => echo.close()));
    const sent = Buffer.from(Uint32Array.from({ length: 1_000_000 }, (_, index) => index).buffer);
    const socket = connectTcp(new URL(proxy.url).port, '127.0.0.1').end(sent);
    expect(Buffer.concat(await socket.toArray()).equals(sent)).toBe(true);
  });
});

/** Serves a scene through the proxy, and gives each tick that a client got, with the truth and the packet's delay. */
async function record() {
  const game = SCENES.town({ seed: 1, crowd: 500 });
  const created = vi.spyOn(game, 'createCrowd');
  const sent = new Map();
  const encode = Reflect.get(StreamEncoder.prototype, 'encode');
  vi.spyOn(StreamEncoder.prototype, 'encode').mockImplementation(function (tick, send) {
    const { transforms, world } = created.mock.results[0].value;
    const [x, z] = [transforms.x, transforms.z].map((column) => column.slice(0, world.rowCount));
    // A prop at rest has a row for the crowd to avoid, which is not streamed.
    const streamed = [...x.keys()].filter((row) => world.masks[row] & world.maskOf(Motion));
    sent.set(tick.index, { ...tick, x, z, streamed, sentAt: performance.now() / 1000 });
    encode.call(this, tick, send);
  });
  const { join, run } = await startPlayground({ scene: game });

  const ticks = [];
  const receive = vi.spyOn(Timeline.prototype, 'receive').mockImplementation((packet, arrival) => {
    const tick = sent.get(readPacketHeader(new BitReader().open(packet)).index);
    ticks.push({ ...tick, packet, delay: arrival - tick.sentAt });
  });
  const { connection } = await join(LINK);
  while (ticks.length < SETTLING_TICKS + JUDGED_TICKS) await run(0.016);
  receive.mockRestore();
  return { ticks, manifest: connection.manifest };
}

describe('with 150 ms of latency and 50 ms of jitter', () => {
  it('near characters are drawn within 10 cm, at most 150 ms behind, and never jump', async () => {
    const { ticks, manifest } = await record();
    const delays = ticks.map(({ delay }) => delay);
    expect(Math.min(...delays)).toBeGreaterThanOrEqual(0.1);

    // The frames are played on a clock of their own. Any delay past the link's most came from the steps of the test's.
    const world = new World(manifest.components);
    const replica = new Replica(world, manifest.level.size, manifest.assets, manifest.effects);
    const timeline = new Timeline(replica);
    const arrivalOf = ({ time, delay }) => time + Math.min(delay, 0.2);
    const judged = ticks.slice(-JUDGED_TICKS);
    const topSpeeds = judged[0].x.map((_, row) =>
      Math.max(
        ...ticks
          .slice(1)
          .map(({ x, z }, at) => 20 * Math.hypot(x[row] - ticks[at].x[row], z[row] - ticks[at].z[row])),
      ),
    );
    const [errors, lags, excesses] = [[], [], []];
    const lastDrawn = new Map();

    for (let next = 0, now = arrivalOf(ticks[0]); next < ticks.length - 3; now += FRAME) {
      for (; next < ticks.length && arrivalOf(ticks[next]) <= now; next++) {
        timeline.receive(ticks[next].packet, Math.max(arrivalOf(ticks[next]), now - FRAME));
      }
      const time = timeline.advance(now);
      const at = judged.findLastIndex((tick) => tick.time <= time);
      if (at < 0 || at === JUDGED_TICKS - 1) continue;
      lags.push(ticks[next - 1].time - time);
      const share = (time - judged[at].time) * 20;
      for (const row of judged[0].streamed) {
        const [x, z] = ['x', 'z'].map(
          (axis) => judged[at][axis][row] * (1 - share) + judged[at + 1][axis][row] * share,
        );
        const local = rowOf(replica.roster.localAt(row));
        const drawn = drawnPlacement(world.columns(Transform), world.columns(Motion), local, time, {});
        const last = lastDrawn.get(row) ?? drawn;
        lastDrawn.set(row, drawn);
        if (Math.hypot(x, z) > 50) continue;
        errors.push(Math.hypot(drawn.x - x, drawn.z - z));
        excesses.push(Math.hypot(drawn.x - last.x, drawn.z - last.z) - topSpeeds[row] * FRAME);
      }
    }

    const percentile = (values, share) =>
      Float64Array.from(values).sort()[Math.ceil(values.length * share) - 1];
    expect(topSpeeds.filter((speed) => speed > 1).length).toBeGreaterThan(100);
    expect(errors.length).toBeGreaterThan(20_000);
    expect(percentile(errors, 0.99)).toBeLessThanOrEqual(0.1);
    expect(percentile(lags, 1)).toBeLessThanOrEqual(0.15);
    expect(percentile(excesses, 1)).toBeLessThanOrEqual(0.02);
  });
});
