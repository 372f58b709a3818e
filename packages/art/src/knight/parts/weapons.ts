import { aim, turn, type Vec } from '../../math.ts';
import { lathe, loft, slab } from '../../modelling/loft.ts';
import { place, type Shape, warp } from '../../modelling/shape.ts';
import { BLADE, DARK_LEATHER, GOLD, IVORY, LEATHER, LIVERY, STEEL } from '../paints.ts';

/** Where each weapon's origin is in its hand's space. A fist closes about Z. */
export const SWORD_MOUNT = { translation: [0, -0.07, 0], rotation: turn(Math.PI / 2) };
export const SHIELD_MOUNT = { translation: [0.122, 0.03, -0.02], rotation: aim([0, 0, 1], [1, 0, 0]) };

/** The grip is at the origin, the blade along +Y and its edges towards ±Z. */
export function sword(): Shape[] {
  // One surface from pommel to point: a separate blade is so thin that simplification may drop it.
  const spine = lathe(
    4,
    [
      { y: -0.148, radius: 0, paint: GOLD },
      { y: -0.118, radius: 0.042, depth: 0.034 },
      { y: -0.09, radius: 0.024, paint: DARK_LEATHER },
      { y: 0.075, radius: 0.024, paint: GOLD },
      { y: 0.1, radius: 0.044, depth: 0.07 },
      { y: 0.13, radius: 0.026, depth: 0.052, paint: BLADE, light: 0.75 },
      { y: 0.62, radius: 0.026, depth: 0.064 },
      { y: 0.76, radius: 0 },
    ],
    { crease: 0.2 },
  );
  const guard = lathe(6, [
    { y: -0.15, radius: 0.02, z: -0.028, paint: GOLD },
    { y: -0.125, radius: 0.028, z: -0.018 },
    { y: -0.06, radius: 0.02 },
    { y: 0.06, radius: 0.02 },
    { y: 0.125, radius: 0.028, z: -0.018 },
    { y: 0.15, radius: 0.02, z: -0.028 },
  ]);
  return [spine, place(guard, [0, 0.1, 0], turn(Math.PI / 2))];
}

/** A heater shield that faces +Z. */
export function shield(): Shape[] {
  const edge = [
    [0.11, 0.255],
    [0.215, 0.235],
    [0.222, 0.08],
    [0.195, -0.08],
    [0.12, -0.23],
  ];
  const outline = [[0, 0.28], ...edge, [0, -0.345], ...edge.map(([x, y]) => [-x, y]).toReversed()];
  // From the middle of the back, round the rim, to the middle of the face: scale, then depth.
  const profile = [
    [0, -0.012],
    [0.88, -0.012],
    [1, -0.012],
    [1, 0.022],
    [0.88, 0.028],
    [0.86, 0.012],
    [0.45, 0.012],
    [0, 0.012],
  ];
  const paints = [LEATHER, STEEL, STEEL, STEEL, STEEL, LIVERY, LIVERY];
  const board = loft(
    profile.map(([scale, z], ring) =>
      outline.map(([x, y]) => ({ position: [x * scale, y * scale, z], light: ring === 5 ? 0.75 : 1 })),
    ),
    { paint: (band) => paints[band], crease: 0.6 },
  );
  const chevron = slab(
    [-0.18, -0.09, 0, 0.09, 0.18].map((x) =>
      [0, 0.1].map((y) => ({ position: [x, y - Math.abs(x) * 0.7 + 0.065, 0.02] })),
    ),
    ([x, y]) => [x, y, 0],
    { paint: IVORY },
  );
  const boss = lathe(
    4,
    [
      { y: 0, radius: 0.05, depth: 0.07, paint: GOLD },
      { y: 0.04, radius: 0 },
    ],
    { crease: 0.2 },
  );
  const curve = ([x, y, z]: Vec): Vec => [x, y, z - x * x * 0.6];
  return [board, chevron, place(boss, [0, -0.09, 0.005], turn(Math.PI / 2))].map((shape) =>
    warp(shape, curve),
  );
}
