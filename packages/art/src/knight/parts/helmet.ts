import { vec3n } from 'wgpu-matrix';
import { TAU, times, turn, type Vec } from '../../math.ts';
import { lathe, loft, slab } from '../../modelling/loft.ts';
import { bind, type Paint, place, type Shape, warp } from '../../modelling/shape.ts';
import { spline } from '../../spline.ts';
import { DARKNESS, GOLD, LIVERY, STEEL } from '../paints.ts';
import { blendAlong } from '../skeleton.ts';

export function helmet(): Shape[] {
  const rigid = [skull(), ...visor(), ...hinges(), comb()].map((shape) => bind(shape, { Head: 1 }));
  return [...rigid, ...plume()];
}

function skull(): Shape {
  return lathe(20, [
    { y: 1.335, radius: 0.168, depth: 0.18, paint: GOLD, light: 0.7 },
    { y: 1.36, radius: 0.154, depth: 0.162, paint: STEEL, light: 0.7 },
    { y: 1.46, radius: 0.16, depth: 0.17 },
    { y: 1.55, radius: 0.158, depth: 0.168 },
    { y: 1.6, radius: 0.142, depth: 0.152 },
    { y: 1.642, radius: 0.106, depth: 0.115 },
    { y: 1.67, radius: 0.056, depth: 0.06 },
    { y: 1.68, radius: 0 },
  ]);
}

/** A point of the face, which juts by `prow` at its middle line and slopes down to it by `dip`. */
function onFace(angle: number, y: number, radius: number, prow: number, dip: number): Vec {
  const middle = Math.max(1 - Math.abs(angle) / 1.2, 0);
  return [Math.sin(angle) * radius, y - dip * middle, Math.cos(angle) * (radius + 0.01) + prow * middle];
}

type PlateRow = [y: number, radius: number, prow: number, dip: number];

/** Half a plate across the face. Two of them meet in a sharp ridge. */
function facePlate(rows: PlateRow[], paint: Paint, angles = [0, 0.35, 0.75, 1.15, 1.55]): Shape[] {
  const front = rows.map((row) => angles.map((angle) => ({ position: onFace(angle, ...row) })));
  const half = slab(front, ([x, y, z]) => [x * 0.8, y, z * 0.6], { paint, crease: 0.6 });
  return [half, warp(half, ([x, y, z]) => [-x, y, z])];
}

function visor(): Shape[] {
  const chin: PlateRow = [1.365, 0.162, 0.02, 0.045];
  const cheek: PlateRow = [1.485, 0.176, 0.06, 0.022];
  const vents = [-0.62, -0.4, -0.18, 0.18, 0.4, 0.62].map((angle) => {
    const rows = [0.25, 0.72].map((ratio) =>
      [angle - 0.04, angle + 0.04].map((edge) => ({
        position: vec3n.add(vec3n.lerp(onFace(edge, ...chin), onFace(edge, ...cheek), ratio), [0, 0, 0.002]),
      })),
    );
    return slab(rows, ([x, y, z]) => [x, y, z - 0.02], { paint: DARKNESS });
  });
  return [
    ...facePlate([chin, cheek], STEEL),
    ...facePlate(
      [
        [1.47, 0.166, 0.015, 0.02],
        [1.54, 0.166, 0.015, 0.02],
      ],
      DARKNESS,
      [0, 0.35, 0.75, 1.15],
    ),
    ...facePlate(
      [
        [1.528, 0.178, 0.045, 0.022],
        [1.568, 0.166, 0.025, 0.005],
      ],
      GOLD,
    ),
    ...vents,
  ];
}

function hinges(): Shape[] {
  const disc = lathe(10, [
    { y: 0.15, radius: 0.052, paint: GOLD },
    { y: 0.186, radius: 0.046 },
    { y: 0.2, radius: 0 },
  ]);
  return [-1, 1].map((side) => place(disc, [0, 1.505, 0], turn(0, 0, (side * Math.PI) / 2)));
}

function comb(): Shape {
  const arc = times(6, (step) => {
    const angle = step * 0.26 + 0.25;
    return [
      [-0.018, 0.12],
      [0.018, 0.12],
      [0.01, 0.186],
      [-0.01, 0.186],
    ].map(([x, radius]) => ({
      position: [x, 1.515 + Math.sin(angle) * radius, Math.cos(angle) * radius * 1.02],
    }));
  });
  return loft(arc, { paint: GOLD });
}

/** A sweep of horsehair in five locks. */
function plume(): Shape[] {
  const flank = [
    [0, 1.67, 0.02, 0.02],
    [0.035, 1.735, -0.05, 0.045],
    [0.065, 1.71, -0.16, 0.052],
    [0.08, 1.62, -0.25, 0.038],
    [0.085, 1.5, -0.29, 0],
  ];
  const locks = [
    [
      [0, 1.66, 0.05, 0.025],
      [0, 1.75, 0.01, 0.052],
      [0, 1.765, -0.13, 0.064],
      [0, 1.69, -0.28, 0.052],
      [0, 1.56, -0.38, 0],
    ],
    [
      [0, 1.65, -0.02, 0.02],
      [0, 1.69, -0.11, 0.05],
      [0, 1.63, -0.22, 0.054],
      [0, 1.53, -0.275, 0.04],
      [0, 1.4, -0.29, 0],
    ],
    [
      [0, 1.7, -0.02, 0.02],
      [0, 1.77, -0.1, 0.04],
      [0, 1.785, -0.2, 0.042],
      [0, 1.765, -0.31, 0.028],
      [0, 1.71, -0.42, 0],
    ],
    flank,
    flank.map(([x, ...rest]) => [-x, ...rest]),
  ];
  return locks.map((path) =>
    bind(lock(path), ([, , z]) =>
      blendAlong(-z, [
        [0, 'Head'],
        [0.14, 'Plume'],
        [0.32, 'PlumeTip'],
      ]),
    ),
  );
}

/** A tapering tube through keys of x, y, z and radius. */
function lock(keys: readonly Vec[]): Shape {
  const [steps, sides] = [8, 6];
  const path = spline(
    keys.map((values, key) => [key / (keys.length - 1), values]),
    'free',
  );
  const rings = times(steps + 1, (step) => {
    const [x, y, z, radius] = path(step / steps);
    const [before, after] = [path(step / steps - 0.02), path(step / steps + 0.02)];
    const [, up, forward] = vec3n.normalize([0, before[2] - after[2], after[1] - before[1]]);
    return times(sides, (side) => {
      const [across, out] = [Math.sin((side / sides) * TAU), Math.cos((side / sides) * TAU)];
      return {
        position: [x + across * radius, y + up * out * radius, z + forward * out * radius],
        light: 0.85 + 0.15 * out,
      };
    });
  });
  return loft(rings, { paint: LIVERY, crease: 1.3 });
}
