import { TAU, times, turn } from '../math.ts';
import { lathe, loft, type Section } from '../modelling/loft.ts';
import { place, type Shape } from '../modelling/shape.ts';
import { FOOTING, STONE } from '../props/paints.ts';

const SIDES = 16;
const METRES_PER_REPEAT = 2.6;
const MERLONS = 8;

/** Courses run level round the wall, and follow its profile upward. */
function wall(sections: readonly Section[]): Shape {
  const climbed = [0];
  for (let ring = 1; ring < sections.length; ring++) {
    const [below, above] = [sections[ring - 1], sections[ring]];
    climbed.push(climbed[ring - 1] + Math.hypot(above.y - below.y, above.radius - below.radius));
  }
  return lathe(SIDES, sections, {
    crease: 0.5,
    uv: (ring, column) => [(column / SIDES) * 4, -climbed[ring] / METRES_PER_REPEAT],
  });
}

export function base(): Shape[] {
  return [
    wall([
      { y: 0, radius: 1.85, paint: FOOTING, light: 0.55 },
      { y: 0.64, radius: 1.72 },
      { y: 0.8, radius: 1.5 },
    ]),
  ];
}

export const SHAFT_RADIUS = 1.55;

export function shaft(): Shape[] {
  return [
    wall([
      { y: 0, radius: SHAFT_RADIUS + 0.04, paint: STONE, light: 0.7 },
      { y: 0.7, radius: SHAFT_RADIUS },
      { y: 2.7, radius: SHAFT_RADIUS },
      { y: 3.6, radius: SHAFT_RADIUS, light: 0.5 },
    ]),
  ];
}

/** A parapet on corbels, round the turret that carries the roof. */
export function battlements(): Shape[] {
  const parapet = wall([
    { y: 0, radius: 1.9, paint: STONE, light: 0.6 },
    { y: 0.08, radius: 1.98 },
    { y: 0.62, radius: 1.98 },
    { y: 0.62, radius: 1.68 },
    { y: 0.35, radius: 1.68, light: 0.6 },
    { y: 0.35, radius: 1.2, light: 0.5 },
    { y: 0.9, radius: 1.2, light: 0.9 },
    { y: 1.5, radius: 1.2, light: 0.45 },
  ]);
  const corbel = loft(
    [
      [-0.55, 1.56],
      [-0.2, 1.86],
      [0.02, 1.88],
    ].map(([y, reach]) =>
      [
        [-0.13, 1.45],
        [0.13, 1.45],
        [0.13, reach],
        [-0.13, reach],
      ].map(([x, z]) => ({ position: [x, y, z], light: 0.85 })),
    ),
    { paint: STONE, crease: 0.3, uv: (ring, column) => [0.06 + (column % 2) * 0.08, 0.03 + ring * 0.03] },
  );
  const half = TAU / MERLONS / 3.3;
  const outline = [
    [-half, 1.95],
    [0, 1.98],
    [half, 1.95],
    [half, 1.66],
    [0, 1.68],
    [-half, 1.66],
  ];
  const around = [0, 0.46, 0.92, 1.22, 1.62, 2.02, 2.32];
  const merlon = loft(
    [
      [0.6, 0],
      [1, 0],
      [1.06, 0.05],
    ].map(([y, inset]) =>
      outline.map(([angle, radius]) => {
        const [bearing, reach] = [angle * (1 - inset * 2), radius + Math.sign(1.8 - radius) * inset];
        return { position: [Math.sin(bearing) * reach, y, Math.cos(bearing) * reach] };
      }),
    ),
    {
      paint: STONE,
      crease: 0.5,
      uv: (ring, column) => [around[column] / METRES_PER_REPEAT, [0.25, 0.1, 0.06][ring]],
    },
  );
  const ring = (shape: Shape, count: number, offset: number): Shape[] =>
    times(count, (index) => place(shape, [0, 0, 0], turn(0, ((index + offset) / count) * TAU)));
  return [parapet, ...ring(corbel, 12, 0.5), ...ring(merlon, MERLONS, 0)];
}
