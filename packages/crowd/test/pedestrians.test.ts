import { describe, expect, it } from 'vitest';
import { findNearest } from '../src/index.ts';
import { corner, corridorFlow, counterflow, empty, loneWalker, room, rowsOf } from './pedestrians.ts';

/** Counts, each tick, what would look wrong in a queue. */
function watchQueue({ crowd }) {
  const { yaw } = crowd.transforms;
  const { vx, vz } = crowd.motions;
  const [lastYaw, swing, lastVx, lastVz] = [yaw, 0, 0, 0].map((from) =>
    Float32Array.from(yaw, (_, row) => from[row] ?? 0),
  );
  const counts = { seconds: 0, swings: 0, reversals: 0, overlapping: 0 };
  function look() {
    for (let row = 0; row < crowd.world.rowCount; row++) {
      if (crowd.world.masks[row] === 0) continue;
      counts.seconds += 0.05;
      const turn = Math.sin(yaw[row] - lastYaw[row]);
      if (turn * swing[row] < 0) {
        if (Math.abs(swing[row]) > 0.1) counts.swings++;
        swing[row] = 0;
      }
      swing[row] += turn;
      if (vx[row] * lastVx[row] + vz[row] * lastVz[row] < -0.01) counts.reversals++;
      if (crowd.age % 20 === 0 && findNearest(crowd, row, 0.4) !== -1) counts.overlapping++;
      lastYaw[row] = yaw[row];
      lastVx[row] = vx[row];
      lastVz[row] = vz[row];
    }
  }
  return { look, perSecond: (name) => counts[name] / counts.seconds };
}

describe('the RiMEA guideline', () => {
  // The longest comes first, since V8 compiles its quickest loops for a process's first crowd.
  it('test 9: 1,000 leave a room by two doors in 1.6 to 2.4 times what four take, with no vibrating', () => {
    const isOut = (_, z) => Math.abs(z) > 10.2;
    const byTwo = empty(room(2, 1), 700, isOut);
    const field = room(4, 1);
    const queue = watchQueue(field);
    const byFour = empty(field, 300, isOut, queue.look);
    expect(byFour).toBeLessThan(300);
    expect(byTwo / byFour).toBeGreaterThan(1.6);
    expect(byTwo / byFour).toBeLessThan(2.4);
    expect(queue.perSecond('swings')).toBeLessThan(0.2);
    expect(queue.perSecond('reversals')).toBeLessThan(0.01);
    expect(queue.perSecond('overlapping')).toBeLessThan(0.01);
  });

  it('test 1: one walker at 1.33 m/s covers a 40 m corridor in 26 to 34 s', () => {
    const seconds = empty(loneWalker(), 60, (x) => x >= 20);
    expect(seconds).toBeGreaterThan(26);
    expect(seconds).toBeLessThan(34);
  });

  it.each([1, 2, 3])('test 6: 20 round a corner, and none crosses a wall (seed %s)', (seed) => {
    const field = corner(seed);
    const { x, z } = field.crowd.transforms;
    const reach = 0.24;
    const isInCorridor = (row) =>
      x[row] < 2 - reach &&
      z[row] > -2 + reach &&
      Math.hypot(Math.max(0, x[row]), Math.max(0, -z[row])) > reach;
    const check = () => expect(rowsOf(field.crowd).filter((row) => !isInCorridor(row))).toEqual([]);
    expect(empty(field, 40, (_, z) => z > 9.5, check)).toBeLessThan(40);
  });

  it.each([
    [1, 1.06],
    [2, 0.61],
    [3, 0.33],
  ])(
    "test 4: at %s people a square metre, a corridor's speed is within 0.25 m/s of %s",
    (density, weidmann) => {
      for (const width of [4, 10]) {
        const measured = corridorFlow(density, width, 1);
        expect(Math.abs(measured.density - density)).toBeLessThan(0.1);
        expect(Math.abs(measured.speed - weidmann)).toBeLessThan(0.25);
      }
    },
  );

  it.each([
    [2, 20, 50],
    [2, 35, 120],
    [4, 100, 200],
  ])('two streams pass in a corridor %s m wide, %s each way, within %s s', (width, each, limit) => {
    for (const seed of [1, 2, 3]) {
      const isThrough = (x, _, row) => (row % 2 === 0 ? x : -x) > 20;
      expect(empty(counterflow(width, each, seed), limit, isThrough)).toBeLessThan(limit);
    }
  });
});
