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
  const dome = lathe(12, [
    { y: -0.035, radius: 0.135, depth: 0.15, paint: GOLD, light: 0.8 },
    { y: -0.008, radius: 0.138, depth: 0.153, paint: STEEL },
    { y: 0.045, radius: 0.118, depth: 0.132 },
    { y: 0.088, radius: 0.07, depth: 0.08 },
    { y: 0.105, radius: 0 },
  ]);
  const lame = lathe(10, [
    { y: 1.11, radius: 0.104, depth: 0.116, paint: STEEL },
    { y: 1.22, radius: 0.085, depth: 0.1, light: 0.45 },
  ]);
  return [
    bind(place(dome, [0.005, 1.255, 0], turn(0, 0, -0.38)), { [`${side}Shoulder`]: 1 }),
    bind(place(lame, [0.012, 0, 0]), { [`${side}Arm`]: 1 }),
  ];
}

function arm(side: Side): Shape[] {
  const sleeve = lathe(10, [
    { y: 0.76, radius: 0.054, paint: STEEL, light: 0.7 },
    { y: 0.8, radius: 0.062 },
    { y: 0.9, radius: 0.086, paint: GOLD },
    { y: 0.918, radius: 0.088, paint: MAIL },
    { y: 0.925, radius: 0.06, light: 0.6 },
    { y: 0.98, radius: 0.062 },
    { y: 1.04, radius: 0.068 },
    { y: 1.25, radius: 0.074, light: 0.6 },
  ]);
  const fist = lathe(
    8,
    [
      { y: 0.635, radius: 0.04, depth: 0.052, paint: LEATHER, light: 0.8 },
      { y: 0.66, radius: 0.06, depth: 0.07 },
      { y: 0.705, radius: 0.066, depth: 0.074, paint: DARK_STEEL },
      { y: 0.745, radius: 0.06, depth: 0.066 },
      { y: 0.785, radius: 0.04, depth: 0.044 },
    ],
    { squareness: 0.35 },
  );
  const [upper, fore, hand] = [`${side}Arm`, `${side}Forearm`, `${side}Hand`];
  return [
    bind(sleeve, ([, y]) =>
      blendAlong(y, [
        [0.92, fore],
        [1.04, upper],
      ]),
    ),
    bind(fist, { [hand]: 1 }),
    bind(place(cop(0.06, STEEL), [0, 0.98, -0.035], turn(-Math.PI / 2)), { [upper]: 0.5, [fore]: 0.5 }),
  ];
}

/** The cup over an elbow or a knee, pointing along +Y. */
function cop(radius: number, paint: Paint): Shape {
  return lathe(8, [
    { y: 0, radius, paint, light: 0.7 },
    { y: radius * 0.5, radius: radius * 0.8 },
    { y: radius * 0.9, radius: 0 },
  ]);
}

function leg(side: Side): Shape[] {
  const [thigh, shin, foot] = [`${side}Thigh`, `${side}Shin`, `${side}Foot`];
  const limb = lathe(10, [
    { y: 0.1, radius: 0.066, depth: 0.072, paint: STEEL, light: 0.6 },
    { y: 0.18, radius: 0.068, depth: 0.072, light: 0.85 },
    { y: 0.32, radius: 0.09, depth: 0.096, z: -0.006 },
    { y: 0.39, radius: 0.088, depth: 0.092, paint: MAIL },
    { y: 0.4, radius: 0.072, light: 0.6 },
    { y: 0.46, radius: 0.076 },
    { y: 0.52, radius: 0.08, paint: DARK_STEEL, light: 0.6 },
    { y: 0.53, radius: 0.09 },
    { y: 0.66, radius: 0.1, light: 0.8 },
    { y: 0.8, radius: 0.085, light: 0.4 },
  ]);
  return [
    bind(limb, ([, y]) =>
      blendAlong(y, [
        [0.08, foot],
        [0.18, shin],
        [0.39, shin],
        [0.53, thigh],
      ]),
    ),
    bind(place(cop(0.078, STEEL), [0, 0.46, 0.048], turn(Math.PI / 2)), { [thigh]: 0.5, [shin]: 0.5 }),
  ];
}

function boot(side: Side): Shape {
  // Along the foot: where, half the width, and the height.
  const sections = [
    [HEEL_Z, 0.05, 0.1],
    [HEEL_Z + 0.035, 0.078, 0.15],
    [0.045, 0.084, 0.155],
    [BALL_Z, 0.088, 0.105],
    [0.185, 0.072, 0.085],
    [0.235, 0.03, 0.05],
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
    return band > 2 ? STEEL : LEATHER;
  };
  return bind(loft(rings, { paint }), ([, , z]) =>
    blendAlong(z, [
      [BALL_Z - 0.05, `${side}Foot`],
      [BALL_Z + 0.05, `${side}Toe`],
    ]),
  );
}
