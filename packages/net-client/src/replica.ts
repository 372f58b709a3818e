import {
  CHANGE,
  type Asset,
  BitReader,
  type Bound,
  CELL_SLACK,
  createCourse,
  EffectCodec,
  type EffectKind,
  EffectRing,
  type Entity,
  FieldCodec,
  gapOrder,
  NO_BOUND,
  NO_CELL,
  NO_ENTITY,
  NO_TIER,
  readEntity,
  readGap,
  readKind,
  readPacketHeader,
  readRow,
  readTier,
  Reckoning,
  RECORD,
  RELEASE,
  rowOf,
  sharePoses,
  SIGHTING_TIER,
  STALE_TICKS,
  StreamError,
  StreamGrid,
  type Tick,
  TICK_SECONDS,
  TICKS_PER_SECOND,
  type Tier,
  TIERS,
  toMilliseconds,
  type World,
} from '@muster/shared';
import { AnimationReader } from './animation-reader.ts';
import { Looks } from './looks.ts';
import { Placer } from './placer.ts';
import { MAX_EXTRAPOLATION_SECONDS } from './playout-clock.ts';
import { Roster } from './roster.ts';

/** A correction that is longer than its tier's error can explain, by this many metres, is a teleport. */
const TELEPORT = 1;
/** The same in all, for a character that comes from another tier or from none. */
const TELEPORT_BETWEEN_TIERS = 20;
/** A loose character halts when its course is this old, so that it does not walk off the level. */
const COAST_SECONDS = 3;

/** Decodes the stream into a world. */
export class Replica {
  readonly world: World;
  readonly roster: Roster;
  readonly effects: EffectRing;
  /** The tick of the latest packet applied. Its index is -1 before the first. */
  tick: Tick = { index: -1, time: 0 };

  readonly #grid: StreamGrid;
  /** By cell: the tier that it is followed at, or `NO_TIER`. */
  readonly #tiers: Uint8Array;
  readonly #reader = new BitReader();
  readonly #fields: FieldCodec;
  readonly #effectCodec: EffectCodec;
  readonly #looks: Looks;
  readonly #animations: AnimationReader;
  readonly #placer: Placer;
  readonly #reckoning = new Reckoning();
  readonly #course = createCourse();
  /** The tick as `Reckoning` counts it, and its time in milliseconds. */
  #step = 0;
  #now = 0;
  /** The server's rows that were here before a long gap, until the packet after it describes them or they go. */
  readonly #stale = new Set<number>();
  #isNewStream = false;

