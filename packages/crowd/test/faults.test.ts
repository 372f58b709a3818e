import { expect, it } from 'vitest';
import { MAX_THROWS_PER_TICK } from '../src/inbox.ts';
import { goTo, wakeAfter } from '../src/index.ts';
import { createField } from './field.ts';

const POPULATION = 1000;

function wakeAll(behaviours) {
  const field = createField({ behaviours });
  for (let count = 0; count < POPULATION; count++) {
    wakeAfter(field.crowd, field.spawn((count % 40) - 20, count / 40), 0);
  }
  return field;
}

it('lets an error out of the step while nobody listens', () => {
  const onWake = () => {
    throw new Error('broke');
  };
  expect(() => wakeAll([{ name: 'fragile', onWake }]).run(0.05)).toThrow('broke');
});

it("spreads a behaviour's errors over ticks, and loses no event of its own or of another's", () => {
  const [picky, sound] = [[], []];
  const { crowd, run } = wakeAll([
    { name: 'picky', onWake: (given, row) => (row % 2 ? goTo(given, row, NaN, 0, 1) : picky.push(row)) },
    { name: 'sound', onWake: (_crowd, row) => sound.push(row) },
  ]);
  const faults = [];
  crowd.faults.listener = (fault) => faults.push(fault);
  run(0.05);
  expect([faults.length, sound.length]).toEqual([MAX_THROWS_PER_TICK, POPULATION]);
  run(1);
  expect(picky).toEqual(sound.filter((row) => row % 2 === 0));
  expect(faults).toHaveLength(POPULATION / 2);
  expect(faults.filter(({ isFirst }) => isFirst)).toMatchObject([{ name: 'picky', hook: 'onWake' }]);
  expect(crowd.transforms.x.every(Number.isFinite)).toBe(true);
});

it('keeps only so many events for a behaviour that can never catch up', () => {
  const { crowd, run } = wakeAll([
    { name: 'broken', onWake: (given) => goTo(given, -1, 0, 0, 1) },
    { name: 'restless', onWake: (given, row) => wakeAfter(given, row, 0) },
  ]);
  let throws = 0;
  crowd.faults.listener = () => throws++;
  run(1);
  expect(throws).toBe(20 * MAX_THROWS_PER_TICK);
  expect(crowd.inboxes[0].waiting.size).toBeLessThanOrEqual(POPULATION * 16);
});
