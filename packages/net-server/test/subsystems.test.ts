import { expect, it } from 'vitest';
import { startRooms } from './rooms.ts';

it("logs a subsystem's error once by name, and disposes of each room's own as that closes", async () => {
  const disposed = [];
  class Weather {
    onTick = () => expect.fail('storm');
    dispose = (crowd) => disposed.push(crowd);
  }
  const { open, join, run, until, lines, faults } = await startRooms({
    prepare: (crowd) => crowd.subsystems.start(crowd, [Weather]),
  });
  const [room] = [await open(), await open()];
  await join(room);
  await run(0.5);
  expect(lines).toMatchObject([{ level: 'error', subsystem: 'Weather' }]);
  expect(faults.filter((kind) => kind === 'subsystem').length).toBeGreaterThan(5);
  await until(room.close());
  expect(disposed).toHaveLength(1);
  expect(disposed[0]).toBe(room.crowd);
});

it('gives every client what a subsystem publishes, and keeps the last good value through a fault', async () => {
  let score = { red: 0, leader: 'né "x"' };
  class Score {
    publish = () => score;
  }
  class Clock {
    publish = () => 'noon';
  }
  const { open, join, run, lines } = await startRooms({
    prepare: (crowd) => crowd.subsystems.start(crowd, [Score, Clock]),
  });
  const room = await open();
  const first = await join(room);
  await run(0.5);
  const before = first.published;
  expect(before).toEqual({ Score: score, Clock: 'noon' });
  await run(0.5);
  expect(first.published, 'with no news').toBe(before);

  score.red = 3;
  await run(0.5);
  const late = await join(room);
  await run(0.1);
  const good = { Score: { ...score }, Clock: 'noon' };
  expect([first.published, late.published]).toEqual([good, good]);
  expect(before.Score.red).toBe(0);

  for (score of ['x'.repeat(2000), { teams: new Map() }, Promise.resolve(1), 1n]) {
    await run(0.3);
    expect(first.published).toEqual(good);
  }
  expect(lines).toMatchObject([{ level: 'error', subsystem: 'Score' }]);
  expect(lines[0].err.message).toBe('publish may give 2000 characters of JSON, not 2002.');
});
