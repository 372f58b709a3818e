import {
  BLOCK_SIZE,
  type CoursePiece,
  FOUNDATION_DEPTH,
  LOW_WALL_SIZE,
  PLATFORM_SIZE,
  POST_SIZE,
  RAMP_SIZE,
  STAIRS_SIZE,
} from '@muster/art';
import type { Solid } from 'muster';
import { rotationOfYaw, type Vec3 } from '../maths.ts';
import { COURSE_PIECES } from '../town/build-course.ts';
import { box, hull, slab } from './shapes.ts';

const FOOT = -FOUNDATION_DEPTH;

interface Size {
  readonly width: number;
  readonly height: number;
  readonly depth: number;
}

function whole({ width, height, depth }: Size, bottom = FOOT): Solid[] {
  return [slab(width / 2, depth / 2, bottom, height)];
}

/** Each step reaches to the back, so that no seam lies in a tread. */
function stairs({ width, height, depth, steps }: typeof STAIRS_SIZE): Solid[] {
  return Array.from({ length: steps }, (_, step) =>
    box(
      [-width / 2, FOOT, -depth / 2],
      [width / 2, (height * (step + 1)) / steps, depth * (0.5 - step / steps)],
    ),
  );
}

function ramp({ width, height, depth }: Size): Solid[] {
  const sideAt = (x: number): Vec3[] => [
    [x, height, -depth / 2],
    [x, FOOT, -depth / 2],
    [x, FOOT, depth / 2],
    [x, 0, depth / 2],
  ];
  return [hull([...sideAt(-width / 2), ...sideAt(width / 2)])];
}

function piece({ x, z, yaw, width, depth, bottom, top, look }: CoursePiece): Solid {
  const { shape, position } = slab(width / 2, depth / 2, bottom || FOOT, top);
  return {
    shape,
    position: { x, y: position.y, z },
    rotation: rotationOfYaw(yaw),
    traversable: look === 'ledged',
  };
}

export const YARD_SOLIDS: Readonly<Record<string, readonly Solid[]>> = {
  block: whole(BLOCK_SIZE, 0),
  platform: whole(PLATFORM_SIZE),
  post: whole(POST_SIZE),
  stairs: stairs(STAIRS_SIZE),
  ramp: ramp(RAMP_SIZE),
  course: COURSE_PIECES.map(piece),
  'low wall': whole(LOW_WALL_SIZE).map((solid) => ({ ...solid, traversable: true })),
};
