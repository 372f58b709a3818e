import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { paintPathMap } from '../src/ground/path-map.ts';

const coordinate = fc.integer({ min: -80, max: 80 }).map((quarters) => quarters / 4);
const anyPath = fc.record({
  surface: fc.constant('dirt'),
  points: fc.array(fc.tuple(coordinate, coordinate), { minLength: 3, maxLength: 7 }),
  width: fc.option(fc.integer({ min: 1, max: 12 }), { nil: undefined }),
});

/** Metres inside a path, worked out one point at a time. */
function depthIn({ points, width }, x, z) {
  const segments = points.map((to, index) => [points.at(index - 1), to]).slice(width ? 1 : 0);
  const apart = Math.min(
    ...segments.map(([[x0, z0], [x1, z1]]) => {
      const share = ((x - x0) * (x1 - x0) + (z - z0) * (z1 - z0)) / ((x1 - x0) ** 2 + (z1 - z0) ** 2) || 0;
      const along = Math.min(Math.max(share, 0), 1);
      return Math.hypot(x0 + (x1 - x0) * along - x, z0 + (z1 - z0) * along - z);
    }),
  );
  if (width) return width / 2 - apart;
  const crossed = segments.filter(
    ([[x0, z0], [x1, z1]]) => z0 > z !== z1 > z && x < x0 + ((z - z0) / (z1 - z0)) * (x1 - x0),
  );
  return crossed.length % 2 === 1 ? apart : -apart;
}

test('the map holds the distance to any lines and areas, even crossed or folded ones', async () => {
  const property = fc.property(fc.array(anyPath, { minLength: 1, maxLength: 2 }), (paths) => {
    const { side, extent, data } = paintPathMap(paths);
    let worst = 0;
    for (let texel = 0; texel < side * side; texel += 7) {
      const [x, z] = [texel % side, Math.floor(texel / side)].map(
        (line) => ((line + 0.5) / side - 0.5) * extent,
      );
      const depth = Math.max(...paths.map((path) => depthIn(path, x, z)));
      worst = Math.max(
        worst,
        Math.abs((data[texel * 4] / 255 - 0.5) * 2.6 - Math.min(Math.max(depth, -1.3), 1.3)),
      );
    }
    expect(worst).toBeLessThan(0.01);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});
