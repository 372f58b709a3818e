import { type Crowd, MovingObstacle } from '@muster/crowd';
import type { Body } from '@muster/physics';
import {
  type Entity,
  groundHeightAt,
  halfSizeOf,
  Motion,
  NO_ENTITY,
  type Point3,
  pointOfPose,
  rowOf,
  type Shape,
  TICK_SECONDS,
  Transform,
} from '@muster/shared';

/** Metres: the crowd walks under what is higher than this, and over what is thinner. */
const HEADROOM = 1.2;
const THICKNESS = { least: 0.1, second: 0.3 };
const MOST_DISCS = 6;
const RADII = { least: 0.15, most: 50 };
/** Metres per second. The crowd looks for a faster prop no further ahead. */
const MOST_FORESEEN_SPEED = 8;
const AXES = ['x', 'y', 'z'] as const;

const place: Point3 = { x: 0, y: 0, z: 0 };

export function isBulky(shape: Shape): boolean {
  const { x, y, z } = halfSizeOf(shape);
  const [least, second] = [x, y, z].sort((a, b) => a - b);
  return least * 2 >= THICKNESS.least && second * 2 >= THICKNESS.second;
}

/** The discs by which the crowd makes way for a prop: one, or a row for something long, such as a gate. */
export class Footprint {
  readonly #crowd: Crowd;
  readonly #body: Body;
  readonly #halfSize: Point3;
  readonly #radius: number;
  /** In the body's frame. */
  readonly #centres: readonly Point3[];
  readonly #discs: Entity[];

  constructor(crowd: Crowd, body: Body, shape: Shape) {
    const halfSize = halfSizeOf(shape);
    const [long, short] = halfSize.x >= halfSize.z ? (['x', 'z'] as const) : (['z', 'x'] as const);
    const count = Math.min(Math.round(halfSize[long] / halfSize[short]), MOST_DISCS);
    const half = halfSize[long] / count;
    const isRound = shape.kind !== 'box' && shape.kind !== 'hull';
    this.#crowd = crowd;
    this.#body = body;
    this.#halfSize = halfSize;
    this.#radius = Math.min(
      Math.max(isRound ? half : Math.hypot(half, halfSize[short]), RADII.least),
      RADII.most,
    );
    this.#centres = Array.from({ length: count }, (_, index) => ({
      x: 0,
      y: 0,
      z: 0,
      [long]: (2 * index + 1 - count) * half,
    }));
    this.#discs = this.#centres.map(() => NO_ENTITY);
  }

  /**
   * `last` is where the body was a tick ago. A disc has a `Motion` only while it moves, so a prop at rest is not in the
   * crowd's stream at all.
   */
  update(last: Readonly<Point3>): void {
    const { world, level, transforms, motions } = this.#crowd;
    const body = this.#body;
    const { position } = body;
    const above = position.y - groundHeightAt(level.terrain, position.x, position.z);
    const reach = this.#halfHeight();
    if (!body.enabled || above - reach > HEADROOM || above + reach < 0) return this.remove();

    const vx = (position.x - last.x) / TICK_SECONDS;
    const vz = (position.z - last.z) / TICK_SECONDS;
    const speed = Math.sqrt(vx * vx + vz * vz);
    const share = Math.min(1, MOST_FORESEEN_SPEED / speed);
    for (let index = 0; index < this.#discs.length; index++) {
      if (this.#discs[index] === NO_ENTITY) this.#discs[index] = this.#spawnDisc();
      const disc = this.#discs[index];
      const row = rowOf(disc);
      pointOfPose(body, this.#centres[index], place);
      transforms.x[row] = place.x;
      transforms.z[row] = place.z;
      if (speed === 0) {
        world.remove(disc, Motion);
        continue;
      }
      if (!world.has(disc, Motion)) world.add(disc, Motion);
      motions.vx[row] = vx * share;
      motions.vz[row] = vz * share;
    }
  }

  /** Those of its discs that are in the world. */
  get entities(): Entity[] {
    return this.#discs.filter((disc) => disc !== NO_ENTITY);
  }

  remove(): void {
    for (const disc of this.#discs) if (disc !== NO_ENTITY) this.#crowd.world.despawn(disc);
    this.#discs.fill(NO_ENTITY);
  }

  #spawnDisc(): Entity {
    const { world } = this.#crowd;
    const disc = world.spawn();
    world.add(disc, Transform);
    world.add(disc, MovingObstacle, { radius: this.#radius });
    return disc;
  }

  /** Of its box, as it is turned now. */
  #halfHeight(): number {
    const { x, y, z, w } = this.#body.rotation;
    place.x = 2 * (x * y + w * z);
    place.y = 1 - 2 * (x * x + z * z);
    place.z = 2 * (y * z - w * x);
    return AXES.reduce((sum, axis) => sum + Math.abs(place[axis]) * this.#halfSize[axis], 0);
  }
}
