import {
  Animator,
  CELL_SLACK,
  createAnimationSample,
  Elevation,
  ModelRenderer,
  Motion,
  NO_BOUND,
  playClip,
  Random,
  rowOf,
  sampleAnimation,
  setRate,
  StreamError,
  StreamGrid,
  Transform,
} from '@muster/shared';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { nextTick } from '../src/next-tick.ts';
import { DESCRIPTIONS_PER_TICK } from '../src/stream/filler.ts';
import { CHANGES } from './changes.ts';
import { assets, burstOf, createServer, Mood, Plan } from './server.ts';

const ORIGIN = { x: 0, z: 0 };

/** Every replicated field, and the pose in full if it is to be exact. */
function stateOf(world, entity, time, posed) {
  const row = rowOf(entity);
  const fields = [Transform, Elevation, ModelRenderer, Mood]
    .filter((component) => world.has(entity, component))
    .flatMap((component) =>
      Object.keys(component.fields)
        .filter((name) => component.fields[name].replicated)
        .map((name) => `${name}=${world.columns(component)[name][row]}`),
    );
  if (!posed || !world.has(entity, Animator)) return fields.join();
  const { clips } = assets[world.columns(ModelRenderer).asset[row]];
  const { current, from, weight } = sampleAnimation(
    world.columns(Animator),
    row,
    clips,
    time,
    createAnimationSample(),
  );
  return [
    ...fields,
    current.clip,
    current.phase,
    ...(weight < 0.9999 ? [weight, from.clip, from.phase] : []),
  ].join();
}

function expectExact({ world, living, tick }, client) {
  expect(client.mismatches()).toEqual([]);
  const wrong = living.filter((entity) => {
    const bound = client.replica.boundOf(rowOf(entity));
    if (bound === NO_BOUND) return false;
    const state = (...where) => stateOf(...where, tick.time, bound.clipLag === 0);
    return state(client.replica.world, client.localOf(entity)) !== state(world, entity);
  });
  expect(wrong).toEqual([]);
}

function bytesOf({ packets }, from = 0) {
  return packets.slice(from).reduce((sum, { length }) => sum + length, 0);
}

