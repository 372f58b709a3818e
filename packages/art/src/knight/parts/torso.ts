import { lerp, smoothstep, turn, type Vec } from '../../math.ts';
import { lathe, prism, rectangle, slab } from '../../modelling/loft.ts';
import { bind, place, type Shape, type Skin } from '../../modelling/shape.ts';
import { DARK_LEATHER, GOLD, IVORY, LEATHER, LIVERY, MAIL, STEEL } from '../paints.ts';
import { blendAlong } from '../skeleton.ts';

export function torso(): Shape[] {
  return [
    ...[trunk(), gorget(), ...belt(), ...badges()].map((shape) => bind(shape, spineSkin)),
    mailSkirt(),
    tabard('Front'),
    tabard('Back'),
  ];
}

function spineSkin([, y]: Vec): Skin {
  return blendAlong(y, [
    [0.94, 'Hips'],
    [1.02, 'Spine'],
    [1.12, 'Chest'],
    [1.32, 'Chest'],
    [1.38, 'Neck'],
  ]);
}

function trunk(): Shape {
  return lathe(
    16,
    [
      { y: 0.9, radius: 0.172, depth: 0.132, paint: LIVERY },
      { y: 0.96, radius: 0.172, depth: 0.134, light: 0.55 },
      { y: 1.02, radius: 0.19, depth: 0.15, z: 0.006, light: 0.85 },
      { y: 1.1, radius: 0.218, depth: 0.17, z: 0.012 },
      { y: 1.19, radius: 0.232, depth: 0.174, z: 0.012 },
      { y: 1.245, radius: 0.225, depth: 0.152, z: 0.006, light: 0.7 },
      { y: 1.28, radius: 0.19, depth: 0.09, light: 0.6 },
    ],
    { squareness: 0.2 },
  );
}

function gorget(): Shape {
  return lathe(16, [
    { y: 1.245, radius: 0.175, depth: 0.184, z: 0.006, paint: GOLD, light: 0.8 },
    { y: 1.268, radius: 0.175, depth: 0.182, z: 0.006, paint: STEEL },
    { y: 1.315, radius: 0.13, depth: 0.128, paint: MAIL, light: 0.6 },
    { y: 1.38, radius: 0.1, light: 0.4 },
  ]);
}

function belt(): Shape[] {
  const strap = lathe(
    16,
    [
      { y: 0.875, radius: 0.196, depth: 0.162, paint: LEATHER, light: 0.7 },
      { y: 0.95, radius: 0.19, depth: 0.156 },
    ],
    { squareness: 0.2 },
  );
  const pouch = lathe(
    8,
    [
      { y: -0.02, radius: 0.036, depth: 0.022, paint: LEATHER, light: 0.7 },
      { y: 0.01, radius: 0.056, depth: 0.04 },
      { y: 0.06, radius: 0.054, depth: 0.038, paint: DARK_LEATHER },
      { y: 0.062, radius: 0.06, depth: 0.045 },
      { y: 0.115, radius: 0.048, depth: 0.028 },
    ],
    { squareness: 0.4 },
  );
  return [
    strap,
    place(pouch, [-0.165, 0.83, -0.12], turn(0, 0.85)),
    prism(rectangle(-0.056, 0.863, 0.056, 0.962), 0.14, 0.182, GOLD, 0.15),
    prism(rectangle(-0.026, 0.89, 0.026, 0.935), 0.17, 0.185, DARK_LEATHER),
  ];
}

function badges(): Shape[] {
  const lozenge = [
    [0, -0.085],
    [0.07, 0],
    [0, 0.085],
    [-0.07, 0],
  ];
  const badge = prism(lozenge, -0.03, 0.012, IVORY, 0.12);
  return [place(badge, [0, 1.125, 0.18], turn(0.06)), place(badge, [0, 1.135, -0.16], turn(0.04, Math.PI))];
}

/** Its hem follows the thigh beneath it. */
function mailSkirt(): Shape {
  const skirt = lathe(
    16,
    [
      { y: 0.68, radius: 0.246, depth: 0.135, paint: STEEL },
      { y: 0.705, radius: 0.243, depth: 0.136, paint: MAIL },
      { y: 0.8, radius: 0.22, depth: 0.138 },
      { y: 0.89, radius: 0.178, depth: 0.134, light: 0.6 },
    ],
    { squareness: 0.3 },
  );
  return bind(skirt, ([x, y]) => {
    const follow = smoothstep(0.89, 0.7, y) * 0.92;
    const left = smoothstep(-0.06, 0.06, x);
    return { Hips: 1 - follow, LeftThigh: follow * left, RightThigh: follow * (1 - left) };
  });
}

function tabard(end: 'Front' | 'Back'): Shape {
  const facing = end === 'Front' ? 1 : -1;
  const heights = [0.89, 0.8, 0.7, 0.6, 0.565];
  const rows = heights.map((y, row) =>
    [-1, -0.5, 0, 0.5, 1].map((across, column) => {
      const drop = (0.89 - y) / 0.325;
      const point = row > 2 ? (1 - Math.abs(across)) * 0.05 : 0;
      const fold = (column % 2) * 0.012 * drop;
      const z = lerp(0.155, 0.182, Math.sqrt(drop)) - across * across * 0.022 + fold;
      return {
        position: [across * lerp(0.115, 0.145, drop), y - point, z * facing],
        light: row ? 0.85 + (column % 2) * 0.15 : 0.55,
      };
    }),
  );
  const cloth = slab(rows, ([x, y, z]) => [x, y, z - 0.016 * facing], {
    paint: (band) => (band === 3 ? IVORY : LIVERY),
  });
  return bind(cloth, ([, y]) =>
    blendAlong(y, [
      [0.6, `${end}Hem`],
      [0.8, `${end}Tabard`],
      [0.89, 'Hips'],
    ]),
  );
}
