import { Random } from '@muster/shared';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createFindings } from '../src/loadtest/bots/findings.ts';
import { ServerClock } from '../src/loadtest/bots/server-clock.ts';
import { describeSearch, findLimit } from '../src/loadtest/find-limit.ts';
import { describeMachine } from '../src/loadtest/machine.ts';
import { Recording } from '../src/loadtest/recording.ts';
import { reportRun } from '../src/loadtest/report/page.ts';
import { describeBottleneck } from '../src/loadtest/rows.ts';
import { Series } from '../src/loadtest/series.ts';
import { Strain } from '../src/loadtest/strain.ts';
import { flagOf, judge, THRESHOLDS } from '../src/loadtest/thresholds.ts';
import { TickTally } from '../src/loadtest/tick-tally.ts';
import { growthPerMinute } from '../src/loadtest/trend.ts';

const range = (count) => Array.from({ length: count }, (_, index) => index);
const tick = (room, index, milliseconds, at = index * 50) => ({
  room,
  index,
  at,
  milliseconds,
  shedLevel: 0,
});

/** Of a run that saw nothing. */
function blankFigures() {
  const recording = new Recording();
  recording.steady.from = recording.steady.to = recording.startedAt;
  return recording.summarise({ clients: 1, joined: 1, players: 0, playing: 0, cutShort: null }, 1, true);
}

describe("a load test's ticks", () => {
  it('counts each of the steady phase once, by room, and judges the slowest room', () => {
    const tally = new TickTally({ from: 1000, to: 11_000 });
    for (const _worker of range(3)) {
      for (const index of range(300)) {
        tally.add(tick('quick', index, index < 20 ? 999 : 1));
        tally.add(tick('slow', index, index % 70 === 0 ? 80 : 2));
      }
    }
    const figures = tally.summarise();
    expect(figures).toMatchObject({ tickMs: { count: 400, missed: 0, p99: 2 }, speed: 1 });
    expect(figures.rooms.map(({ tickMs }) => Math.round(tickMs.max))).toEqual([1, 80]);
    expect(THRESHOLDS.maxTickP99.read(figures)).toBeCloseTo(80, 0);
  });

  it('shows a standstill at the end in the speed, and gives no p99 when many went unseen', () => {
    const tally = new TickTally({ from: 0, to: 10_000 });
    for (const index of range(100)) if (index < 40 || index >= 50) tally.add(tick('main', index, 1));
    tally.add(tick('main', 100, 1, 10_000));
    const figures = tally.summarise();
    expect(figures).toMatchObject({ speed: 0.5, tickMs: { count: 90, missed: 10 } });
    expect(THRESHOLDS.maxTickP99.read(figures)).toBeNull();
  });

  it("relates a server's clock to the bots' within the error that it states", async () => {
    const legs = fc.array(fc.tuple(fc.nat(300), fc.nat(300)), { minLength: 1 });
    const property = fc.property(fc.integer(), legs, (offset, exchanges) => {
      const clock = new ServerClock();
      for (const [turn, [up, down]] of exchanges.entries()) {
        const askedAt = turn * 1000;
        clock.note(askedAt, askedAt + up + offset, askedAt + up + down);
      }
      expect(Math.abs(clock.offset - offset)).toBeLessThanOrEqual(clock.error + 1e-3);
      expect(clock.error).toBeLessThan(Math.min(...exchanges.map(([up, down]) => up + down)) / 2 + 2);
    });
    await fc.assert(property, { seed: 8 });
  });
});

describe("a load test's memory trend", () => {
  it.each([0, 1.5])('reads %s MB a minute through a warm-up, a sawtooth and a spike', (leak) => {
    const random = new Random(3);
    const readings = range(1200).map((seconds) => {
      const spike = seconds > 800 && seconds < 930 ? 200 : 0;
      const garbage = (seconds % 37) * 2 + random.next();
      return { seconds, value: Math.min(seconds, 200) + garbage + spike + (leak * seconds) / 60 };
    });
    expect(Math.abs(growthPerMinute(readings) - leak)).toBeLessThan(0.2);
    expect(growthPerMinute(readings.slice(0, 20))).toBeNull();
  });

  it("keeps a long run's peaks and floors in a few hundred points", () => {
    const series = new Series();
    for (const seconds of range(5000))
      series.add({ seconds, tickMaxMs: seconds === 77 ? 90 : 1, heapMB: 50 + (seconds % 4) });
    const { points } = series;
    expect(points.length).toBeLessThanOrEqual(600);
    expect(points.at(-1).seconds).toBeGreaterThan(4980);
    expect(Math.max(...points.map(({ tickMaxMs }) => tickMaxMs))).toBe(90);
    expect(new Set(points.map(({ heapMB }) => heapMB))).toEqual(new Set([50]));
  });
});

