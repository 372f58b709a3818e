import { lerp, TAU, times, turn } from '../math.ts';
import { box, stack } from '../modelling/blocks.ts';
import { lathe, prism } from '../modelling/loft.ts';
import { lump } from '../modelling/lump.ts';
import { place, type Shape, warp } from '../modelling/shape.ts';
import { hash } from '../painting/noise.ts';
import { CANVAS, CLOTH, DARKNESS, GOLD, IRON, plain, PLANKS } from '../props/paints.ts';
import { FOUNDATION_DEPTH, moved, UNTEXTURED, writeProp } from '../props/prop.ts';

/** Metres. */
export const TENT_SIZE = { radius: 2.2, height: 4.4 } as const;
export const HAYSTACK_SIZE = { radius: 1.4, height: 3.2 } as const;
export const ROCK_SIZE = { radius: 1.4, height: 1.4 } as const;
export const BARRELS_SIZE = { radius: 1, height: 1.3 } as const;
/** Metres: `width` along X and `depth` along Z. */
export const FENCE_SIZE = { width: 4, depth: 0.2, height: 1.2 } as const;

/** A round pavilion with its door towards +Z. The tint colours its stripes and its pennant. */
export function createTentGlb(): Promise<Uint8Array> {
  const { radius, height } = TENT_SIZE;
  const sides = 12;
  const striped = (shape: Shape): Shape => ({
    ...shape,
    faces: shape.faces.map((face) => {
      const [x, z] = [0, 2].map((axis) =>
        face.corners.reduce((sum, at) => sum + shape.points[at].position[axis], 0),
      );
      return Math.floor((Math.atan2(x, z) / TAU + 1) * sides) % 2 ? face : { ...face, paint: CLOTH };
    }),
  });
  const walls = lathe(sides, [
    { y: -FOUNDATION_DEPTH, radius, paint: CANVAS, light: 0.6 },
    { y: 0, radius, light: 0.85 },
    { y: 2, radius: radius - 0.35, light: 0.7 },
  ]);
  const roof = lathe(sides, [
    { y: 1.82, radius: radius - 0.2, paint: CANVAS, light: 0.85 },
    { y: 2.1, radius: radius - 0.2 },
    { y: 2.7, radius: 0.85 },
    { y: 3.7, radius: 0 },
  ]);
  const doorway = warp(
    prism(
      [
        [-0.5, 0],
        [0.5, 0],
        [0, 1.8],
      ],
      -0.3,
      0,
      DARKNESS,
    ),
    ([x, y, z]) => [x, y, z + (radius - 0.04 - y * 0.175)],
  );
  const pennant = prism(
    [
      [0, height - 0.42],
      [0.85, height - 0.3],
      [0, height - 0.06],
    ],
    -0.015,
    0.015,
    CLOTH,
  );
  return writeProp('Tent', UNTEXTURED, [
    ...moved([striped(walls), striped(roof)], 0, 0, 0, TAU / sides / 2),
    doorway,
    stack(
      [
        [3.5, 0.04, 0.04],
        [height, 0.02, 0.02],
      ],
      GOLD,
    ),
    pennant,
  ]);
}

/** Hay heaped round a pole. */
export function createHaystackGlb(): Promise<Uint8Array> {
  const { radius, height } = HAYSTACK_SIZE;
  const heap = lathe(
    9,
    [
      { y: -FOUNDATION_DEPTH, radius: radius * 0.9, paint: plain(0xd9b45a), light: 0.3 },
      { y: 0.95, radius: radius * 0.93, light: 0.75 },
      { y: 0.9, radius, light: 0.9 },
      { y: 1.75, radius: radius * 0.76, light: 0.7 },
      { y: 1.7, radius: radius * 0.84 },
      { y: 2.35, radius: radius * 0.45 },
      { y: 2.7, radius: 0, light: 0.8 },
    ],
    { crease: 1.1 },
  );
  const ragged = warp(heap, ([x, y, z]) => {
    const straw = hash(Math.round(Math.atan2(x, z) * 10), Math.round(y * 2));
    return [x, y > 0 ? y + lerp(-0.12, 0.12, straw) : y, z];
  });
  return writeProp('Haystack', UNTEXTURED, [
    ragged,
    box([-0.04, 2.4, -0.04], [0.04, height, 0.04], PLANKS[1]),
  ]);
}

