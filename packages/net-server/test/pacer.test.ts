import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { SURE_STEPS } from '../src/players/catch-up.ts';
import { Pacer } from '../src/players/pacer.ts';

/** Feeds a pacer the inputs that arrive before each tick. */
function pace(arrivals, most = Infinity) {
  const pacer = new Pacer(0);
  let waiting = 0;
  return arrivals.map((arrived, tick) => {
    pacer.plan((tick + 1) / 20, (waiting += arrived));
    const { dropped, taken, idle } = pacer.limit(most);
    waiting -= dropped + taken;
    return { dropped, taken, idle, waiting };
  });
}

const arrivals = fc.array(fc.oneof(fc.nat(4), fc.nat(60), fc.constant(0)), { maxLength: 200, size: 'max' });

it('never gives more steps than there was time for', async () => {
  await fc.assert(
    fc.property(arrivals, (counts) => {
      let steps = 0;
      for (const [tick, { taken, idle, waiting }] of pace(counts).entries()) {
        expect((steps += taken + idle)).toBeLessThanOrEqual((tick + 1) * 2);
        expect(Math.min(taken, waiting)).toBeGreaterThanOrEqual(0);
      }
    }),
    { seed: 1 },
  );
});

it('leaves no input waiting once they come evenly, whatever went before', async () => {
  await fc.assert(
    fc.property(arrivals, (counts) => {
      const paces = pace([...counts, ...Array(42).fill(2)]);
      expect(paces.at(-1)).toEqual({ dropped: 0, taken: 2, idle: 0, waiting: 0 });
    }),
    { seed: 2 },
  );
});

it('only puts off the steps past a limit: it gives, drops and idles the same in all', async () => {
  await fc.assert(
    fc.property(arrivals, fc.integer({ min: SURE_STEPS, max: 12 }), (counts, most) => {
      const evenEnd = [...counts, ...Array(12).fill(2)];
      const [free, limited] = [pace(evenEnd), pace(evenEnd, most)];
      const sum = (paces) => paces.reduce((total, { taken }) => total + taken, 0);
      const rest = ({ dropped, idle }) => [dropped, idle];
      expect(Math.max(...limited.map(({ taken }) => taken))).toBeLessThanOrEqual(most);
      expect([sum(limited), limited.map(rest)]).toEqual([sum(free), free.map(rest)]);
    }),
    { seed: 3 },
  );
});

it('loses no input to a stall of up to half a second, whenever it falls', () => {
  for (let start = 40; start < 60; start++) {
    const paces = pace([...Array(start).fill(2), ...Array(10).fill(0), 22, 2]);
    expect(paces.filter(({ dropped, idle, waiting }) => dropped + idle + waiting > 0)).toEqual([]);
  }
});
