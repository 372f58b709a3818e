import { lerp, times } from '../math.ts';
import { box, projectUvs, stack } from '../modelling/blocks.ts';
import { loft } from '../modelling/loft.ts';
import { type Shape, warp } from '../modelling/shape.ts';
import { FOOTING, STONE, stoneFinish } from '../props/paints.ts';
import { FOUNDATION_DEPTH, writeProp } from '../props/prop.ts';
import { BOARDS, DARK_WOOD, WOOD, woodFinish } from './wood.ts';

/** Metres. */
export const BLOCK_SIZE = { width: 1, height: 1, depth: 1 } as const;
/** Metres. */
export const PLATFORM_SIZE = { width: 4, height: 1.5, depth: 4 } as const;
/** Metres. The lowest of its even `steps` is at +Z, and the highest, at -Z, is level with the platform. */
export const STAIRS_SIZE = { width: 2, height: PLATFORM_SIZE.height, depth: 2.4, steps: 6 } as const;
/** Metres. It rises at 25° from the ground at +Z to the platform's height at -Z. */
export const RAMP_SIZE = { width: 2, height: PLATFORM_SIZE.height, depth: 3.2 } as const;

const COURSES_PER_REPEAT = 8;
const RISE = STAIRS_SIZE.height / STAIRS_SIZE.steps;
const TREAD = STAIRS_SIZE.depth / STAIRS_SIZE.steps;
/** Of the slabs that are walked on: their thickness, and how far they jut out. */
const SLAB = { thickness: 0.08, nosing: 0.035 };

/** Gives walls a course of stone for each step, and floors a row of flagstones for each tread. */
export function coursed(shape: Shape): Shape {
  const [walls, floors] = [RISE, TREAD].map((course) => projectUvs(shape, course * COURSES_PER_REPEAT));
  const faces = shape.faces.map(({ corners }, face) => {
    const isLevel = new Set(corners.map((corner) => shape.points[corner].position[1])).size === 1;
    return (isLevel ? floors : walls).faces[face];
  });
  return { ...shape, faces };
}

/** Darker towards the ground, as the town's walls are. */
export function weathered(shape: Shape): Shape {
  const lightAt = (y: number) => lerp(0.62, 0.85, Math.min(y / PLATFORM_SIZE.height, 1));
  return { ...shape, points: shape.points.map((point) => ({ ...point, light: lightAt(point.position[1]) })) };
}

/** A cube of masonry with no foundation, so that it stacks. */
export function createBlockGlb(): Promise<Uint8Array> {
  const { width, height } = BLOCK_SIZE;
  const half = width / 2;
  const block = stack(
    [
      [0, half, half, 0.7],
      [height - 0.025, half, half, 0.95],
      [height, half - 0.025, half - 0.025],
    ],
    STONE,
  );
  // Three courses to a side, with joints at the edges of the top.
  const cornered = warp(block, ([x, y, z]) => [x, y, z + half]);
  const mapped = warp(projectUvs(cornered, COURSES_PER_REPEAT / 3), ([x, y, z]) => [x, y, z - half]);
  return writeProp('Block', { Stone: stoneFinish() }, [mapped]);
}

export function createPlatformGlb(): Promise<Uint8Array> {
  const { width, height, depth } = PLATFORM_SIZE;
  const [x, z, under] = [width / 2, depth / 2, height - SLAB.thickness];
  const [wallX, wallZ] = [x - SLAB.nosing, z - SLAB.nosing];
  const shapes = [
    weathered(box([-wallX, -FOUNDATION_DEPTH, -wallZ], [wallX, under, wallZ], FOOTING)),
    box([-x, under, -z], [x, height, z], STONE),
  ];
  return writeProp('Platform', { Stone: stoneFinish() }, shapes.map(coursed));
}

export function createStairsGlb(): Promise<Uint8Array> {
  const { width, depth, steps } = STAIRS_SIZE;
  const [x, wall] = [width / 2, width / 2 - SLAB.nosing];
  const shapes = times(steps, (step) => {
    const [top, front] = [(step + 1) * RISE, depth / 2 - step * TREAD];
    const back = Math.max(front - TREAD - SLAB.nosing, -depth / 2);
    const under = top - SLAB.thickness;
    return [
      weathered(box([-wall, -FOUNDATION_DEPTH, back], [wall, under, front - SLAB.nosing], FOOTING)),
      box([-x, under, back], [x, top, front], STONE),
    ];
  });
  return writeProp('Stairs', { Stone: stoneFinish() }, shapes.flat().map(coursed));
}

/** Boards across a bank of stone. */
export function createRampGlb(): Promise<Uint8Array> {
  const { width, height, depth } = RAMP_SIZE;
  const [x, z, wall] = [width / 2, depth / 2, width / 2 - SLAB.nosing];
  const slopeAt = (along: number) => height * (0.5 - along / depth);
  const bank = loft(
    [z - 0.01, -z].map((along) =>
      [
        [-wall, -FOUNDATION_DEPTH],
        [wall, -FOUNDATION_DEPTH],
        [wall, slopeAt(along) - 0.04],
        [-wall, slopeAt(along) - 0.04],
      ].map(([across, y]) => ({ position: [across, y, along] })),
    ),
    { paint: FOOTING, crease: 0.1 },
  );
  // Built level and a quarter turn round, where the texture's boards run the right way.
  const laid = (shape: Shape): Shape =>
    warp(projectUvs(shape, BOARDS.count * BOARDS.width, BOARDS.length), ([along, y, across]) => [
      across,
      y + slopeAt(along),
      along,
    ]);
  const deck = box([-z, -0.05, -x], [z, 0, x], WOOD);
  const cleats = times(5, (index) => {
    const along = (index - 2) * BOARDS.width * 3 + BOARDS.width / 2;
    return box([along - 0.035, -0.01, 0.15 - x], [along + 0.035, 0.02, x - 0.15], DARK_WOOD);
  });
  return writeProp('Ramp', { Stone: stoneFinish(), Wood: woodFinish() }, [
    coursed(weathered(bank)),
    ...[deck, ...cleats].map(laid),
  ]);
}
