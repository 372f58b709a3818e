import { expect, it, vi } from 'vitest';
import { startPlayground } from './playground.ts';

it('keeps real time within capacity, and sheds far detail and says so beyond it', async () => {
  let extraMs = 0;
  // The clock that a room reads runs on while its timers stand still, as in a slow tick.
  const rules = [{ name: 'slow', onTick: () => vi.setSystemTime(Date.now() + extraMs) }];
  const { arena, join, run, metrics } = await startPlayground({ rules, level: { size: 600 } });
  const { connection } = await join();
  const metric = async (name) => (await metrics())[name];
  const errors = () => [0, 280].map((x) => connection.boundAt(x, 0).position);

  extraMs = 20;
  const [startedAt, firstTick] = [Date.now(), arena.crowd.tick.index];
  await run(10);
  const simulatedMs = (arena.crowd.tick.index - firstTick) * 50;
  expect(Math.abs(simulatedMs / (Date.now() - startedAt) - 1)).toBeLessThan(0.01);
  expect(await metric('shed_level')).toBe(0);
  expect(await metric('time_lost_seconds_total')).toBe(0);
  const [near, far] = errors();

  extraMs = 80;
  await run(1.2);
  expect(await metric('shed_level')).toBeGreaterThan(0);
  expect(await metric('time_lost_seconds_total')).toBeGreaterThan(1);
  expect(errors()[0]).toBe(near);
  expect(errors()[1]).toBeGreaterThan(far);

  extraMs = 0;
  await run(35);
  expect(await metric('shed_level')).toBe(0);
  expect(errors()).toEqual([near, far]);
});
