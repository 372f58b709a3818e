import { expect, it } from 'vitest';
import { createLevel, InputError, packLevel, unpackLevel } from '../src/index.ts';

const ROAD = {
  surface: 'dirt',
  points: [
    [-90, 0],
    [90, 0.3],
  ],
  width: 4,
};
const YARD = {
  surface: 'cobbles',
  points: [
    [-99, -99],
    [99, -99],
    [0, 99],
  ],
  cover: 0.5,
};

it('packs paths with their level', () => {
  expect(unpackLevel(packLevel(createLevel({ size: 50, paths: [ROAD, YARD] }))).paths).toEqual([ROAD, YARD]);
});

it.each([
  ['Path 1 has the surface "lava\\u000a"', [ROAD, { ...ROAD, surface: 'lava\n' }]],
  ['m wide, not 0', [{ ...ROAD, width: 0 }]],
  ['cover over 0 and up to 1, not 2', [{ ...ROAD, cover: 2 }]],
  ['needs a width, or 3 points', [{ ...ROAD, width: undefined }]],
  ['needs a point', [{ ...ROAD, points: [] }]],
  [
    'its point 1 to be',
    [
      {
        ...ROAD,
        points: [
          [0, 0],
          [NaN, 0],
        ],
      },
    ],
  ],
  ['to be an [x, z]', [{ ...ROAD, points: [{ x: 0, z: 0 }] }]],
  ['within 4000 m', [{ ...ROAD, points: [[0, 5000]] }]],
  ['100,002 points', Array(50_001).fill(ROAD)],
  ['cross their ground 451 times', Array(500).fill({ ...ROAD, width: 0.1 })],
  ['cover their ground 20 times', Array(20).fill(YARD)],
])('refuses paths with "%s"', (cause, paths) => {
  const create = () => createLevel({ size: 50, paths });
  expect(create).toThrow(InputError);
  expect(create).toThrow(cause);
});
