import { EFFECT_RING_SIZE, EffectRing, InputError, SPARKS, wrapAngle } from '@muster/shared';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { EFFECT_SHARE } from '../src/stream/effect-feed.ts';
import { CHANGES } from './changes.ts';
import { burstOf, createServer } from './server.ts';

const ORIGIN = { x: 0, z: 0 };

function effectsOf({ replica: { effects } }) {
  return Array.from({ length: effects.count - effects.oldest }, (_, at) => {
    const slot = effects.slotOf(effects.oldest + at);
    const values = ['time', 'x', 'z', 'height', 'yaw', 'pitch', 'size'].map((key) => [
      key,
      effects[key][slot],
    ]);
    return {
      name: effects.kinds[effects.kind[slot]].name,
      seed: effects.seedAt(slot),
      ...Object.fromEntries(values),
    };
  });
}

const start = (server, name, place) => server.effects.start(name, server.tick.time, place);

describe('an effect', () => {
  it('arrives within half a step of what was started, at its tick, and alike for every client', async () => {
    const between = (min, max) => fc.double({ min, max, noNaN: true });
    const place = fc.record({
      x: between(-250, 250),
      z: between(-250, 250),
      height: between(0, 1000),
      yaw: between(-20, 20),
      pitch: between(-2, 2),
      size: between(0.5, 16),
    });
    const server = createServer();
    const clients = [server.join(ORIGIN), server.join({ x: 200, z: -100 }, { budget: 8000 })];
    const check = (sent) => {
      server.step(() => start(server, 'blast', sent));
      const [got, other] = clients.map((client) => effectsOf(client).at(-1));
      expect(got).toEqual(other);
      expect(got.time).toBe(server.tick.time);
      for (const key of ['x', 'z', 'height']) expect(Math.abs(got[key] - sent[key])).toBeLessThan(0.032);
      for (const key of ['yaw', 'pitch']) expect(Math.abs(wrapAngle(got[key] - sent[key]))).toBeLessThan(0.1);
      expect(Math.abs(Math.log2(got.size / sent.size))).toBeLessThan(0.126);
    };
    await fc.assert(fc.property(place, check), { seed: 1 });
    expect(new Set(effectsOf(clients[0]).map(({ seed }) => seed)).size).toBe(100);
  });

  it("reaches those within its kind's range times its size, and within their own view", () => {
    const server = createServer();
    const clients = [[10], [100], [200], [200, 100]].map(([x, viewRadius]) =>
      server.join({ x, z: 0 }, { viewRadius }),
    );
    server.step(() => {
      start(server, 'sparks', ORIGIN);
      start(server, 'dust', { ...ORIGIN, size: 2 });
      start(server, 'blast', ORIGIN);
    });
    expect(clients.map((client) => effectsOf(client).map(({ name }) => name))).toEqual([
      ['blast', 'dust', 'sparks'],
      ['blast', 'dust'],
      ['blast'],
      [],
    ]);
  });

  it('is not kept for one who joins later, or was passed over', () => {
    const server = createServer();
    server.step(() => start(server, 'blast', ORIGIN));
    const client = server.join(ORIGIN);
    server.step();
    client.viewer.isReady = false;
    server.step(() => start(server, 'blast', ORIGIN));
    client.viewer.isReady = true;
    server.step(() => start(server, 'dust', ORIGIN));
    expect(effectsOf(client).map(({ name }) => name)).toEqual(['dust']);
  });

  it.each([4000, 128_000])(
    'takes a small share of a budget of %i, which goes to blasts and near sparks',
    (budget) => {
      const server = createServer();
      while (server.living.length < 300) server.spawn();
      const client = server.join(ORIGIN, { budget });
      const { random } = server;
      for (let tick = 0; tick < 200; tick++) {
        server.step(() => {
          for (let count = 0; count < 20; count++) CHANGES.walk(server, random.pick(server.living));
          for (let count = 0; count < 300; count++)
            start(server, 'sparks', { x: random.between(-55, 55), z: 9 });
          if (tick % 20 === 19) start(server, 'blast', { x: 150, z: 0 });
        });
      }
      const got = effectsOf(client);
      const sparks = got.filter(({ name }) => name === 'sparks');
      expect(got.length - sparks.length).toBe(10);
      expect(sparks.length).toBeGreaterThan(budget / 25);
      expect(sparks.length * 4.5).toBeLessThan(budget * EFFECT_SHARE * 10.5);
      expect(sparks.filter(({ x }) => Math.abs(x) < 15).length / sparks.length).toBeGreaterThan(0.95);
      expect(burstOf(client, budget).afterJoin).toBe(0);
      expect(client.mismatches()).toEqual([]);
    },
  );

  it('gives way to later ones when a tick starts more than the ring holds', () => {
    const server = createServer();
    const client = server.join(ORIGIN);
    server.step(() => {
      start(server, 'dust', ORIGIN);
      for (let count = 0; count < EFFECT_RING_SIZE; count++) start(server, 'sparks', ORIGIN);
    });
    expect(client.replica.effects.count).toBe(EFFECT_RING_SIZE);
    expect(new Set(effectsOf(client).map(({ name }) => name))).toEqual(new Set(['sparks']));
  });

  it.each([
    ['rain', {}, 'no kind of effect named "rain"'],
    ['dust', { x: NaN }, 'finite'],
    ['dust', { yaw: 1e300 }, 'finite'],
    ['dust', { height: -1 }, 'height must be from 0 to 1000 m'],
    ['dust', { size: 17 }, 'size must be from'],
  ])('%s at %o is refused', (name, place, message) => {
    const ring = new EffectRing();
    expect(() => ring.start(name, 0, { ...ORIGIN, ...place })).toThrow(InputError);
    expect(() => ring.start(name, 0, { ...ORIGIN, ...place })).toThrow(message);
    expect(ring.count).toBe(0);
  });

  it.each([
    [{ shape: 'cube' }, 'a shape among'],
    [{ count: 1.5 }, 'count a whole number'],
    [{ count: 600 }, 'from 1 to 1024 particles, not 1200'],
    [{ life: 1 }, 'life two numbers'],
    [{ radius: undefined }, 'radius two numbers'],
    [{ drag: NaN }, 'drag a number from 0 to 100, not NaN'],
  ])('of a kind with %o is refused', (change, message) => {
    const emitters = SPARKS.emitters.map((emitter) => ({ ...emitter, ...change }));
    expect(() => new EffectRing([{ ...SPARKS, emitters }])).toThrow(message);
  });
});
