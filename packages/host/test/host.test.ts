import { once } from 'node:events';
import { createServer } from 'node:net';
import { ART_URL, createBallGlb, createKnightGlb } from '@muster/art';
import { createCrowd, spawnCharacter, startEffect } from '@muster/crowd';
import { connect } from '@muster/net-client';
import {
  createLevel,
  defineComponent,
  PROTOCOL_VERSION,
  Random,
  readBakedModel,
  ROOM_NAME,
  rowOf,
  SPARKS,
} from '@muster/shared';
import { readMetrics } from '@muster/testing';
import { eventually } from '@muster/testing/vitest';
import { Client } from 'colyseus.js';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { startHost } from '../src/index.ts';

const JOIN = { protocol: PROTOCOL_VERSION, view: { x: 0, z: 0 } };

let host;
afterEach(async () => {
  await host?.close();
  host = undefined;
  vi.restoreAllMocks();
});

async function start({
  population = 10,
  behaviours = [],
  source = createKnightGlb,
  port = 0,
  budget,
  components,
  effects,
} = {}) {
  const log = { debug: vi.fn(), info: vi.fn(), warn: vi.fn(), error: vi.fn() };
  const game = {
    assets: {
      knight: { source, sourceCode: [ART_URL], kind: 'animated', roles: ['idle', 'walk'], lods: false },
    },
    createCrowd({ knight }) {
      const random = new Random(1);
      const crowd = createCrowd({
        level: createLevel({ size: 100 }),
        assets: [knight],
        random,
        behaviours,
        components,
        effects,
      });
      for (let count = 0; count < population; count++) {
        spawnCharacter(crowd, { asset: knight, x: random.between(-50, 50), z: random.between(-50, 50) });
      }
      return crowd;
    },
  };
  host = await startHost(game, { port, budget, log, cacheDirectory: process.env.MUSTER_CACHE_DIR });
  return log;
}

async function joinRaw() {
  const room = await new Client(host.url).join(ROOM_NAME, JOIN);
  room.reconnection.enabled = false;
  room.onMessage('*', () => {});
  return room;
}

const metric = async (name) => (await readMetrics(host.url))[name];

