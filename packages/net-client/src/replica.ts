import {
  ByteReader,
  type ColumnsOf,
  createCourse,
  drawnPlacement,
  type Entity,
  type FieldGroup,
  MAX_ENTITIES,
  Motion,
  NO_ENTITY,
  type Placement,
  readBlockHeader,
  readFields,
  readMask,
  readPacketHeader,
  Reckoning,
  RECORD,
  RECORD_KINDS,
  replicatedGroups,
  rowOf,
  StreamError,
  StreamGrid,
  type Tick,
  type Tier,
  TIERS,
  toMilliseconds,
  Transform,
  type World,
  wrapAngle,
} from '@muster/shared';
import { MAX_EXTRAPOLATION_SECONDS } from './playout-clock.ts';
import { Roster } from './roster.ts';

/** A correction longer than this, in metres, is a teleport and is not smoothed. */
const MAX_SMOOTHED_DISTANCE = 3;

/** Decodes the stream into a world. */
export class Replica {
  readonly world: World;
  readonly roster: Roster;
  /** The tick of the latest packet applied. Its index is -1 before the first. */
  tick: Tick = { index: -1, time: 0 };

  readonly #cellCount: number;
  readonly #groups: readonly FieldGroup[];
  readonly #transforms: ColumnsOf<typeof Transform>;
  readonly #motions: ColumnsOf<typeof Motion>;
  readonly #reckoning = new Reckoning();
  readonly #course = createCourse();
  readonly #shown: Placement = { x: 0, z: 0, yaw: 0 };
  #now = 0;
  #shownAt = 0;

  constructor(world: World, levelSize: number) {
    this.world = world;
    this.#cellCount = new StreamGrid(levelSize).cellCount;
    this.roster = new Roster(world, this.#cellCount);
    this.#groups = replicatedGroups(world);
    this.#transforms = world.columns(Transform);
    this.#motions = world.columns(Motion);
  }

  /** Packets go in the order sent. After a `StreamError` the replica is no longer to be trusted. */
  apply(packet: Uint8Array): void {
    const reader = new ByteReader(packet);
    const tick = readPacketHeader(reader);
    // Through a stall the picture was held, so that is where corrections blend from.
    this.#shownAt = Math.min(tick.time, this.tick.time + MAX_EXTRAPOLATION_SECONDS);
    this.#now = toMilliseconds(tick.time);
    this.tick = tick;
    while (!reader.done) this.#readBlock(reader);
    this.roster.despawnUnseated();
  }

  #readBlock(reader: ByteReader): void {
    const { cell, tier, keyframe } = readBlockHeader(reader);
    if (cell >= this.#cellCount) throw new StreamError(`The level has no cell ${cell}`);
    if (tier >= TIERS.length) throw new StreamError(`There is no tier ${tier}`);
    if (keyframe) this.roster.vacateCell(cell);

    for (let slot = 0, head = reader.unsigned(); head !== RECORD.end; slot++, head = reader.unsigned()) {
      const kind = head % RECORD_KINDS;
      slot += (head - kind) / RECORD_KINDS;
      if (slot >= MAX_ENTITIES) throw new StreamError(`A cell has no slot ${slot}`);
      if (kind === RECORD.entered) this.#readEntry(reader, cell, slot, TIERS[tier]);
      else if (kind === RECORD.left) this.roster.vacate(cell, slot);
      else this.#readUpdate(reader, kind, this.roster.occupant(cell, slot), TIERS[tier]);
    }
  }

  #readEntry(reader: ByteReader, cell: number, slot: number, tier: Tier): void {
    const { world } = this;
    const entity = this.roster.seat(reader.unsigned() | 0, cell, slot);
    const row = rowOf(entity);
    const known = world.has(entity, Motion);
    if (known) this.#noteShown(row);
    else world.add(entity, Motion);

    this.#reckoning.reserve(world.capacity);
    this.#reckoning.readWhole(reader, row, this.#now);
    const present = readMask(reader, this.#groups.length);
    for (let index = 0; index < this.#groups.length; index++) {
      const group = this.#groups[index];
      if (present & (1 << index)) {
        world.add(entity, group.component);
        readFields(reader, group, row, this.#now);
      } else {
        world.remove(entity, group.component);
      }
    }
    this.#place(row, tier);
    if (known) this.#blendFromShown(row);
  }

  #readUpdate(reader: ByteReader, kind: number, entity: Entity, tier: Tier): void {
    if (kind === RECORD.end || kind > RECORD.left)
      throw new StreamError(`There is no record of kind ${kind}`);
    if (entity === NO_ENTITY) throw new StreamError('The packet updates an empty slot');
    const row = rowOf(entity);
    if (kind & RECORD.moved) {
      this.#noteShown(row);
      this.#reckoning.readCorrection(reader, row, tier, this.#now);
      this.#place(row, tier);
      this.#blendFromShown(row);
    }
    if (kind & RECORD.changed) {
      const changed = readMask(reader, this.#groups.length);
      for (let index = 0; index < this.#groups.length; index++) {
        if (changed & (1 << index)) readFields(reader, this.#groups[index], row, this.#now);
      }
    }
    this.world.touch(row);
  }

  #noteShown(row: number): void {
    drawnPlacement(this.#transforms, this.#motions, row, this.#shownAt, this.#shown);
  }

  #place(row: number, tier: Tier): void {
    const course = this.#reckoning.predict(row, tier, this.#now, this.#course);
    this.#transforms.x[row] = course.x;
    this.#transforms.z[row] = course.z;
    this.#transforms.yaw[row] = course.yaw;
    this.#motions.vx[row] = course.vx;
    this.#motions.vz[row] = course.vz;
    this.#motions.since[row] = this.tick.time;
  }

  #blendFromShown(row: number): void {
    const offsetX = this.#shown.x - this.#course.x;
    const offsetZ = this.#shown.z - this.#course.z;
    const smoothed = offsetX * offsetX + offsetZ * offsetZ <= MAX_SMOOTHED_DISTANCE ** 2;
    this.#motions.offsetX[row] = smoothed ? offsetX : 0;
    this.#motions.offsetZ[row] = smoothed ? offsetZ : 0;
    this.#motions.offsetYaw[row] = smoothed ? wrapAngle(this.#shown.yaw - this.#course.yaw) : 0;
  }
}
