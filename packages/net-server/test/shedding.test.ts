import { TIERS } from '@muster/shared';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Shedder } from '../src/room/shedder.ts';
import { MAX_SHED_LEVEL } from '../src/stream/shedding.ts';
import { createServer } from './server.ts';

function createWalkers(seed) {
  const server = createServer({ seed });
  const speed = () => server.random.between(-1.5, 1.5);
  for (let count = 0; count < 600; count++) server.spawn(undefined, { vx: speed(), vz: speed() });
  return server;
}

function stepAt(server, shedLevel, ticks) {
  server.encoder.shedLevel = shedLevel;
  for (let tick = 0; tick < ticks; tick++) server.step();
}

describe('a stream that sheds', () => {
  it.each([Infinity, 128_000])(
    'gives up far detail first, and brings it back, on a budget of %d',
    (budget) => {
      const server = createWalkers(1);
      const { replica } = server.join({ x: -200, z: 0 }, { budget });
      const errorsAt = (level) => {
        stepAt(server, level, 10);
        return [5, 45, 130, 300].map((distance) => replica.boundAt(distance - 200, 0).position);
      };
      const [finest, , , , roughest] = TIERS.map(({ bound }) => bound.position);
      const usual = errorsAt(0);
      expect(usual).toEqual([finest, finest, 0.2, 0.6]);
      expect(errorsAt(1)).toEqual([finest, finest, 0.2, roughest]);
      expect(errorsAt(2)).toEqual([finest, finest, roughest, roughest]);
      expect(errorsAt(MAX_SHED_LEVEL)[0]).toBe(finest);
      expect(errorsAt(0)).toEqual(usual);
    },
  );

  it('keeps the bounds that it states, however the level changes', async () => {
    const spell = fc.tuple(fc.integer({ min: 0, max: MAX_SHED_LEVEL }), fc.integer({ min: 1, max: 12 }));
    await fc.assert(
      fc.property(fc.nat(), fc.array(spell, { minLength: 3, maxLength: 8 }), (seed, spells) => {
        const server = createWalkers(seed);
        const clients = [
          server.join({ x: 0, z: 0 }),
          server.join({ x: 120, z: -40 }, { viewRadius: 100, budget: 128_000 }),
        ];
        for (const [level, ticks] of spells) {
          stepAt(server, level, ticks);
          for (const client of clients) expect(client.mismatches()).toEqual([]);
        }
      }),
      { seed: 8, numRuns: 10 },
    );
  });
});

describe('the level of shedding', () => {
  /** Returns the level after each second. */
  function run(shedder, seconds, costAt) {
    return Array.from({ length: seconds }, () => {
      for (let tick = 0; tick < 20; tick++) shedder.noteTick(costAt(shedder.level), 0);
      return shedder.level;
    });
  }

  it('stays at none through a stall, or near capacity', () => {
    const shedder = new Shedder();
    shedder.noteTick(3, 2.8);
    expect(Math.max(...run(shedder, 60, () => 0.044))).toBe(0);
  });

  it('rises no further than it must, and falls once the load has gone', () => {
    const shedder = new Shedder();
    expect(run(shedder, 60, (level) => [0.07, 0.055, 0.04, 0.03][level]).at(-1)).toBe(2);
    expect(run(shedder, 20, () => 0.01).at(-1)).toBe(0);
  });

  it('tries the level below ever more seldom, when that is always too dear', () => {
    const levels = run(new Shedder(), 600, (level) => (level === 0 ? 0.06 : 0.03));
    const tries = levels.filter((level, second) => level < levels[second - 1]).length;
    expect(tries).toBeGreaterThan(2);
    expect(tries).toBeLessThan(8);
  });
});
