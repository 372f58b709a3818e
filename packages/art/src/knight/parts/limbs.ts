import { turn } from '../../math.ts';
import { lathe, loft } from '../../modelling/loft.ts';
import { bind, type Paint, place, type Shape, warp } from '../../modelling/shape.ts';
import { DARK_LEATHER, DARK_STEEL, GOLD, LEATHER, MAIL, STEEL } from '../paints.ts';
import { ARM_X, BALL_Z, blendAlong, HEEL_Z, LEG_X, OUTWARD, type Side } from '../skeleton.ts';

/** Limbs are modelled about the Y axis as the left ones, then moved out and mirrored. */
export function limbs(side: Side): Shape[] {
  const moveOut = (distance: number) => (shape: Shape) =>
    warp(shape, ([x, y, z]) => [(x + distance) * OUTWARD[side], y, z]);
  return [
    ...[...pauldron(side), ...arm(side)].map(moveOut(ARM_X)),
    ...[...leg(side), boot(side)].map(moveOut(LEG_X)),
  ];
}

function pauldron(side: Side): Shape[] {
  const dome = lathe(16, [
    { y: -0.045, radius: 0.14, depth: 0.156, paint: GOLD, light: 0.75 },
    { y: -0.018, radius: 0.146, depth: 0.162 },
    { y: -0.012, radius: 0.136, depth: 0.152, paint: STEEL, light: 0.75 },
    { y: 0.035, radius: 0.126, depth: 0.14 },
    { y: 0.074, radius: 0.094, depth: 0.106 },
    { y: 0.099, radius: 0.05, depth: 0.056 },
    { y: 0.107, radius: 0 },
  ]);
  const lame = lathe(12, [
    { y: 1.1, radius: 0.104, depth: 0.116, paint: STEEL },
    { y: 1.22, radius: 0.088, depth: 0.1, light: 0.35 },
  ]);
  return [
    bind(place(dome, [0, 1.26, 0], turn(0, 0, -0.34)), { [`${side}Shoulder`]: 1 }),
    bind(place(lame, [0.012, 0, 0]), { [`${side}Arm`]: 1 }),
  ];
}

function arm(side: Side): Shape[] {
  const sleeve = lathe(12, [
    { y: 0.76, radius: 0.056, paint: STEEL, light: 0.6 },
    { y: 0.82, radius: 0.068 },
    { y: 0.9, radius: 0.092, paint: GOLD },
    { y: 0.92, radius: 0.094, paint: MAIL },
    { y: 0.925, radius: 0.064, light: 0.6 },
    { y: 0.98, radius: 0.066 },
    { y: 1.04, radius: 0.073 },
    { y: 1.25, radius: 0.078, light: 0.6 },
  ]);
  const fist = lathe(
    12,
    [
      { y: 0.628, radius: 0.04, depth: 0.056, paint: LEATHER, light: 0.8 },
      { y: 0.652, radius: 0.062, depth: 0.074 },
      { y: 0.69, radius: 0.064, depth: 0.076, paint: STEEL, light: 0.6 },
      { y: 0.692, radius: 0.073, depth: 0.083 },
      { y: 0.745, radius: 0.066, depth: 0.072 },
      { y: 0.79, radius: 0.04, depth: 0.044, light: 0.6 },
    ],
    { squareness: 0.35 },
  );
  const thumb = lathe(6, [
    { y: -0.05, radius: 0, paint: LEATHER },
    { y: -0.035, radius: 0.026 },
    { y: 0.02, radius: 0.032 },
    { y: 0.05, radius: 0 },
  ]);
  const [upper, fore, hand] = [`${side}Arm`, `${side}Forearm`, `${side}Hand`];
  return [
    bind(sleeve, ([, y]) =>
      blendAlong(y, [
        [0.92, fore],
        [1.04, upper],
      ]),
    ),
    bind(fist, { [hand]: 1 }),
    bind(place(thumb, [-0.056, 0.695, 0.048], turn(-0.5)), { [hand]: 1 }),
    bind(place(cop(0.064), [0, 0.98, -0.038], turn(-Math.PI / 2)), { [upper]: 0.5, [fore]: 0.5 }),
  ];
}

/** The cup over an elbow or a knee, pointing along +Y. */
function cop(radius: number): Shape {
  return lathe(10, [
    { y: 0, radius, paint: STEEL, light: 0.6 },
    { y: radius * 0.4, radius: radius * 0.9 },
    { y: radius * 0.72, radius: radius * 0.52 },
    { y: radius * 0.88, radius: 0 },
  ]);
}

function leg(side: Side): Shape[] {
  const [thigh, shin, foot] = [`${side}Thigh`, `${side}Shin`, `${side}Foot`];
  const limb = lathe(12, [
    { y: 0.07, radius: 0.066, depth: 0.07, paint: LEATHER },
    { y: 0.17, radius: 0.07, depth: 0.076, paint: STEEL, light: 0.5 },
    { y: 0.165, radius: 0.086, depth: 0.094, light: 0.8 },
    { y: 0.21, radius: 0.08, depth: 0.086, light: 0.8 },
    { y: 0.31, radius: 0.095, depth: 0.102, z: -0.006 },
    { y: 0.37, radius: 0.094, depth: 0.099, paint: GOLD },
    { y: 0.39, radius: 0.094, depth: 0.098, paint: MAIL },
    { y: 0.4, radius: 0.076, light: 0.6 },
    { y: 0.46, radius: 0.08 },
    { y: 0.52, radius: 0.082, paint: DARK_STEEL, light: 0.6 },
    { y: 0.53, radius: 0.094 },
    { y: 0.66, radius: 0.102, paint: MAIL, light: 0.6 },
    { y: 0.8, radius: 0.07, light: 0.8 },
  ]);
  return [
    bind(limb, ([, y]) =>
      blendAlong(y, [
        [0.08, foot],
        [0.165, shin],
        [0.39, shin],
        [0.53, thigh],
      ]),
    ),
    bind(place(cop(0.082), [0, 0.46, 0.05], turn(Math.PI / 2)), { [thigh]: 0.5, [shin]: 0.5 }),
  ];
}

function boot(side: Side): Shape {
  // Along the foot: where, half the width, and the height.
  const sections = [
    [HEEL_Z, 0.048, 0.09],
    [HEEL_Z + 0.035, 0.078, 0.135],
    [0.045, 0.084, 0.155],
    [BALL_Z, 0.088, 0.105],
    [0.18, 0.08, 0.092],
    [0.22, 0.056, 0.07],
    [0.245, 0.018, 0.04],
  ];
  const rings = sections.map(([z, half, height]) => {
    const flank = [
      [half, 0],
      [half * 1.03, 0.026],
      [half * 0.9, height * 0.68],
      [half * 0.42, height],
    ];
    return [...flank, ...flank.map(([x, y]) => [-x, y]).toReversed()].map(([x, y]) => ({
      position: [x, y, z],
    }));
  });
  const paint = (band: number, face: number): Paint => {
    if (face === 0 || face > 5) return DARK_LEATHER;
    return band > 1 ? STEEL : LEATHER;
  };
  return bind(loft(rings, { paint }), ([, , z]) =>
    blendAlong(z, [
      [BALL_Z - 0.05, `${side}Foot`],
      [BALL_Z + 0.05, `${side}Toe`],
    ]),
  );
}
