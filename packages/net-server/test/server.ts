import { auditReplica, Replica } from '@muster/net-client';
import {
  Animator,
  declareComponents,
  defineComponent,
  drawnPlacement,
  EffectRing,
  matchComponents,
  ModelRenderer,
  Motion,
  Random,
  rowOf,
  Transform,
  World,
} from '@muster/shared';
import { nextTick } from '../src/next-tick.ts';
import { StreamEncoder } from '../src/stream/encoder.ts';
import { sampleTruth } from '../src/truth.ts';

export const assets = [
  { clips: [1, 0.7, 2.5].map((duration) => ({ duration, frameCount: 30 })) },
  { clips: [0.4, 3, 1.2, 0.9, 5].map((duration) => ({ duration, frameCount: 90 })) },
];
export const Mood = defineComponent('mood', {
  anger: { type: 'f32', replicated: true },
  debt: { type: 'i32', initial: -5, replicated: true },
  since: { type: 'time', replicated: true },
  secret: { type: 'u8' },
});
export const Plan = defineComponent('plan', { goal: { type: 'u8' } });

/** A world whose entities go where their velocities take them, with a real encoder and real decoders. */
export function createServer({ seed = 1, size = 448, tick = { index: 0, time: 0 } } = {}) {
  const world = new World([Plan, Mood]);
  const effects = new EffectRing();
  const encoder = new StreamEncoder(world, size, assets, effects);
  const random = new Random(seed);
  const clients = new Map();
  const anywhere = () => ({ x: random.between(-0.51, 0.51) * size, z: random.between(-0.51, 0.51) * size });
  const server = {
    size,
    world,
    effects,
    encoder,
    random,
    tick,
    living: [],
    spawn(place = anywhere(), velocity = {}) {
      const entity = world.spawn();
      world.add(entity, Transform, place);
      world.add(entity, Motion, velocity);
      world.add(entity, ModelRenderer, {
        asset: random.pick([0, 1]),
        tint: random.pick([0xff0000, 0x123456]),
      });
      world.add(entity, Animator);
      server.living.push(entity);
      return entity;
    },
    createReplica(components = [Mood]) {
      const replica = new Replica(
        new World(matchComponents(declareComponents(world), components)),
        size,
        assets,
      );
      // A client has entities of its own, so its rows are not the server's.
      replica.world.spawn();
      return replica;
    },
    join(view, options = {}) {
      const viewer = encoder.addViewer({ view, ...options });
      const replica = server.createReplica(options.components);
      const client = {
        viewer,
        replica,
        /** By tick, with an empty one where it was passed over. */
        packets: [],
        localOf: (entity) => replica.roster.localAt(rowOf(entity)),
        holds: (entity) =>
          client.localOf(entity) >= 0 && replica.roster.serverEntityAt(rowOf(entity)) === entity,
        drawn: (entity, time = server.tick.time) => {
          const columns = [replica.world.columns(Transform), replica.world.columns(Motion)];
          return drawnPlacement(...columns, rowOf(client.localOf(entity)), time, {});
        },
        mismatches: () => {
          const request = { firstRow: 0, rowCount: world.rowCount };
          const truth = sampleTruth(world, assets, server.tick, viewer, request);
          return auditReplica(replica, assets, request, truth).mismatches;
        },
      };
      clients.set(viewer, client);
      return client;
    },
    step(change = () => {}, stallMs = 0) {
      server.tick = nextTick(server.tick, server.tick.time * 1000 + stallMs);
      const { x, z } = world.columns(Transform);
      const { vx, vz } = world.columns(Motion);
      for (let row = 0; row < world.rowCount; row++) {
        x[row] += vx[row] * 0.05;
        z[row] += vz[row] * 0.05;
      }
      change();
      for (const { viewer, packets } of clients.values())
        if (!viewer.isReady) packets.push(new Uint8Array(0));
      encoder.encode(server.tick, (viewer, packet) => {
        clients.get(viewer).packets.push(packet.slice());
        clients.get(viewer).replica.apply(packet);
      });
    },
  };
  return server;
}

/** How far the bytes sent ever get past the budget: the most in any second, and the sum over whole seconds. */
export function burstOf({ packets }, budget) {
  // Colyseus adds two bytes, and WebSocket at least two.
  const sizes = packets.map(({ length }) => (length > 0 ? length + 4 : 0));
  const seconds = sizes.map((_, first) => sizes.slice(first, first + 20).reduce((sum, size) => sum + size));
  const excesses = seconds.map((bytes) => Math.max(0, bytes - budget));
  const joinedAt = sizes.findIndex((size) => size > 0);
  return {
    total: excesses.filter((_, first) => first % 20 === 0).reduce((sum, bytes) => sum + bytes, 0),
    afterJoin: Math.max(0, ...excesses.slice(joinedAt + 100)),
  };
}
