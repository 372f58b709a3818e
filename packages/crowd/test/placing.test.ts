import { createLevel, Random } from '@muster/shared';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { capacityOf, createCrowd, createSpotPicker, shareOut } from '../src/index.ts';

it('shares a count out whole, each share within one of its due', async () => {
  const weights = fc.array(fc.nat(1000), { minLength: 1 }).filter((all) => all.some(Boolean));
  const check = fc.property(fc.nat(200_000), weights, (total, all) => {
    const sumOf = (numbers) => numbers.reduce((sum, each) => sum + each);
    const shares = shareOut(total, all);
    expect(sumOf(shares)).toBe(total);
    expect(shares.every((share, at) => Math.abs(share - (total * all[at]) / sumOf(all)) <= 1)).toBe(true);
  });
  await fc.assert(check, { seed: 1 });
  for (const bad of [[], [0], [2, -1], [NaN]]) expect(() => shareOut(5, bad)).toThrow('Cannot share out 5');
});

it('picks spots that keep apart, in an area that is half full', () => {
  const crowd = createCrowd({ level: createLevel({ size: 40 }), assets: [], random: new Random(1) });
  const area = { x: 5, z: 0, radius: 10 };
  const spotIn = createSpotPicker(crowd);
  const spots = Array.from({ length: capacityOf([area], 0.25) / 2 }, () => spotIn(area));
  const gaps = spots.flatMap((a, at) => spots.slice(0, at).map((b) => Math.hypot(a.x - b.x, a.z - b.z)));
  expect(spots).toHaveLength(70);
  expect(Math.min(...gaps)).toBeGreaterThan(0.5);
  expect(spots.every(({ x, z }) => Math.hypot(x - 5, z) <= 10)).toBe(true);
});
