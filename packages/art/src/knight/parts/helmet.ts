import { vec3n } from 'wgpu-matrix';
import { TAU, times, turn, type Vec } from '../../math.ts';
import { lathe, loft, slab } from '../../modelling/loft.ts';
import { bind, type Paint, place, type Shape, warp } from '../../modelling/shape.ts';
import { spline } from '../../spline.ts';
import { DARK_STEEL, DARKNESS, GOLD, LIVERY, STEEL } from '../paints.ts';
import { blendAlong } from '../skeleton.ts';

export function helmet(): Shape[] {
  const rigid = [skull(), ...visor(), ...hinges(), comb()].map((shape) => bind(shape, { Head: 1 }));
  return [...rigid, ...plume()];
}

function skull(): Shape {
  return lathe(16, [
    { y: 1.335, radius: 0.165, depth: 0.175, paint: DARK_STEEL, light: 0.7 },
    { y: 1.365, radius: 0.152, depth: 0.162, paint: STEEL, light: 0.7 },
    { y: 1.46, radius: 0.16, depth: 0.17 },
    { y: 1.55, radius: 0.158, depth: 0.168 },
    { y: 1.61, radius: 0.134, depth: 0.145 },
    { y: 1.655, radius: 0.085, depth: 0.095 },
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
  const disc = lathe(8, [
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

/** A sweep of horsehair in three locks. */
function plume(): Shape[] {
  // Height, depth and thickness along the lock.
  const locks = [
    [
      [1.66, 0.04, 0.025],
      [1.755, 0, 0.058],
      [1.765, -0.13, 0.068],
      [1.68, -0.27, 0.052],
      [1.55, -0.36, 0],
    ],
    [
      [1.65, -0.02, 0.02],
      [1.69, -0.1, 0.05],
      [1.64, -0.2, 0.052],
      [1.54, -0.255, 0.038],
      [1.42, -0.27, 0],
    ],
    [
      [1.7, -0.02, 0.02],
      [1.77, -0.1, 0.04],
      [1.785, -0.2, 0.04],
      [1.765, -0.3, 0.026],
      [1.72, -0.4, 0],
    ],
  ];
  return locks.map((lock, index) => {
    const path = spline(
      lock.map((values, key) => [key / 4, values]),
      'free',
    );
    const steps = index ? 6 : 8;
    const rings = times(steps + 1, (step) => {
      const [y, z, radius] = path(step / steps);
      const [before, after] = [path(step / steps - 0.02), path(step / steps + 0.02)];
      const [, up, forward] = vec3n.normalize([0, before[1] - after[1], after[0] - before[0]]);
      return times(6, (side) => {
        const [across, out] = [Math.sin((side / 6) * TAU) * radius, Math.cos((side / 6) * TAU) * radius];
        return {
          position: [across, y + up * out, z + forward * out],
          light: 0.82 + 0.18 * Math.cos((side / 6) * TAU),
        };
      });
    });
    return bind(loft(rings, { paint: LIVERY, crease: 1.3 }), ([, , z]) =>
      blendAlong(-z, [
        [0, 'Head'],
        [0.14, 'Plume'],
        [0.32, 'PlumeTip'],
      ]),
    );
  });
}
