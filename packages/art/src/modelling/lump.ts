import { lerp, TAU, times, type Vec } from '../math.ts';
import { hash } from '../painting/noise.ts';
import { faceOutward, type Paint, type Shape } from './shape.ts';

/** How many points lie at each height of a unit ball, from the bottom up. */
const RINGS = [
  [1, -0.85],
  [6, -0.35],
  [6, 0.4],
  [3, 0.9],
];

/** An uneven ball of 28 triangles, within `radii` along X, Y and Z. Each `seed` gives another. */
export function lump(radii: Vec, paint: Paint, seed: number, crease = Math.PI): Shape {
  const twist = hash(seed, 99) * TAU;
  const points = RINGS.flatMap(([count, y], ring) =>
    times(count, (side) => {
      const angle = twist + ((side + (ring === 1 ? 0 : 0.5)) / count) * TAU;
      const out = count > 1 ? Math.sqrt(1 - y * y) : 0;
      const size = lerp(0.86, 1.05, hash(seed * 31 + ring, side));
      const direction = [
        Math.sin(angle) * out,
        y + (hash(side, seed + ring) - 0.5) * 0.2,
        Math.cos(angle) * out,
      ];
      return { position: direction.map((value, axis) => value * radii[axis] * size) };
    }),
  );
  const [low, high, top] = [
    (at: number) => 1 + (at % 6),
    (at: number) => 7 + (at % 6),
    (at: number) => 13 + (at % 3),
  ];
  const triangles = [
    ...times(6, (at) => [
      [0, low(at + 1), low(at)],
      [low(at), low(at + 1), high(at)],
      [low(at + 1), high(at + 1), high(at)],
      [high(at), high(at + 1), top(Math.floor((at + 1) / 2))],
    ]).flat(),
    ...times(3, (at) => [high(at * 2 + 1), top(at + 1), top(at)]),
    [top(0), top(1), top(2)],
  ];
  return faceOutward({ points, faces: triangles.map((corners) => ({ corners, paint })), crease });
}