/** A boulder with two smaller ones. The tint shades them. */
export function createRockGlb(): Promise<Uint8Array> {
  const { radius, height } = ROCK_SIZE;
  const stones = [
    place(lump([1.05, 1.1, 0.85], plain(0x9d9a92, 1), 3, 0.3), [-0.2, 0.35, 0], turn(0.1, 0, 0.2)),
    place(lump([0.6, 0.55, 0.55], plain(0x8f8d88, 1), 5, 0.3), [0.75, 0.15, 0.3]),
    place(lump([0.4, 0.3, 0.35], plain(0xa5a196, 1), 8, 0.3), [0, 0.05, 0.95]),
  ];
  const positions = stones.flatMap(({ points }) => points.map(({ position }) => position));
  const wider = radius / Math.max(...positions.map(([x, , z]) => Math.hypot(x, z)));
  const taller = height / Math.max(...positions.map(([, y]) => y));
  const sunk = stones.map((stone) => ({
    ...stone,
    points: stone.points.map(({ position: [x, y, z] }, at) => ({
      position: [x * wider, at === 0 ? -FOUNDATION_DEPTH : y * taller, z * wider],
      light: lerp(0.6, 1, Math.min(Math.max(y, 0), 1)),
    })),
  }));
  return writeProp('Rock', UNTEXTURED, sunk);
}

/** Two barrels and two crates. They stand on the ground, with no foundation. */
export function createBarrelsGlb(): Promise<Uint8Array> {
  const barrel = lathe(8, [
    { y: 0, radius: 0.29, paint: PLANKS[0], light: 0.6 },
    { y: 0.24, radius: 0.36, paint: IRON },
    { y: 0.31, radius: 0.37, paint: PLANKS[0] },
    { y: 0.64, radius: 0.37, paint: IRON },
    { y: 0.71, radius: 0.36, paint: PLANKS[0] },
    { y: 0.95, radius: 0.29 },
  ]);
  const crate = (half: number, color: number): Shape[] => [
    stack(
      [
        [0, half - 0.02, half - 0.02, 0.6],
        [half * 2 - 0.08, half - 0.02, half - 0.02],
      ],
      plain(color),
    ),
    box([-half, half * 2 - 0.08, -half], [half, half * 2, half], PLANKS[1]),
  ];
  return writeProp('Barrels', UNTEXTURED, [
    ...moved([barrel], -0.52, 0, 0.36),
    ...moved([barrel], 0.26, 0, 0.56, 0.4),
    ...moved(crate(0.39, 0xb98f5a), 0.08, 0, -0.38, 0.25),
    ...moved(crate(0.26, 0xc9a36c), 0.05, 0.78, -0.36, 0.7),
  ]);
}

/** A section of post-and-rail fence along X. Sections tile end to end. */
export function createFenceGlb(): Promise<Uint8Array> {
  const { width, depth, height } = FENCE_SIZE;
  const [wood, half] = [plain(0x8f7456), depth / 2];
  const post = stack(
    [
      [-FOUNDATION_DEPTH, half, half, 0.4],
      [height, half * 0.75, half * 0.75],
    ],
    wood,
  );
  const rails = [0.42, 0.88].map((y) =>
    box([-width / 2, y, -0.03], [width / 2, y + 0.13, 0.03], plain(0xa88b66)),
  );
  return writeProp('Fence', UNTEXTURED, [
    ...times(2, (index) => moved([post], (index - 0.5) * (width / 2), 0, 0)).flat(),
    ...rails,
  ]);
}
