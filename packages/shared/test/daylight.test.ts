import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  createDayClock,
  daylightAt,
  directionToSun,
  formatTimeOfDay,
  InputError,
  LOWEST_LIGHT,
  timeOfDayAt,
} from '../src/index.ts';

const SECOND = 1 / 3600;
/** Any time, and as often one near dawn, dusk or midnight. */
const anyHour = fc
  .oneof(
    ...[
      [0, 24],
      [5.6, 5.9],
      [18.1, 18.4],
      [23.99, 24],
    ].map(([from, to]) => fc.integer({ min: Math.round(from * 3600), max: Math.round(to * 3600) })),
  )
  .map((seconds) => seconds * SECOND);

const channelsOf = (color, intensity) =>
  [16, 8, 0].map((shift) => (((color >> shift) & 255) / 255) * intensity);
const towards = ({ yaw, pitch }) => [
  Math.sin(yaw) * Math.cos(pitch),
  -Math.sin(pitch),
  Math.cos(yaw) * Math.cos(pitch),
];

/** The light that comes along each axis, in each channel, and the ambient light. */
function lightAt(hours) {
  const light = daylightAt(hours);
  const direct = channelsOf(light.color, light.intensity);
  return [
    ...towards(light).flatMap((part) => direct.map((channel) => part * channel)),
    ...channelsOf(light.ambientColor, light.ambientIntensity),
  ];
}

describe('daylight', () => {
  it('never jumps, even as the moon takes over', async () => {
    const property = fc.property(anyHour, (hours) => {
      const next = lightAt((hours + 5 * SECOND) % 24);
      expect(Math.max(...lightAt(hours).map((value, index) => Math.abs(value - next[index])))).toBeLessThan(
        0.02,
      );
    });
    await fc.assert(property, { seed: 1, numRuns: 3000 });
  });

  it('comes from the sun or the moon opposite, but never from under 8°, and is never dark', async () => {
    const property = fc.property(anyHour, (hours) => {
      const light = daylightAt(hours);
      const { x, y, z } = directionToSun(hours, {});
      expect(-light.pitch).toBeGreaterThanOrEqual(LOWEST_LIGHT);
      expect(light.ambientIntensity).toBeGreaterThan(0.15);
      if (Math.abs(y) < 0.25) return;
      expect(towards(light)).toEqual([x, y, z].map((part) => expect.closeTo(part * Math.sign(y), 6)));
    });
    await fc.assert(property, { seed: 2, numRuns: 500 });
  });

  it('is white at noon, orange at sunset, and dim and blue at midnight', () => {
    const [noon, sunset, midnight] = [12, 17.8, 0].map((hours) => {
      const { color, intensity } = daylightAt(hours);
      return channelsOf(color, intensity);
    });
    expect(noon[2] / noon[0]).toBeGreaterThan(0.85);
    expect(sunset[2] / sunset[0]).toBeLessThan(0.4);
    expect(midnight[2]).toBeGreaterThan(midnight[0]);
    expect(midnight[1]).toBeLessThan(noon[1] / 3);
  });
});

describe('a day clock', () => {
  it('goes round in its length, or stands still', () => {
    const clock = createDayClock({ timeOfDay: 18, dayLength: 4 });
    expect([-200, 0, 60, 250].map((time) => formatTimeOfDay(timeOfDayAt(clock, time)))).toEqual([
      '22:00',
      '18:00',
      '00:00',
      '19:00',
    ]);
    expect(timeOfDayAt({ ...clock, anchor: 100 }, 110)).toBeCloseTo(19);
    expect(timeOfDayAt(createDayClock({ timeOfDay: 9.5, dayLength: 0 }), 1e6)).toBe(9.5);
  });

  it.each([
    { timeOfDay: 25 },
    { timeOfDay: NaN },
    { dayLength: -1 },
    { dayLength: 0.001 },
    { dayLength: Infinity },
  ])('refuses %o', (options) => expect(() => createDayClock(options)).toThrow(InputError));
});
