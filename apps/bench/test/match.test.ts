import { createMatch, createMotionDatabase, matchMotion } from '@muster/character';
import { placeNodes } from '@muster/shared';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bakeKnight, benchMatch } from '../src/match/bench.ts';
import { matchByBruteForce } from '../src/match/brute-force.ts';

const knight = await bakeKnight();
const { clips, roles, skeleton } = knight;
const database = createMotionDatabase(knight);
const named = (...names) => names.map((name) => clips.findIndex((clip) => clip.name === name));
const ACTIONS = ['Hurdle', 'Vault', 'Mantle'];

function running(phase, ledgeDistance) {
  const velocity = { x: 0, z: clips[roles.run].groundSpeed };
  return { clip: roles.run, phase, rate: 1, velocity, wanted: velocity, ledgeDistance };
}

/** Read from the skeleton, and not from the features: the left foot's place less the right's. */
function strideAt(clip, phase) {
  const places = placeNodes(
    knight,
    clips[clip].firstFrame + Math.round(phase * (clips[clip].frameCount - 1)),
  );
  const [left, right] = ['LeftFoot', 'RightFoot'].map(
    (foot) => skeleton.nodes.findIndex(({ name }) => name === foot) * 3,
  );
  return { up: places[left + 1] - places[right + 1], ahead: places[left + 2] - places[right + 2] };
}

describe("matching the knight's clips", () => {
  test('agrees with brute force', async () => {
    const within = (min, max) => fc.double({ min, max, noNaN: true });
    const vector = fc.record({ x: within(-3, 3), z: within(-2, 9) });
    const marked = [...clips.keys()].filter((clip) => clips[clip].traversal);
    const queries = fc.record({
      clip: fc.nat(clips.length - 1),
      phase: within(0, 1),
      rate: within(0, 2),
      velocity: vector,
      wanted: vector,
      ledgeDistance: fc.oneof(within(0, 4), fc.constant(NaN)),
    });
    await fc.assert(
      fc.property(queries, fc.shuffledSubarray(marked, { minLength: 1 }), (query, some) => {
        const candidates = Number.isNaN(query.ledgeDistance) ? [roles.walk, roles.sprint, ...some] : some;
        const { clip, time, cost, costs } = matchMotion(database, candidates, query, createMatch());
        const slow = matchByBruteForce(database, candidates, query);
        expect({ clip, time, cost }).toEqual({ ...slow, time: expect.closeTo(slow.time, 2) });
        expect(costs).toEqual(candidates.map((one) => matchByBruteForce(database, [one], query).cost));
      }),
      { seed: 7, numRuns: 300 },
    );
  });

  test.each(ACTIONS)('enters a running %s later for a nearer ledge', (action) => {
    const candidates = named(`${action}_Run_L`, `${action}_Run_R`);
    for (let phase = 0; phase < 1; phase += 0.1) {
      const times = [3.4, 2.2, 0.9].map(
        (distance) => matchMotion(database, candidates, running(phase, distance), createMatch()).time,
      );
      expect(times[1]).toBeGreaterThan(times[0]);
      expect(times[2]).toBeGreaterThan(times[1]);
    }
  });

  test.each(ACTIONS)('takes the lead of a %s that has the same foot planted', (action) => {
    const candidates = named(`${action}_Run_L`, `${action}_Run_R`);
    const phases = Array.from({ length: 20 }, (_, at) => at / 20);
    const leftDown = phases.reduce((best, phase) =>
      strideAt(roles.run, phase).up < strideAt(roles.run, best).up ? phase : best,
    );
    for (const distance of [3, 2.4, 1.8, 1.2]) {
      const [left, right] = [leftDown, (leftDown + 0.5) % 1].map((phase) =>
        matchMotion(database, candidates, running(phase, distance), createMatch()),
      );
      expect(left.clip).not.toBe(right.clip);
      expect(strideAt(left.clip, left.time / clips[left.clip].duration).up).toBeLessThan(-0.05);
      expect(strideAt(right.clip, right.time / clips[right.clip].duration).up).toBeGreaterThan(0.05);
    }
  });

  test.each(ACTIONS)('leaves a running %s with the same foot ahead', (action) => {
    for (const clip of named(`${action}_Run_L`, `${action}_Run_R`)) {
      const { time } = matchMotion(database, [roles.run], { ...running(1, NaN), clip }, createMatch());
      const gap = strideAt(roles.run, time / clips[roles.run].duration).ahead - strideAt(clip, 1).ahead;
      expect(Math.abs(gap)).toBeLessThan(0.25);
    }
  });
});

test('the benchmark times both searches, which agree', async () => {
  const rows = await benchMatch({ queries: 30 });
  expect(rows.map(({ name }) => name)).toEqual(
    Array.from({ length: 3 }, () => ['muster', 'brute force']).flat(),
  );
  for (const row of rows) expect(row).toMatchObject({ mismatches: 0, ms: expect.any(Number) });
});