  /** `world` has the server's replicated components, in the server's order. */
  constructor(
    world: World,
    levelSize: number,
    assets: readonly Asset[],
    effectKinds?: readonly EffectKind[],
  ) {
    this.world = world;
    this.effects = new EffectRing(effectKinds);
    this.#effectCodec = new EffectCodec(this.effects, levelSize);
    this.#grid = new StreamGrid(levelSize);
    this.#tiers = new Uint8Array(this.#grid.cellCount).fill(NO_TIER);
    this.roster = new Roster(world, this.#grid.cellCount);
    this.#fields = new FieldCodec(world);
    this.#looks = new Looks(world);
    this.#animations = new AnimationReader(world, assets);
    this.#placer = new Placer(world);
  }

  /**
   * How far off, at the latest tick, the copy of a character that stands at this point may be. It is `NO_BOUND`
   * out of view, and where the cell is still to come or cannot be afforded.
   */
  boundAt(x: number, z: number): Bound {
    let tier = 0;
    // Near a border the character may belong to either side.
    for (const alongX of [-CELL_SLACK, CELL_SLACK]) {
      for (const alongZ of [-CELL_SLACK, CELL_SLACK]) {
        tier = Math.max(tier, this.#tiers[this.#grid.cellAt(x + alongX, z + alongZ)]);
      }
    }
    return TIERS.at(tier)?.bound ?? NO_BOUND;
  }

  /** The same for the character on a row of the server's. */
  boundOf(serverRow: number): Bound {
    const cell = this.roster.cellOf(serverRow);
    return cell === NO_CELL ? NO_BOUND : TIERS[this.#tiers[cell]].bound;
  }

  /**
   * Packets go in the order sent. `drawnTime` is the room time of the last frame, which corrections blend from if
   * the packet is late. After a `StreamError` the replica is no longer to be trusted.
   */
  apply(packet: Uint8Array, drawnTime = 0): void {
    const reader = this.#reader.open(packet);
    this.#begin(readPacketHeader(reader), drawnTime);
    this.#readReleases();
    for (let cell = 0; cell < this.#tiers.length; cell++) {
      if (this.#tiers[cell] !== NO_TIER && this.roster.cells[cell].count > 0) this.#readBlock(cell);
    }
    while (reader.flag()) this.#readArrival();
    this.roster.settle();
    while (reader.flag()) this.#effectCodec.read(reader, this.tick.time);
    this.#readRemovals();
    while (reader.flag()) this.#readKeyframe();
    this.#readSightings();
    this.roster.settle();
    this.#removeStale();
    if (!reader.done) throw new StreamError('The packet goes on past its end');
    if (this.tick.index % TICKS_PER_SECOND === 0) this.#haltLoose();
  }

  /** The next packet is the first of a new stream, whose server knows nothing of what is here. */
  restart(): void {
    for (let cell = 0; cell < this.#tiers.length; cell++) this.#release(cell);
    this.roster.settle();
    this.#isNewStream = true;
  }

  #begin(tick: Tick, drawnTime: number): void {
    const previous = this.tick;
    if (this.#isNewStream || tick.index - previous.index > STALE_TICKS) this.#markStale();
    this.tick = tick;
    this.#step = tick.index | 0;
    this.#now = toMilliseconds(tick.time);
    this.#placer.time = tick.time;
    this.#placer.since = Math.max(tick.time, drawnTime);
    if (this.#now === toMilliseconds(previous.time + TICK_SECONDS)) return;

    // The server stalled or passed this client over. Meanwhile the picture was held, so it blends on from there.
    const shownAt = Math.max(drawnTime, Math.min(tick.time, previous.time + MAX_EXTRAPOLATION_SECONDS));
    const simulatedTo = previous.time + (tick.index - previous.index) * TICK_SECONDS;
    for (let serverRow = 0; serverRow < this.roster.serverRowCount; serverRow++) {
      const local = this.roster.localAt(serverRow);
      if (local === NO_ENTITY) continue;
      const course = this.#placer.courseOf(rowOf(local), simulatedTo, this.#course);
      this.#placer.place(rowOf(local), course, TELEPORT_BETWEEN_TIERS, shownAt);
      this.world.touch(rowOf(local), CHANGE.placement);
    }
  }

  #readReleases(): void {
    const release = this.#reader.unary();
    if (release === RELEASE.none) return;
    for (let cell = 0; cell < this.#tiers.length; cell++) {
      if (this.#tiers[cell] === NO_TIER || (release !== RELEASE.all && !this.#reader.flag())) continue;
      this.#release(cell);
    }
    this.roster.settle();
  }

  #release(cell: number): void {
    const { rows, count } = this.roster.cells[cell];
    for (let at = 0; at < count; at++) this.roster.move(rows[at], NO_CELL);
    this.#tiers[cell] = NO_TIER;
  }

  #markStale(): void {
    this.#isNewStream = false;
    for (let serverRow = 0; serverRow < this.roster.serverRowCount; serverRow++) this.#stale.add(serverRow);
  }

  /** They would stand where they are not, even next to the camera, until their own cells came. */
  #removeStale(): void {
    if (this.#stale.size === 0) return;
    for (const serverRow of this.#stale)
      if (this.roster.cellOf(serverRow) === NO_CELL) this.roster.remove(serverRow);
    this.#stale.clear();
  }

  #readBlock(cell: number): void {
    const { world, roster } = this;
    const reader = this.#reader;
    const records = reader.unsigned(0);
    if (records === 0) return;
    const { rows, count } = roster.cells[cell];
    const tier = TIERS[this.#tiers[cell]];
    const order = gapOrder(count, records);
    const { time } = this.tick;

    for (let record = 0, place = 0; record < records; record++, place++) {
      place += readGap(reader, order);
      if (place >= count) throw new StreamError('The packet names a member that the cell does not have');
      const serverRow = rows[place];
      const entity = roster.localAt(serverRow);
      const kind = readKind(reader);
      if (kind & RECORD.gone) {
        roster.remove(serverRow);
        continue;
      }
      if (kind & RECORD.changed) {
        this.#looks.takeOff(rowOf(entity));
        this.#fields.readChanges(reader, entity, this.#now);
        this.#looks.putOn(rowOf(entity), roster.serverEntityAt(serverRow));
      }
      if (kind & RECORD.animated) {
        if (tier.bound.clipLag === 0) this.#animations.readEvent(reader, entity, time);
        else this.#animations.readRough(reader, entity, time);
      }
      if (kind & RECORD.moved) {
        this.#reckoning.readCorrection(reader, rowOf(entity), tier, this.#step);
        this.#place(rowOf(entity), tier, TELEPORT + 2 * tier.bound.position);
      }
      if (kind & RECORD.crossed) {
        const next = this.#grid.readCrossing(reader, cell);
        roster.move(serverRow, this.#tiers[next] === this.#tiers[cell] ? next : NO_CELL);
      }
      const course =
        (kind & RECORD.moved ? CHANGE.placement : 0) | (kind & RECORD.animated ? CHANGE.animation : 0);
      world.touch(rowOf(entity), kind & RECORD.changed ? CHANGE.everything : course);
    }
  }

  #readArrival(): void {
    const cell = this.#grid.readCell(this.#reader);
    if (this.#tiers[cell] === NO_TIER) throw new StreamError(`Cell ${cell} is not followed`);
    this.#fields.beginRun();
    this.roster.move(this.#readDescription(cell, TIERS[this.#tiers[cell]], 0), cell);
  }

  #readRemovals(): void {
    for (let serverRow = 0; this.#reader.flag();) {
      serverRow = readRow(this.#reader, serverRow);
      if (this.roster.cellOf(serverRow) === NO_CELL) this.roster.remove(serverRow);
    }
  }

  #readKeyframe(): void {
    const cell = this.#grid.readCell(this.#reader);
    const held = this.#tiers[cell];
    const next = (this.#tiers[cell] = readTier(this.#reader));
    if (held === NO_TIER) {
      this.#fields.beginRun();
      for (let left = this.#reader.unsigned(0), serverRow = 0; left > 0; left--) {
        serverRow = this.#readDescription(cell, TIERS[next], serverRow);
        this.roster.move(serverRow, cell);
      }
      return this.roster.settle();
    }
    const { rows, count } = this.roster.cells[cell];
    for (let at = 0; at < count; at++) {
      const entity = this.roster.localAt(rows[at]);
      this.#readCourse(entity, cell, TIERS[next], TELEPORT_BETWEEN_TIERS);
      if (!sharePoses(held, next)) this.#readAnimation(entity, TIERS[next]);
    }
  }

  #readSightings(): void {
    if (!this.#reader.flag()) return;
    this.#fields.beginRun();
    let serverRow = 0;
    do serverRow = this.#readDescription(this.#grid.readCell(this.#reader), TIERS[SIGHTING_TIER], serverRow);
    while (this.#reader.flag());
  }

  /** Returns the server's row. */
  #readDescription(cell: number, tier: Tier, previousRow: number): number {
    const serverEntity = readEntity(this.#reader, previousRow);
    const isNew = this.roster.admit(serverEntity);
    const isStale = this.#stale.size > 0 && this.#stale.delete(rowOf(serverEntity));
    const entity = this.roster.localAt(rowOf(serverEntity));
    this.#reckoning.reserve(this.world.capacity);
    this.#fields.readWhole(this.#reader, entity, this.#now);
    this.#looks.putOn(rowOf(entity), serverEntity);
    this.#readCourse(entity, cell, tier, isNew || isStale ? 0 : TELEPORT_BETWEEN_TIERS);
    this.#readAnimation(entity, tier);
    return rowOf(serverEntity);
  }

  #readCourse(entity: Entity, cell: number, tier: Tier, farthest: number): void {
    this.#reckoning.readWhole(this.#reader, rowOf(entity), tier, this.#step, this.#grid, cell);
    this.#place(rowOf(entity), tier, farthest);
    this.world.touch(rowOf(entity));
  }

  #readAnimation(entity: Entity, tier: Tier): void {
    if (tier.bound.clipLag === 0) this.#animations.readWhole(this.#reader, entity, this.tick.time);
    else this.#animations.readRough(this.#reader, entity, this.tick.time);
  }

  #place(row: number, tier: Tier, farthest: number): void {
    this.#reckoning.predict(row, tier, this.#step, this.#course);
    this.#placer.place(row, this.#course, farthest);
  }

  #haltLoose(): void {
    const { roster } = this;
    if (roster.size === roster.cells.reduce((followed, { count }) => followed + count, 0)) return;
    for (let serverRow = 0; serverRow < roster.serverRowCount; serverRow++) {
      const local = roster.localAt(serverRow);
      if (local === NO_ENTITY || roster.cellOf(serverRow) !== NO_CELL) continue;
      if (!this.#placer.hasCoasted(rowOf(local), COAST_SECONDS)) continue;
      const course = this.#placer.courseOf(rowOf(local), this.#placer.since, this.#course);
      course.vx = course.vz = 0;
      this.#placer.place(rowOf(local), course, Infinity);
      this.world.touch(rowOf(local), CHANGE.placement);
    }
  }
}
