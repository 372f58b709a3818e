import type { Crowd } from '@muster/crowd';
import {
  Animator,
  Camera,
  drawnPlacement,
  groundHeightAt,
  type Level,
  Motion,
  Random,
  TAU,
  Transform,
  type World,
} from '@muster/shared';
import type { Size } from './options.ts';

export const CAMERA_NAMES = ['eye', 'overview'] as const;
export const EYE_HEIGHT = 1.7;
/** The sun is then to one side, so that shadows show. */
export const HEADING = -0.5;

export type CameraName = (typeof CAMERA_NAMES)[number];

/** As in `Transform`. */
export interface Viewpoint {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly yaw: number;
  readonly pitch: number;
}

export interface Shot {
  readonly viewpoint: Viewpoint;
  /** The share of the characters that are in the frame from head to foot, hidden or not. */
  readonly inView: number;
}

interface Instant {
  readonly world: World;
  readonly level: Level;
  readonly time: number;
}

interface Point {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

const CHARACTER_HEIGHT = 1.8;
const OVERVIEW = { inView: 0.9, degreesDown: [20, 30, 40, 50, 60], farthest: 20_000, toleranceMetres: 0.05 };
/** In a scene the eye has this much room, and looks where most people are within reach. */
const STANDING = { tries: 400, fromPeople: 1.5, fromWalls: 2.5, reach: 25 };

export function aimCamera(
  name: CameraName,
  stage: Instant & { readonly eye: Viewpoint },
  { width, height }: Size,
): Shot {
  const feet = feetOf(stage);
  const viewpoint = name === 'eye' ? stage.eye : findOverview(feet, width / height);
  return { viewpoint, inView: shareInView(feet, viewpoint, width / height) };
}

export function findBusiestView(instant: Instant, obstacles: Crowd['obstacles']): Viewpoint {
  const feet = feetOf(instant);
  const random = new Random(1);
  let best = { score: -Infinity, viewpoint: { x: 0, y: 0, z: 0, yaw: 0, pitch: 0 } };
  for (let tries = 0; tries < STANDING.tries; tries++) {
    const near = random.pick(feet);
    const yaw = random.between(0, TAU);
    const [x, z] = [near.x + Math.sin(yaw) * 4, near.z + Math.cos(yaw) * 4];
    const within = (metres: number) => (foot: Point) => (foot.x - x) ** 2 + (foot.z - z) ** 2 < metres ** 2;
    const around = feet.filter(within(STANDING.reach));
    const hasRoom = obstacles.isClear(x, z, STANDING.fromWalls) && !around.some(within(STANDING.fromPeople));
    const viewpoint = { x, y: groundHeightAt(instant.level.terrain, x, z) + EYE_HEIGHT, z, yaw, pitch: 0 };
    const score = hasRoom ? shareInView(around, viewpoint, 16 / 9) * around.length : -1;
    if (score > best.score) best = { score, viewpoint };
  }
  return best.viewpoint;
}

/** The nearest view of the crowd's middle that takes in enough of it. */
function findOverview(feet: readonly Point[], aspect: number): Viewpoint {
  const middleOf = (axis: keyof Point): number =>
    feet.reduce((sum, foot) => sum + foot[axis], 0) / feet.length;
  const [x, y, z] = [middleOf('x'), middleOf('y'), middleOf('z')];
  const from = (pitch: number, distance: number): Viewpoint => ({
    x: x + Math.sin(HEADING) * Math.cos(pitch) * distance,
    y: y - Math.sin(pitch) * distance,
    z: z + Math.cos(HEADING) * Math.cos(pitch) * distance,
    yaw: HEADING,
    pitch,
  });
  const views = OVERVIEW.degreesDown.map((degrees) => {
    const pitch = (-degrees / 360) * TAU;
    let [tooNear, distance] = [0, OVERVIEW.farthest];
    while (distance - tooNear > OVERVIEW.toleranceMetres) {
      const between = (tooNear + distance) / 2;
      if (shareInView(feet, from(pitch, between), aspect) >= OVERVIEW.inView) distance = between;
      else tooNear = between;
    }
    return { pitch, distance };
  });
  const { pitch, distance } = views.reduce((best, view) => (view.distance < best.distance ? view : best));
  return from(pitch, distance);
}

function shareInView(feet: readonly Point[], eye: Viewpoint, aspect: number): number {
  const spread = Math.tan(Camera.fields.fieldOfView.initial / 2);
  const [sinYaw, cosYaw] = [Math.sin(eye.yaw), Math.cos(eye.yaw)];
  const [sinPitch, cosPitch] = [Math.sin(eye.pitch), Math.cos(eye.pitch)];
  const holds = (x: number, y: number, z: number): boolean => {
    const ahead = -x * sinYaw - z * cosYaw;
    const half = (ahead * cosPitch + y * sinPitch) * spread;
    return (
      Math.abs(x * cosYaw - z * sinYaw) <= half * aspect && Math.abs(y * cosPitch - ahead * sinPitch) <= half
    );
  };
  let count = 0;
  for (const foot of feet) {
    const [x, y, z] = [foot.x - eye.x, foot.y - eye.y, foot.z - eye.z];
    if (holds(x, y, z) && holds(x, y + CHARACTER_HEIGHT, z)) count++;
  }
  return count / feet.length;
}

function feetOf({ world, level, time }: Instant): Point[] {
  const [transform, motion] = [world.columns(Transform), world.columns(Motion)];
  const animated = world.maskOf(Animator);
  const feet: Point[] = [];
  for (let row = 0; row < world.rowCount; row++) {
    if ((world.masks[row] & animated) === 0) continue;
    const { x, z } = drawnPlacement(transform, motion, row, time, { x: 0, z: 0, yaw: 0 });
    feet.push({ x, y: groundHeightAt(level.terrain, x, z), z });
  }
  return feet;
}
