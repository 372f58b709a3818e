import { auditReplica, Replica } from '@muster/net-client';
import {
  Animator,
  defineComponent,
  drawnPlacement,
  ModelRenderer,
  Motion,
  playClip,
  Random,
  rowOf,
  StreamError,
  Transform,
  World,
} from '@muster/shared';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { nextTick } from '../src/next-tick.ts';
import { StreamEncoder } from '../src/stream/encoder.ts';
import { sampleWorld } from '../src/truth.ts';

const SIZE = 448;
const clips = [1, 0.7, 2.5].map((duration) => ({ duration, frameCount: 30 }));
const assets = [
  { clips },
  { clips: [0.4, 3, 1.2, 0.9, 5].map((duration) => ({ duration, frameCount: 90 })) },
];
const Mood = defineComponent('mood', {
  anger: { type: 'f32', replicated: true },
  debt: { type: 'i32', initial: -5, replicated: true },
  secret: { type: 'u8' },
});

function createServer(seed = 1) {
  const world = new World([Mood]);
  const encoder = new StreamEncoder(world, SIZE);
  const random = new Random(seed);
  const server = {
    world,
    random,
    living: [],
    tick: { index: 0, time: 0 },
    spawn(place = { x: random.between(-230, 230), z: random.between(-230, 230) }, velocity = {}) {
      const entity = world.spawn();
      world.add(entity, Transform, place);
      world.add(entity, Motion, velocity);
      world.add(entity, ModelRenderer, {
        asset: random.pick([0, 1]),
        tint: Math.floor(random.next() * 0xffffff),
      });
      world.add(entity, Animator);
      server.living.push(entity);
      return entity;
    },
    join(view) {
      const replica = new Replica(new World([Mood]), SIZE);
      // A client has entities of its own, so its rows are not the server's.
      replica.world.spawn();
      const viewer = encoder.createViewer(view);
      const nextPacket = () => encoder.packetFor(viewer).slice();
      return { replica, viewer, nextPacket };
    },
    step(change = () => {}, stallMs = 0) {
      server.tick = nextTick(server.tick, server.tick.time * 1000 + stallMs);
      const { x, z } = world.columns(Transform);
      const { vx, vz } = world.columns(Motion);
      for (const row of server.living.map(rowOf)) {
        x[row] += vx[row] * 0.05;
        z[row] += vz[row] * 0.05;
      }
      change();
      encoder.beginTick(server.tick);
    },
    mismatchesOf({ replica, viewer }) {
      const request = { firstRow: 0, rowCount: world.rowCount };
      const { time } = server.tick;
      const truth = { time, view: viewer.view, ...sampleWorld(world, assets, time, request) };
      return auditReplica(replica, assets, request, truth).mismatches;
    },
  };
  return server;
}

const CHANGES = {
  spawn: (server) => server.spawn(),
  despawn({ world, living }, entity) {
    world.despawn(entity);
    living.splice(living.indexOf(entity), 1);
  },
  reuseRowInPlace(server, entity) {
    const { x, z } = server.world.columns(Transform);
    CHANGES.despawn(server, entity);
    server.spawn({ x: x[rowOf(entity)], z: z[rowOf(entity)] });
  },
  steer: ({ world, random }, entity) =>
    world.add(entity, Motion, { vx: random.between(-30, 30), vz: random.between(-4, 4) }),
  halt: ({ world }, entity) => world.add(entity, Motion),
  unstream: ({ world }, entity) => world.remove(entity, Motion),
  turn: ({ world, random }, entity) => world.set(entity, Transform, { yaw: random.between(-9, 9) }),
  teleport: ({ world, random }, entity) => world.set(entity, Transform, { x: random.between(-300, 300) }),
  play({ world, random, tick }, entity) {
    const { clips } = assets[world.columns(ModelRenderer).asset[rowOf(entity)]];
    const request = {
      clip: random.pick([...clips.keys()]),
      rate: random.between(0, 2),
      loop: random.next() < 0.7,
    };
    playClip(world.columns(Animator), rowOf(entity), clips, tick.time, { ...request, fade: 0.2, phase: 0.3 });
  },
  gainComponent: ({ world, random }, entity) => world.add(entity, Mood, { anger: random.next(), secret: 7 }),
  changeComponent({ world, random }, entity) {
    if (world.has(entity, Mood)) world.set(entity, Mood, { debt: Math.round(random.between(-1e9, 1e9)) });
  },
  loseComponent: ({ world }, entity) => world.remove(entity, Mood),
};