describe('a host', () => {
  it('serves the room, the models, health and metrics on one port', async () => {
    await start();
    expect(await metric('characters')).toBe(10);
    const [first, second] = [await connect(host.url), await connect(host.url)];
    await eventually(() => expect(first.facts.tabs).toBe(2));
    await eventually(() => expect(first.pingMs).toBeGreaterThanOrEqual(0));

    const [asset] = first.manifest.assets;
    const bytes = new Uint8Array(await (await fetch(host.url + asset.path)).arrayBuffer());
    expect(bytes).toHaveLength(asset.byteLength);
    expect((await readBakedModel(bytes)).clips).toEqual(asset.clips);
    const health = await fetch(`${host.url}/healthz`);
    expect([await health.json(), health.headers.get('keep-alive')]).toEqual([{ status: 'ok' }, 'timeout=65']);
    expect([await metric('characters'), await metric('clients')]).toEqual([10, 2]);

    await second.close();
    expect(await second.closed).toBeUndefined();
    await eventually(() => expect(first.facts.tabs).toBe(1));
    await host.close();
    expect((await first.closed).message).toBe('The server has shut down.');
  });

  it("gives a spectator's clock a round trip", async () => {
    await start();
    const room = await joinRaw();
    await eventually(() => {
      room.input().send();
      expect(room.clock.smoothedRtt()).toBeGreaterThan(0);
    });
  });

  it('refuses another protocol version, a join with no view, and a new room', async () => {
    const log = await start();
    const client = new Client(host.url);
    await expect(client.join(ROOM_NAME, { ...JOIN, protocol: 0 })).rejects.toThrow('reload');
    await expect(client.join(ROOM_NAME, { ...JOIN, view: null })).rejects.toThrow('needs a view');
    await expect(client.create(ROOM_NAME, JOIN)).rejects.toThrow('may only join');
    expect(log.error).not.toHaveBeenCalled();
  });

  it("shows two clients the same effects at the same room time, a game's own kind among them", async () => {
    const frost = { ...SPARKS, name: 'frost' };
    const started = [];
    const onCommand = (crowd, { name, x, z }, tick) => {
      startEffect(crowd, name, { x, z, height: 1.25 });
      started.push([name, x, tick.time]);
    };
    await start({ effects: [frost], behaviours: [{ name: 'conjure', onCommand }] });
    const connections = [await connect(host.url), await connect(host.url, { view: { x: 30, z: 0 } })];
    await eventually(() => expect(connections.every(({ bytesReceived }) => bytesReceived > 0)).toBe(true));
    for (const [index, name] of ['frost', 'blast'].entries()) {
      connections[index].command({ name, x: 12.5 + index, z: -3 });
      for (const connection of connections) {
        await eventually(() => {
          const time = connection.update();
          expect(connection.effects.count).toBe(index + 1);
          expect(time).toBeGreaterThanOrEqual(started[index][2]);
        });
      }
    }
    for (const { effects } of connections) {
      const { kinds, kind, x, time } = effects;
      expect([0, 1].map((slot) => [kinds[kind[slot]].name, x[slot], time[slot]])).toEqual(started);
      expect([kinds.at(-1), effects.seedAt(0)]).toEqual([frost, connections[0].effects.seedAt(0)]);
    }
  });

  it("replicates a game's component to clients, and refuses one that declares it otherwise", async () => {
    const Fever = defineComponent('fever', {
      heat: { type: 'u8', replicated: true },
      source: { type: 'i32' },
    });
    const infect = ({ world }) => world.add(world.entities[3], Fever, { heat: 41, source: 9 });
    await start({ components: [Fever], behaviours: [{ name: 'infect', onTick: infect }] });
    const [knowing, stranger] = [await connect(host.url, { components: [Fever] }), await connect(host.url)];
    for (const connection of [knowing, stranger]) {
      await eventually(async () =>
        expect(await connection.audit({ firstRow: 0, rowCount: 10 })).toMatchObject({
          compared: 10,
          mismatches: [],
        }),
      );
    }
    const row = rowOf(knowing.replica.roster.localAt(3));
    const { heat, source } = knowing.world.columns(Fever);
    expect([heat[row], source[row]]).toEqual([41, 0]);
    expect(knowing.boundAt(0, 0).position).toBe(0.05);

    const Other = defineComponent('fever', { heat: { type: 'f32', replicated: true } });
    await expect(connect(host.url, { components: [Other] })).rejects.toThrow(
      'fever.heat is f32 here, but u8',
    );
    await eventually(async () => expect(await metric('clients')).toBe(2));
  });

  it("passes on a few of a client's commands, and drops the rest of a flood", async () => {
    const onCommand = vi.fn();
    await start({ behaviours: [{ name: 'listen', onCommand }] });
    const [flooder, other] = [await connect(host.url), await connect(host.url)];
    for (let count = 0; count < 60; count++) flooder.command({ name: 'flood', x: 0, z: 0 });
    await flooder.audit({ firstRow: 0, rowCount: 1 });
    other.command({ name: 'last', x: 0, z: 0 });
    await eventually(() => expect(onCommand.mock.lastCall[1].name).toBe('last'));
    expect(onCommand.mock.calls.length).toBeGreaterThan(4);
    expect(onCommand.mock.calls.length).toBeLessThan(20);
  });

  it.each([0, NaN])('refuses a budget of %s', async (budget) => {
    await expect(start({ budget })).rejects.toThrow('The budget must be at least 1000');
  });

  it('stops sending to a client that stops reading, and sets it right when it resumes', async () => {
    // Enough bytes to fill the system's buffers.
    const fields = Array.from({ length: 30 }, (_, index) => [`n${index}`, { type: 'f32', replicated: true }]);
    const Noise = defineComponent('noise', Object.fromEntries(fields));
    const scatter = ({ transforms, random, world }) => {
      for (let row = 0; row < world.rowCount; row++) {
        transforms.x[row] = random.between(-50, 50);
        if (!world.has(world.entities[row], Noise)) world.add(world.entities[row], Noise);
      }
      for (const column of Object.values(world.columns(Noise))) column.fill(random.next());
    };
    const behaviours = [{ name: 'scatter', onTick: scatter }];
    await start({ population: 2000, budget: Infinity, components: [Noise], behaviours });
    const join = vi.spyOn(Client.prototype, 'consumeSeatReservation');
    const timers = vi.spyOn(globalThis, 'setInterval');
    const connection = await connect(host.url);
    // As in a frozen page it sends no pings, or it would give the socket up when a busy machine keeps them unanswered.
    const pinger = timers.mock.calls.findLastIndex(([, milliseconds]) => milliseconds === 1000);
    clearInterval(timers.mock.results[pinger].value);
    const socket = (await join.mock.results[0].value).connection.transport.ws;
    expect(typeof socket.pause).toBe('function');
    socket.pause();

    let last = { bytes: -1, ticks: 0 };
    await eventually(async () => {
      const [bytes, ticks] = [await metric('stream_bytes_total'), await metric('tick_seconds_count')];
      if (bytes !== last.bytes) last = { bytes, ticks };
      expect(ticks - last.ticks).toBeGreaterThan(5);
    });
    expect(await metric('clients')).toBe(1);

    socket.resume();
    await eventually(async () => {
      const audit = await connection.audit({ firstRow: 0, rowCount: 1000 });
      expect(audit).toMatchObject({ compared: 1000, mismatches: [] });
    });
  });

  it("passes on a bake's warnings under the asset's name", async () => {
    const log = await start({ source: createBallGlb });
    expect(log.warn).toHaveBeenCalledWith({}, expect.stringMatching(/^knight: .*(clip|animation)/));
  });

  it('names a port that is in use', async () => {
    const squatter = createServer().listen(0, '127.0.0.1');
    await once(squatter, 'listening');
    const { port } = squatter.address();
    await expect(start({ port })).rejects.toThrow(`Port ${port} is already in use`);
    squatter.close();
  });
});
