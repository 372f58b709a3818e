import { BitWriter, Random, World, writePacketHeader } from '@muster/shared';
import { describe, expect, it } from 'vitest';
import { Replica } from '../src/replica.ts';
import { Timeline } from '../src/timeline.ts';

const FRAME = 1 / 60;
/** The local clock has an origin of its own. */
const LOCAL_ORIGIN = 5000;

function packetOf(tick) {
  const writer = new BitWriter();
  writePacketHeader(writer, tick);
  // No releases, and five empty lists.
  writer.bits(0b100000, 6);
  return writer.finish();
}

/** Plays ten seconds at 60 fps, with packets that arrive in order, each at `arrivalOf` its time. */
function play(arrivalOf) {
  const replica = new Replica(new World(), 100, []);
  const timeline = new Timeline(replica);
  const ticks = Array.from({ length: 220 }, (_, index) => ({ index, time: index / 20 }));
  const pending = ticks.map((tick) => ({ tick, arrival: arrivalOf(tick.time) }));
  const frames = [];
  let [newest, latestArrival] = [0, 0];
  for (let now = 0; now < 10; now += FRAME) {
    while (pending[0].arrival <= now) {
      const { tick, arrival } = pending.shift();
      latestArrival = Math.max(latestArrival, arrival);
      timeline.receive(packetOf(tick), LOCAL_ORIGIN + latestArrival);
      newest = tick.time;
    }
    const time = timeline.advance(LOCAL_ORIGIN + now);
    frames.push({ now, time, newest, applied: replica.tick.time, step: time - (frames.at(-1)?.time ?? 0) });
  }
  return frames;
}

describe('Timeline', () => {
  it('runs steadily under jitter, applies nothing early, and seldom lacks a packet', () => {
    const random = new Random(1);
    const frames = play((time) => time + 0.15 + random.between(0, 0.08)).filter(({ now }) => now > 3);
    for (const { step, time, applied, newest } of frames) {
      expect(Math.abs(step / FRAME - 1)).toBeLessThan(0.051);
      expect(applied).toBeLessThanOrEqual(time);
      expect(newest - time).toBeLessThan(0.15);
    }
    const starved = frames.filter(({ time, applied }) => time - applied > 0.0501);
    expect(starved.length / frames.length).toBeLessThan(0.03);
  });

  it('adds no delay on a steady link', () => {
    const { now, time } = play((time) => time + 0.02).at(-1);
    expect(now - time).toBeCloseTo(0.02, 3);
  });

  it('holds the picture through a stall, never runs backwards, and catches up', () => {
    const frames = play((time) => (time > 4 && time < 5 ? 5 : time));
    expect(frames.find(({ now }) => now > 4.9).time).toBeCloseTo(4.1, 3);
    expect(frames.filter(({ step }) => step < 0)).toEqual([]);
    expect(frames.at(-1).now - frames.at(-1).time).toBeLessThan(0.02);
  });

  it('keeps applying packets in a tab that draws no frames', () => {
    const replica = new Replica(new World(), 100, []);
    const timeline = new Timeline(replica);
    for (let index = 0; index <= 1000; index++)
      timeline.receive(packetOf({ index, time: index / 20 }), index / 20);
    expect(replica.tick.index).toBe(960);
  });
});