function replicatedValues(world, entity) {
  return [ModelRenderer, Animator, Mood]
    .filter((component) => world.has(entity, component))
    .flatMap((component) =>
      Object.keys(component.fields)
        .filter((name) => component.fields[name].replicated)
        .map((name) => `${name}=${world.columns(component)[name][rowOf(entity)]}`),
    )
    .join();
}

describe('the stream', () => {
  it('keeps every client exact through spawns, moves, joins, camera jumps, skipped packets and stalls', async () => {
    const view = fc.record({
      x: fc.integer({ min: -250, max: 250 }),
      z: fc.integer({ min: -250, max: 250 }),
    });
    const sometimes = (value) => fc.option(value, { freq: 2 });
    const tick = fc.record({
      changes: fc.array(fc.constantFrom(...Object.keys(CHANGES)), { maxLength: 30, size: 'max' }),
      join: sometimes(view),
      jump: sometimes(view),
      skipped: fc.nat(8),
      stallMs: fc.constantFrom(0, 0, 0, 0, 1000),
    });
    await fc.assert(
      fc.property(fc.nat(), fc.array(tick, { minLength: 25, maxLength: 25 }), (seed, ticks) => {
        const server = createServer(seed);
        const { world, living, random } = server;
        const clients = [server.join({ x: 0, z: 0 })];
        for (let count = 0; count < 40; count++) server.spawn();

        for (const { changes, join, jump, skipped, stallMs } of ticks) {
          if (join && clients.length < 4) clients.push(server.join(join));
          if (jump) random.pick(clients).viewer.view = jump;
          server.step(() => {
            for (const name of changes) CHANGES[name](server, random.pick(living) ?? server.spawn());
          }, stallMs);

          const streamed = living.filter((entity) => world.has(entity, Motion));
          const expected = streamed.map((entity) => replicatedValues(world, entity));
          for (const client of clients.filter((_, index) => index !== skipped)) {
            const { replica } = client;
            replica.apply(client.nextPacket());
            expect(server.mismatchesOf(client)).toEqual([]);
            expect(replica.world.size).toBe(streamed.length + 1);
            const locals = streamed.map((entity) => replica.roster.localAt(rowOf(entity)));
            expect(locals.map((local) => replicatedValues(replica.world, local))).toEqual(expected);
            expect(replica.world.columns(Mood).secret).not.toContain(7);
          }
        }
      }),
      { seed: 1, numRuns: 40 },
    );
  }, 60_000);

  it('is audited for the kind of each character', () => {
    const server = createServer();
    const client = server.join({ x: 0, z: 0 });
    const entity = server.spawn();
    server.world.set(entity, ModelRenderer, { asset: 1 });
    server.world.set(entity, Animator, { clip: 4 });
    server.step();
    const { replica } = client;
    replica.apply(client.nextPacket());
    expect(server.mismatchesOf(client)).toEqual([]);
    replica.world.set(replica.roster.localAt(0), ModelRenderer, { asset: 0 });
    expect(server.mismatchesOf(client)).toEqual([
      { kind: 'model', description: 'Character 0 has model 0, not 1' },
    ]);
  });

  it('follows growth from 500 to 20,000 in one tick', () => {
    const server = createServer();
    const client = server.join({ x: 0, z: 0 });
    for (const population of [500, 20_000]) {
      server.step(() => {
        while (server.living.length < population) server.spawn();
      });
      client.replica.apply(client.nextPacket());
      expect(client.replica.roster.size).toBe(population);
      expect(server.mismatchesOf(client)).toEqual([]);
    }
  }, 60_000);

  it('sends nothing but the header for a steady walk', () => {
    const server = createServer();
    const client = server.join({ x: 0, z: 0 });
    server.spawn({ x: 1, z: 1 }, { vx: 1.3 });
    server.step();
    client.nextPacket();
    for (let count = 0; count < 100; count++) {
      server.step();
      expect(client.nextPacket()).toHaveLength(server.tick.time < 0.128 ? 2 : 3);
    }
  });

  it('spends fewer bytes on a far viewer, and sends no keyframes to one who paces on a border', () => {
    const server = createServer();
    const walker = server.spawn({ x: 16, z: 16 });
    const [near, far, pacing] = [0, 200, 82].map((x) => ({ ...server.join({ x, z: 16 }), bytes: 0 }));
    for (let count = 0; count < 200; count++) {
      // The walker's cell ends at 32 m, so its tier changes at 83 m.
      pacing.viewer.view = { x: count % 2 ? 85 : 82, z: 16 };
      server.step(() =>
        server.world.set(walker, Motion, { vx: Math.sin(count / 5), vz: Math.cos(count / 5) }),
      );
      for (const client of [near, far, pacing])
        client.bytes += client.nextPacket().length * Number(count > 1);
    }
    expect(far.bytes).toBeLessThan(near.bytes - 100);
    expect(pacing.bytes).toBe(near.bytes);
  });

  it('draws a turning runner with no jump at a correction or a cell border', () => {
    const server = createServer();
    const runner = server.spawn({ x: 0, z: 0 });
    const { replica, nextPacket } = server.join({ x: 0, z: 0 });
    const drawn = () => {
      const row = rowOf(replica.roster.localAt(0));
      return drawnPlacement(
        replica.world.columns(Transform),
        replica.world.columns(Motion),
        row,
        server.tick.time,
        {},
      );
    };
    server.step();
    replica.apply(nextPacket());
    for (let count = 0; count < 300; count++) {
      const angle = count / 25;
      server.step(() =>
        server.world.set(runner, Motion, { vx: 4 * Math.sin(angle), vz: 4 * Math.cos(angle) }),
      );
      const before = drawn();
      replica.apply(nextPacket());
      expect(Math.hypot(drawn().x - before.x, drawn().z - before.z)).toBeLessThan(0.0001);
    }
  });

  it('meets a damaged packet with a StreamError, or reads it', async () => {
    const server = createServer();
    for (let count = 0; count < 30; count++) server.spawn();
    server.step();
    const packet = server.join({ x: 0, z: 0 }).nextPacket();
    const damage = fc.array(fc.tuple(fc.nat(packet.length - 1), fc.nat(255)), { maxLength: 5 });
    let refused = 0;
    await fc.assert(
      fc.property(fc.nat(packet.length), damage, (length, edits) => {
        const damaged = packet.slice();
        for (const [index, byte] of edits) damaged[index] = byte;
        try {
          new Replica(new World([Mood]), SIZE).apply(damaged.subarray(0, length));
        } catch (error) {
          expect(error).toBeInstanceOf(StreamError);
          refused++;
        }
      }),
      { seed: 1, numRuns: 300 },
    );
    expect(refused).toBeGreaterThan(200);
  });
});

describe('nextTick', () => {
  it('steps 50 ms, and is level with the clock five steps after a stall', () => {
    let tick = nextTick({ index: 7, time: 1 }, 1093.4);
    expect(tick).toEqual({ index: 8, time: 1.05 });
    for (let step = 0; step < 5; step++) tick = nextTick(tick, 2100.7);
    expect(tick).toEqual({ index: 13, time: 2.1 });
  });
});
