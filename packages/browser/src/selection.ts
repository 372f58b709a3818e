import type { Connection } from '@muster/net-client';
import {
  Animator,
  type Asset,
  drawnPlacement,
  Elevation,
  type Entity,
  groundHeightAt,
  heightAboveGround,
  InputError,
  ModelRenderer,
  Motion,
  NO_ENTITY,
  type Placement,
  type Point3,
  rowOf,
  type Terrain,
  Transform,
} from '@muster/shared';
import { Follower } from './camera/follower.ts';
import type { CameraRig } from './camera/rig.ts';

/** Following closes in to this many times the height of the character's bounds. */
const FOLLOW_DISTANCE = 4;
const LEAST_FOLLOW_METRES = 3;

/** The selected character, as it was last drawn. `x`, `y` and `z` are the middle of its body. */
export interface Character extends Readonly<Point3> {
  readonly entity: Entity;
  /** Its row on the server, so the same in every tab. Null for one that the page made itself. */
  readonly id: number | null;
  /** The name of its asset. */
  readonly model: string;
  readonly clip: string;
  /** Metres per second over the ground. */
  readonly speed: number;
}

/** @internal */
export interface SelectionParts {
  readonly connection: Pick<Connection, 'world' | 'manifest' | 'replica'>;
  readonly terrain: Terrain;
  readonly camera: CameraRig;
  readonly onChange: () => void;
}

/** One character or none, which the camera may follow. */
export class Selection {
  readonly #parts: SelectionParts;
  readonly #place: Placement & Point3 = { x: 0, y: 0, z: 0, yaw: 0 };
  #entity = NO_ENTITY;
  #id: number | null = null;
  #follower: Follower | undefined;
  #time = 0;

  /** @internal */
  constructor(parts: SelectionParts) {
    this.#parts = parts;
  }

  /** `NO_ENTITY` for none. */
  get entity(): Entity {
    return this.#entity;
  }

  get isFollowing(): boolean {
    return this.#follower !== undefined;
  }

  /** Whether it is alive, and an animated model that moves. */
  accepts(entity: Entity): boolean {
    const { world } = this.#parts.connection;
    return world.has(entity, Animator) && world.has(entity, ModelRenderer) && world.has(entity, Motion);
  }

  /** A camera that was following goes over to the new character. */
  select(entity: Entity): void {
    if (!this.accepts(entity)) throw new InputError(`Entity ${entity} is not a living character`);
    if (entity === this.#entity) return;
    this.#entity = entity;
    this.#id = this.#findServerRow();
    this.#locate();
    if (this.#follower) this.#follower = new Follower(this.#parts.camera, this.#place, Infinity);
    this.#parts.onChange();
  }

  clear(): void {
    if (this.#entity === NO_ENTITY) return;
    this.#entity = NO_ENTITY;
    this.#follower = undefined;
    this.#parts.onChange();
  }

  /** With nothing selected, it does nothing. */
  follow(): void {
    if (this.#follower || !this.accepts(this.#entity)) return;
    const distance = Math.max(this.#height * FOLLOW_DISTANCE, LEAST_FOLLOW_METRES);
    this.#follower = new Follower(this.#parts.camera, this.#place, distance);
    this.#parts.onChange();
  }

  stopFollowing(): void {
    if (!this.#follower) return;
    this.#follower = undefined;
    this.#parts.onChange();
  }

  /** @internal Stops following, or else deselects. */
  dismiss(): void {
    if (this.#follower) this.stopFollowing();
    else this.clear();
  }

  /** Null with nothing selected. */
  describe(): Character | null {
    if (!this.accepts(this.#entity)) return null;
    const { world } = this.#parts.connection;
    const row = rowOf(this.#entity);
    const { vx, vz } = world.columns(Motion);
    const { x, y, z } = this.#place;
    return {
      entity: this.#entity,
      id: this.#id,
      model: this.#asset?.name ?? '',
      clip: this.#asset?.clips[world.columns(Animator).clip[row]]?.name ?? '',
      speed: Math.hypot(vx[row], vz[row]),
      x,
      y,
      z,
    };
  }

  /** @internal The session calls it before each frame, with the room time to draw and the seconds since the last. */
  update(time: number, seconds: number): void {
    this.#time = time;
    if (!this.accepts(this.#entity)) return this.clear();
    this.#locate();
    if (this.#follower?.isOverruled) this.stopFollowing();
    this.#follower?.advance(this.#place, seconds);
  }

  get #asset(): Asset | undefined {
    const { world, manifest } = this.#parts.connection;
    return manifest.assets[world.columns(ModelRenderer).asset[rowOf(this.#entity)]];
  }

  get #height(): number {
    const { scaleY } = this.#parts.connection.world.columns(Transform);
    return (this.#asset?.bounds.max[1] ?? 0) * scaleY[rowOf(this.#entity)];
  }

  /** Where the GPU draws it, which is ahead of where the stream last put it. */
  #locate(): void {
    const { world } = this.#parts.connection;
    const row = rowOf(this.#entity);
    const transforms = world.columns(Transform);
    const { x, z } = drawnPlacement(transforms, world.columns(Motion), row, this.#time, this.#place);
    const feet = world.has(this.#entity, Elevation)
      ? groundHeightAt(this.#parts.terrain, x, z) +
        heightAboveGround(world.columns(Elevation), row, this.#time)
      : transforms.y[row];
    this.#place.y = feet + this.#height * 0.4;
  }

  #findServerRow(): number | null {
    const { roster } = this.#parts.connection.replica;
    for (let row = 0; row < roster.serverRowCount; row++)
      if (roster.localAt(row) === this.#entity) return row;
    return null;
  }
}
