import {
  type ColumnsOf,
  type Course,
  drawnPlacement,
  Motion,
  type Placement,
  Transform,
  type World,
  wrapAngle,
} from '@muster/shared';

/** Writes courses into a world so that the picture does not jump. */
export class Placer {
  /** The room time of the courses. */
  time = 0;
  /** The room time at which blends start. It is later than `time` if the picture is already past that. */
  since = 0;

  readonly #transforms: ColumnsOf<typeof Transform>;
  readonly #motions: ColumnsOf<typeof Motion>;
  readonly #shown: Placement = { x: 0, z: 0, yaw: 0 };

  constructor(world: World) {
    this.#transforms = world.columns(Transform);
    this.#motions = world.columns(Motion);
  }

  /** Blends from where the row was drawn at `shownAt`, unless its course moves by `farthest` metres: a teleport. */
  place(row: number, course: Readonly<Course>, farthest: number, shownAt = this.since): void {
    const transforms = this.#transforms;
    const motions = this.#motions;
    const shown = drawnPlacement(transforms, motions, row, shownAt, this.#shown);
    const x = course.x + course.vx * (this.since - this.time);
    const z = course.z + course.vz * (this.since - this.time);
    const elapsed = shownAt - motions.since[row];
    const jumpX = x - transforms.x[row] - motions.vx[row] * elapsed;
    const jumpZ = z - transforms.z[row] - motions.vz[row] * elapsed;
    const blended = jumpX * jumpX + jumpZ * jumpZ < farthest * farthest;
    transforms.x[row] = x;
    transforms.z[row] = z;
    transforms.yaw[row] = course.yaw;
    motions.vx[row] = course.vx;
    motions.vz[row] = course.vz;
    motions.since[row] = this.since;
    motions.offsetX[row] = blended ? shown.x - x : 0;
    motions.offsetZ[row] = blended ? shown.z - z : 0;
    motions.offsetYaw[row] = blended ? wrapAngle(shown.yaw - course.yaw) : 0;
  }

  /** The course that the row holds, as it will be at `time`. */
  courseOf(row: number, time: number, out: Course): Course {
    const elapsed = time - this.#motions.since[row];
    out.vx = this.#motions.vx[row];
    out.vz = this.#motions.vz[row];
    out.x = this.#transforms.x[row] + out.vx * elapsed;
    out.z = this.#transforms.z[row] + out.vz * elapsed;
    out.yaw = this.#transforms.yaw[row];
    return out;
  }

  /** Whether the row has been moving on its own for over `seconds`. */
  hasCoasted(row: number, seconds: number): boolean {
    const { vx, vz, since } = this.#motions;
    return (vx[row] !== 0 || vz[row] !== 0) && this.time - since[row] > seconds;
  }
}
