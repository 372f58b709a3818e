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