describe("a load test's verdict", () => {
  it('passes no threshold whose figure was not measured', () => {
    const names = Object.keys(THRESHOLDS);
    const limits = Object.fromEntries(names.map((name) => [name, name.startsWith('min') ? 0 : 1e9]));
    const met = judge(blankFigures(), limits).thresholds.filter(({ passed }) => passed);
    expect(met.map(({ option }) => option)).toEqual(['maxReconnections', 'maxDropped'].map(flagOf));
  });

  it.each([
    [{}, undefined],
    [{ players: 2, playing: 1 }, 'Only 1 of 2 players'],
    [{ reconnections: 1 }, 'over --max-reconnections 0'],
    [{ unansweredChecks: 1 }, '1 check got no answer'],
    [{ stalls: { failed: 1 } }, '1 stall left a bot wrong'],
    [{ churn: { refused: 2 } }, '2 newcomers got no seat'],
    [{ shedding: { maxLevel: 2 } }, 'over --max-shed-level 1'],
    [
      {
        server: {
          heapMB: { growthPerMinute: 0 },
          externalMB: { growthPerMinute: 3 },
          residentMB: { growthPerMinute: 0 },
        },
      },
      '3 MB/min, over',
    ],
  ])('judges %j', (change, words) => {
    const flat = { growthPerMinute: 0 };
    const server = { heapMB: flat, externalMB: flat, residentMB: flat };
    const sound = { ...blankFigures(), checks: 1, shedding: { maxLevel: 0 }, server };
    const { failures } = judge({ ...sound, ...change }, { maxShedLevel: 1, maxMemoryGrowth: 1 });
    expect(failures).toEqual(words ? [expect.stringContaining(words)] : []);
  });

  it.each([
    [{}, 0.5, undefined],
    [{ cpuSeconds: 0.97 }, 0.5, '97% of a core'],
    [{ lateMs: [...Array(160).fill(0), 200] }, 0.5, 'event loop ran'],
    [{}, 0.99, '99% busy'],
  ])('says when the bots were the bottleneck: %#', (change, machineBusy, words) => {
    const strain = new Strain();
    const easy = { ...createFindings(), lateMs: [1], seconds: 1, cpuSeconds: 0.3, residentBytes: 1 };
    strain.add([easy, { ...easy, ...change }], machineBusy);
    expect(describeBottleneck({ bots: strain.summarise(2) })).toEqual(
      words && expect.stringContaining(words),
    );
  });

  it("keeps others' text as text in the report", () => {
    const text = '"><script>alert(1)</script>\u202e';
    const figures = { ...blankFigures(), problems: [text], cutShort: text };
    const context = { startedAt: '2030-01-01T00:00', settings: { url: text }, machine: describeMachine() };
    const page = reportRun({ ...figures, ...judge(figures, {}) }, [], context);
    expect(page).not.toMatch(/<script|\u202e/);
    expect(page.match(/&quot;&gt;&lt;script&gt;/g)).toHaveLength(4);
  });
});

describe('the search for a limit', () => {
  const server =
    (capacity, wereBottleneck = false) =>
    async (clients) => ({
      clients,
      passed: clients <= capacity,
      failures: clients <= capacity ? [] : ['Too slow.'],
      cutShort: null,
      bots: { wereBottleneck, reasons: ['tired'] },
    });

  it('ends within its precision, from any start', async () => {
    const cases = [fc.nat(3000), fc.integer({ min: 1, max: 2000 }), fc.integer({ min: 1, max: 100 })];
    const property = fc.asyncProperty(...cases, async (capacity, clients, precision) => {
      const { limit, isLowerBound, trials } = await findLimit(
        { clients, precision, upTo: 2000 },
        server(capacity),
      );
      const reachable = Math.min(capacity, 2000);
      expect(limit).toBeLessThanOrEqual(reachable);
      expect(limit * (1 + precision / 100)).toBeGreaterThanOrEqual(reachable);
      expect(isLowerBound).toBe(capacity >= 2000);
      expect(trials.length).toBeLessThan(22);
    });
    await fc.assert(property, { seed: 8 });
  });

  it('calls a limit that the bots set a lower bound', async () => {
    const found = await findLimit({ clients: 10, precision: 10, upTo: 999 }, server(40, true));
    expect(describeSearch(found).join(' ')).toMatch(/at least 40 clients.*Too slow.*tired.*lower bound/);
  });
});
