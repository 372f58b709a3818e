import { createLook, lookOf, ModelRenderer, rowOf, Transform, Variety } from '@muster/shared';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createServer, Mood } from './server.ts';

const ORIGIN = { x: 0, z: 0 };

function lookIn(world, entity) {
  const [{ scaleX, scaleY }, { tint, shade }] = [world.columns(Transform), world.columns(ModelRenderer)];
  const row = rowOf(entity);
  return { scaleX: scaleX[row], scaleY: scaleY[row], tint: tint[row], shade: shade[row] };
}

const shownBy = (client, entity) => lookIn(client.replica.world, client.localOf(entity));

function expectedLook({ world }, entity, variety) {
  const look = lookOf(entity, lookIn(world, entity), variety);
  return { ...look, scaleX: Math.fround(look.scaleX), scaleY: Math.fround(look.scaleY) };
}

function hueOf(color) {
  const [red, green, blue] = [16, 8, 0].map((shift) => (color >> shift) & 0xff);
  return Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
}

describe('a look', () => {
  it("is the same for every client and after a return to view, and follows the game's changes", () => {
    const server = createServer();
    const { world } = server;
    const [staying, leaving] = [server.join(ORIGIN), server.join(ORIGIN, { viewRadius: 40 })];
    const crowd = Array.from({ length: 20 }, () => server.spawn(ORIGIN));
    const expectLooks = (variety) => {
      for (const client of [staying, leaving]) {
        const wanted = crowd.map((entity) =>
          variety ? expectedLook(server, entity, variety) : lookIn(world, entity),
        );
        expect(crowd.map((entity) => shownBy(client, entity))).toEqual(wanted);
      }
    };
    const change = (action) => server.step(() => crowd.forEach(action));

    change((entity) => world.add(entity, Variety));
    expectLooks({});
    expect(new Set(crowd.map((entity) => shownBy(staying, entity).shade)).size).toBeGreaterThan(15);
    for (const x of [200, 0]) {
      leaving.viewer.wantedView = { x, z: 0 };
      change((entity) => world.add(entity, Mood, { debt: x }));
      expect(crowd.some(leaving.holds)).toBe(x === 0);
    }
    expectLooks({});
    change((entity) => world.set(entity, Transform, { scaleY: 2 }));
    change((entity) => world.set(entity, ModelRenderer, { tint: 0x20c040 }));
    expectLooks({});
    change((entity) => world.set(entity, Variety, { height: 30, shade: 0 }));
    expectLooks({ height: 30, shade: 0 });
    change((entity) => world.remove(entity, Variety));
    expectLooks(false);
  });

  it('costs about a bit a character on joining', () => {
    const [plain, varied] = [false, true].map((isVaried) => {
      const server = createServer();
      while (server.living.length < 4000) server.spawn();
      if (isVaried) for (const entity of server.living) server.world.add(entity, Variety);
      const { packets } = server.join(ORIGIN);
      server.step();
      return packets[0].length * 8;
    });
    expect((varied - plain) / 4000).toBeLessThan(1.1);
  });

  it("keeps a team's hue, and is the plain one with no variety", async () => {
    const tint = fc.constantFrom(0xd9392f, 0x2f6fe0, 0xf2b52c, 0x00ff00, 0x402060);
    const check = (seed, tint) => {
      const plain = { ...createLook(), tint };
      expect(Math.abs(hueOf(lookOf(seed, plain).tint) - hueOf(tint))).toBeLessThan(0.04);
      expect(lookOf(seed, plain, { height: 0, build: 0, tint: 0, shade: 0 })).toEqual(plain);
    };
    await fc.assert(fc.property(fc.nat(), tint, check), { seed: 1 });
  });

  it('spreads heights evenly over 8% either way', () => {
    const heights = Array.from({ length: 1001 }, (_, seed) => lookOf(seed, createLook()).scaleY).sort(
      (a, b) => a - b,
    );
    for (const quarter of [0, 1, 2, 3, 4])
      expect(Math.abs(heights[quarter * 250] - (0.92 + quarter * 0.04))).toBeLessThan(0.008);
  });
});