describe('the stream', () => {
  it('sends one that stands exactly at the end of the slack past a cell that is not followed', () => {
    const server = createServer();
    const grid = new StreamGrid(server.size);
    const border = grid.centreX(grid.cellAt(0, 0)) + grid.cellSize / 2;
    const z = grid.centreZ(grid.cellAt(0, 0));
    const client = server.join({ x: border + grid.cellSize / 2, z }, { viewRadius: 1 });
    const entity = server.spawn({ x: border - 1, z });
    server.step();
    expect(client.holds(entity)).toBe(false);
    server.step(() => server.world.set(entity, Transform, { x: border + CELL_SLACK }));
    expect(client.replica.boundAt(border + CELL_SLACK, z)).not.toBe(NO_BOUND);
    expect(client.mismatches()).toEqual([]);
  });

  it('keeps every client right through spawns, moves, joins, camera jumps, budgets, skips and stalls', async () => {
    const coordinate = fc.integer({ min: -250, max: 250 });
    const view = fc.record({ x: coordinate, z: coordinate });
    const seldom = (value) =>
      fc.oneof({ arbitrary: fc.constant(null), weight: 4 }, { arbitrary: value, weight: 1 });
    const join = fc.record({
      view,
      viewRadius: fc.constantFrom(Infinity, Infinity, 20, 100),
      budget: fc.constantFrom(Infinity, 1000, 1500, 3000, 8000),
    });
    const tick = fc.record({
      changes: fc.array(fc.constantFrom(...Object.keys(CHANGES)), { maxLength: 40, size: 'max' }),
      join: seldom(join),
      jump: seldom(view),
      skipped: fc.integer({ min: 0, max: 40 }),
      stallMs: seldom(fc.constantFrom(0, 0, 260, 1000)),
    });
    // Tick and time cross the ends of 16, 31 and 32 bits.
    const start = fc.constantFrom(0, 2 ** 16 - 20, 2 ** 31 - 20, 2 ** 32 - 20);
    const boundsSeen = new Set();

    await fc.assert(
      fc.property(fc.nat(), start, fc.array(tick, { minLength: 45, maxLength: 45 }), (seed, index, ticks) => {
        const server = createServer({ seed, tick: { index, time: index / 1000 } });
        const { world, living, random } = server;
        const clients = [server.join(ORIGIN)];
        for (let count = 0; count < 120; count++) server.spawn();

        /** Those that lost their `Motion` for a while, which is a despawn to a client. */
        const interrupted = new Set();
        for (const { changes, join, jump, skipped, stallMs } of ticks) {
          if (join && clients.length < 5) clients.push(server.join(join.view, join));
          if (jump) random.pick(clients).viewer.wantedView = jump;
          for (const [at, { viewer }] of clients.entries()) viewer.isReady = at !== skipped;
          const heldBefore = clients.map((client) => living.filter(client.holds));
          server.step(() => {
            for (const name of changes) CHANGES[name](server, random.pick(living));
          }, stallMs ?? 0);
          for (const entity of living) if (!world.has(entity, Motion)) interrupted.add(entity);

          for (const [at, client] of clients.entries()) {
            const { viewer, replica } = client;
            if (!viewer.isReady) continue;
            expectExact(server, client);
            if (viewer.budget.perSecond === Infinity) expect(viewer.isUnconstrained).toBe(true);
            expect(replica.world.size).toBe(replica.roster.size + 1);
            expect(replica.world.columns(Mood).secret).not.toContain(7);
            // Whatever becomes of its cell, nobody who stays in view is lost.
            const { x, z } = world.columns(Transform);
            const inView = (row) =>
              Math.hypot(x[row] - viewer.view.x, z[row] - viewer.view.z) <= viewer.viewRadius;
            const staying = heldBefore[at].filter(
              (entity) => world.isAlive(entity) && !interrupted.has(entity) && inView(rowOf(entity)),
            );
            expect(staying.filter((entity) => !client.holds(entity))).toEqual([]);
            for (const entity of staying) boundsSeen.add(replica.boundOf(rowOf(entity)).position);
          }
        }
        for (const client of clients) {
          const budget = client.viewer.budget.perSecond;
          if (client.packets.length > 0)
            expect(burstOf(client, budget).total).toBeLessThanOrEqual(4 * budget);
        }
      }),
      { seed: 1, numRuns: 12, endOnFailure: true },
    );
    expect([...boundsSeen].sort((a, b) => a - b)).toEqual([0.05, 0.2, 0.6, 2, 6, Infinity]);
  });

  it('keeps them right when a moving crowd grows from 500 to 20,000 in one tick, and past the join burst', async () => {
    const view = fc.record({
      x: fc.integer({ min: -250, max: 250 }),
      z: fc.integer({ min: -250, max: 250 }),
    });
    const options = fc.record({
      viewRadius: fc.constantFrom(Infinity, 100),
      budget: fc.constantFrom(Infinity, 128_000, 20_000),
    });
    const visit = fc.record({ view, options, joinsAt: fc.nat(60), jumpsAt: fc.nat(140), jump: view });
    await fc.assert(
      fc.property(fc.nat(), fc.nat(130), fc.tuple(visit, visit, visit), (seed, growsAt, visits) => {
        const server = createServer({ seed });
        const { living, random } = server;
        const clients = new Map();
        for (let tick = 0; tick < 150; tick++) {
          for (const visit of visits) {
            if (tick === visit.joinsAt) clients.set(visit, server.join(visit.view, visit.options));
            if (tick === visit.jumpsAt && clients.has(visit))
              clients.get(visit).viewer.wantedView = visit.jump;
          }
          server.step(() => {
            while (living.length < (tick < growsAt ? 500 : 20_000)) CHANGES.walk(server, server.spawn());
            for (let count = 0; count < 100; count++)
              random.pick(Object.values(CHANGES))(server, random.pick(living));
          });
          if (tick % 20 !== 9 && Math.abs(tick - growsAt - 1) > 1) continue;
          for (const client of clients.values()) expect(client.mismatches()).toEqual([]);
        }
        for (const client of clients.values()) {
          expect(burstOf(client, client.viewer.budget.perSecond).afterJoin).toBe(0);
          expect(client.replica.roster.size).toBeGreaterThan(300);
        }
      }),
      { seed: 1, numRuns: 3, endOnFailure: true },
    );
  });

  it('follows growth from 500 to 20,000 in one tick, and a fall back again', () => {
    const server = createServer();
    const client = server.join(ORIGIN);
    for (const population of [500, 20_000, 500]) {
      server.step(() => {
        while (server.living.length < population) server.spawn();
        for (const entity of server.living.splice(population)) server.world.despawn(entity);
      });
      expect(client.replica.roster.size).toBe(population);
      expect(client.viewer.isUnconstrained).toBe(true);
      expect(client.mismatches()).toEqual([]);
    }
  });

  it('fills in a join and a camera jump nearest first, a part in each tick', () => {
    const server = createServer();
    while (server.living.length < 16_000) server.spawn();
    const { replica, viewer, mismatches } = server.join({ x: -200, z: 0 }, { viewRadius: 300 });
    for (const side of [-1, 1]) {
      viewer.wantedView = { x: 200 * side, z: 0 };
      server.step();
      expect(replica.boundAt(200 * side, 0).position).toBe(0.05);
      expect(replica.boundAt(-80 * side, 0).position).toBe(side < 0 ? Infinity : 0.2);
      if (side < 0) expect(replica.roster.size).toBeLessThan(DESCRIPTIONS_PER_TICK * 1.1);
      expect(mismatches()).toEqual([]);
      for (let count = 0; count < 3; count++) server.step();
      expect(viewer.isUnconstrained).toBe(true);
      expect(mismatches()).toEqual([]);
    }
  });

  it('shows one who stands still as the view reaches it, and drops it as the view leaves', () => {
    const server = createServer();
    const sentry = server.spawn({ x: 150, z: 10, yaw: 2 });
    const client = server.join(ORIGIN, { viewRadius: 40 });
    for (const [x, held] of [
      [0, false],
      [111, true],
      [0, false],
    ]) {
      client.viewer.wantedView = { x, z: 10 };
      server.step();
      expect(client.holds(sentry)).toBe(held);
      expect(client.mismatches()).toEqual([]);
    }
  });

  it('is audited for the kind and the height of each character', () => {
    const server = createServer();
    const client = server.join(ORIGIN);
    const entity = server.spawn();
    server.world.set(entity, ModelRenderer, { asset: 1 });
    server.world.set(entity, Animator, { clip: 4 });
    server.world.add(entity, Elevation, { height: 1.5 });
    server.step();
    expect(client.mismatches()).toEqual([]);
    client.replica.world.set(client.localOf(entity), ModelRenderer, { asset: 0 });
    expect(client.mismatches()).toEqual([{ kind: 'model', description: 'Character 0 has model 0, not 1' }]);
    client.replica.world.set(client.localOf(entity), Elevation, { height: 1 });
    expect(client.mismatches()).toEqual([
      { kind: 'height', description: 'Character 0 has a height of 1, not 1.5' },
    ]);
  });

  it("decodes a game's components for a client that does not know them", () => {
    const server = createServer();
    const { replica, localOf, mismatches } = server.join(ORIGIN, { components: [] });
    const entity = server.spawn();
    server.step(() => server.world.add(entity, Mood, { debt: 12 }));
    const mood = replica.world.components.at(-1);
    expect([mood.name, replica.world.columns(mood).debt[rowOf(localOf(entity))]]).toEqual(['mood', 12]);
    expect(mismatches()).toEqual([]);
  });

  describe('spends', () => {
    /** The bytes that `change` adds to a packet, when one walker is near. */
    function costsOf(change, ticks = 1) {
      const [quiet, busy] = [() => {}, change].map((action) => {
        const server = createServer({ tick: { index: 1024, time: 70 } });
        const client = server.join({ x: 16, z: 16 });
        const walker = server.spawn({ x: 16, z: 16 }, { vz: 1.2 });
        server.world.set(walker, Animator, { anchor: 3.217, phase: 0.25 });
        server.step();
        for (let count = 0; count < ticks; count++) server.step(() => action(server, walker, count));
        expectExact(server, client);
        return client.packets.slice(1).map(({ length }) => length);
      });
      return { quiet, extra: busy.reduce((sum, length, at) => sum + length - quiet[at], 0) };
    }
    const animate =
      (action, argument) =>
      ({ world, tick }, walker) =>
        action(
          world.columns(Animator),
          0,
          assets[world.columns(ModelRenderer).asset[walker]].clips,
          tick.time,
          argument,
        );

    it('nothing on a steady walk, and two bytes on its crossing into the next cell', () => {
      const { quiet } = costsOf(() => {}, 400);
      expect(quiet.filter((length) => length > quiet[0])).toHaveLength(1);
      expect(Math.max(...quiet) - quiet[0]).toBeLessThanOrEqual(2);
    });

    it('nothing on a component that is not replicated', () => {
      const toggle = ({ world }, walker, count) =>
        count % 2 ? world.remove(walker, Plan) : world.add(walker, Plan);
      expect(costsOf(toggle, 10).extra).toBe(0);
    });

    it('two bytes on a new rate, and three on a new clip', () => {
      expect(costsOf(animate(setRate, 1.2)).extra).toBeLessThanOrEqual(2);
      const request = { clip: 2, rate: 1, loop: false, fade: 0.15, phase: 0 };
      expect(costsOf(animate(playClip, request)).extra).toBeLessThanOrEqual(3);
    });

    it('less on a far viewer, and no keyframes on one who paces on a border', () => {
      const server = createServer();
      const walker = server.spawn({ x: 16, z: 16 });
      const [near, far, pacing] = [0, 200, 82].map((x) => server.join({ x, z: 16 }));
      for (let count = 0; count < 200; count++) {
        // The walker's cell ends at 32 m, so its tier changes between these two.
        pacing.viewer.wantedView = { x: count % 2 ? 85 : 82, z: 16 };
        server.step(() =>
          server.world.set(walker, Motion, { vx: Math.sin(count / 5), vz: Math.cos(count / 5) }),
        );
      }
      expect(bytesOf(far, 2)).toBeLessThan(bytesOf(near, 2) - 50);
      expect(bytesOf(pacing, 2)).toBe(bytesOf(near, 2));
    });
  });

  it.each([
    ['near', 0, 1],
    ['far', 220, 1],
    ['whose tier keeps changing', 0, 220],
  ])('draws a turning runner %s with no jump', (_, from, to) => {
    const server = createServer();
    const runner = server.spawn({ x: 0, z: 0 });
    const client = server.join({ x: from, z: 0 });
    server.step();
    let last = client.drawn(runner);
    for (let count = 0; count < 300; count++) {
      const angle = count / 25;
      client.viewer.wantedView = { x: from + (count % 40 < 20 ? 0 : to), z: 0 };
      server.step(() =>
        server.world.set(runner, Motion, { vx: 4 * Math.sin(angle), vz: 4 * Math.cos(angle) }),
      );
      for (const frame of [0, 1, 2]) {
        const drawn = client.drawn(runner, server.tick.time + frame / 60);
        expect(Math.hypot(drawn.x - last.x, drawn.z - last.z)).toBeLessThan(4 / 60 + 0.02);
        last = drawn;
      }
    }
  });

  it('does not smooth a teleport', () => {
    const server = createServer();
    const wizard = server.spawn(ORIGIN);
    const client = server.join(ORIGIN);
    server.step();
    server.step(() => server.world.set(wizard, Transform, { x: 1.5 }));
    expect(client.drawn(wizard).x).toBeCloseTo(1.5, 1);
  });

  it('carries on for the others, whatever a game writes to one entity', () => {
    const server = createServer();
    const clients = [server.join(ORIGIN), server.join(ORIGIN, { budget: 2000 })];
    const victim = server.spawn(ORIGIN);
    for (let count = 0; count < 20; count++) server.spawn(undefined, { vx: 1 });
    for (const component of [Transform, Motion, Elevation, ModelRenderer, Animator, Mood]) {
      server.world.add(victim, component);
      for (const column of Object.values(server.world.columns(component))) {
        for (const value of [NaN, Infinity, -Infinity, 1e300, -3e38, 2 ** 31, 65_535, 1e-30, 0]) {
          server.step(() => (column[rowOf(victim)] = value));
          for (const { mismatches, drawn, holds } of clients) {
            expect(mismatches().filter(({ description }) => !description.startsWith('Character 0 '))).toEqual(
              [],
            );
            if (holds(victim)) expect(Object.values(drawn(victim)).every(Number.isFinite)).toBe(true);
          }
        }
      }
    }
    server.step(() => server.world.add(victim, Transform));
    expect(clients[0].mismatches()).toEqual([]);
  });

  describe('gives a clean error', () => {
    const server = createServer();
    for (let count = 0; count < 60; count++) server.spawn();
    const { packets, viewer } = server.join(ORIGIN, { budget: 1000 });
    for (let count = 0; count < 40; count++) {
      viewer.wantedView = { x: count * 5, z: 0 };
      server.step(() =>
        Object.values(CHANGES).map((change) => change(server, server.random.pick(server.living))),
      );
    }

    /** Whether a client that has had the packets before that one refuses these bytes in its place. */
    function refuses(at, bytes) {
      const replica = server.createReplica();
      for (const packet of packets.slice(0, at)) replica.apply(packet);
      try {
        replica.apply(bytes);
        return false;
      } catch (error) {
        expect(error).toBeInstanceOf(StreamError);
        return true;
      }
    }

    it('for any packet that is cut short', () => {
      for (const [at, packet] of packets.entries()) {
        for (const length of [0, packet.length >> 1, packet.length - 1]) {
          expect(refuses(at, packet.subarray(0, length))).toBe(true);
        }
      }
    });

    it('for damaged or random bytes, unless they happen to make sense', () => {
      const random = new Random(1);
      const below = (limit) => Math.floor(random.next() * limit);
      let refused = 0;
      for (let run = 0; run < 500; run++) {
        const at = below(run % 2 ? 3 : packets.length);
        const bytes = packets[at].slice();
        if (run % 3 === 0)
          for (let index = below(bytes.length); index < bytes.length; index++) bytes[index] = below(256);
        else bytes[below(bytes.length)] ^= 1 << below(8);
        refused += Number(refuses(at, bytes));
      }
      expect(refused).toBeGreaterThan(250);
      for (const byte of [0, 255]) expect(refuses(1, new Uint8Array(100_000).fill(byte))).toBe(true);
    });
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
