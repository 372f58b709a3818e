import { clamp, grown, type Level, SquareGrid, TAU, type Wall } from '@muster/shared';
import { CellLists, END } from './cell-lists.ts';
import { edgesOf } from './level-walls.ts';
import { extentOf, Probe, Shapes, Sweep } from './shapes.ts';

export interface Point {
  x: number;
  z: number;
}

/** A character feels a wall from this many metres away. */
export const WALL_RANGE = 0.6;
/** Characters rest exactly against walls, so tests of their surroundings forgive this many metres. */
export const SKIN = 0.01;

const CELL_SIZE = 4;
/** The least metres that a character in the open goes between two looks for walls. */
const SLACK = 1.2;
/** `findClearSpot` looks this far, in metres, on rings that are this share further out each time. */
const FURTHEST_SPOT = 200;
const RING_GROWTH = 1.25;
const SPOTS_A_RING = 16;
const PUSHES = 4;

/** The walls of a level, its edges included, found by place. */
export class Obstacles {
  /** @internal */
  readonly shapes = new Shapes();
  /** @internal */
  readonly cells: SquareGrid;
  /** @internal A cell lists every wall within `#range` of it. */
  readonly lists: CellLists;
  /** The radius of the widest disc that `isLineClear` can sweep. */
  readonly clearance: number;
  /** @internal The most that `measure` gives. */
  readonly furthestMeasured: number;
  /** @internal Counts steps of `isLineClear`, which lets path searches keep to a budget without a clock. */
  work = 0;

  readonly #halfSize: number;
  readonly #range: number;
  readonly #walls: (Wall | undefined)[] = [];
  readonly #freeIds: number[] = [];
  /** By id: the last sweep that tested it, since a wall lies in many cells. */
  #sweptBy = new Int32Array(0);
  #sweepCount = 0;
  readonly #sweep = new Sweep();
  readonly #probe = new Probe();

  /** @internal */
  constructor(level: Level, clearance: number) {
    this.cells = new SquareGrid(level.size, CELL_SIZE);
    this.lists = new CellLists(this.cells.cellCount);
    this.clearance = clearance;
    this.#range = clearance + WALL_RANGE + SLACK;
    this.furthestMeasured = this.#range + CELL_SIZE / 2;
    this.#halfSize = level.size / 2;
    for (const edge of edgesOf(level)) this.add(edge);
  }

  /** @internal The caller must not change `wall` afterwards. */
  add(wall: Wall): number {
    const { x, z, yaw, halfWidth, halfDepth, radius } = wall;
    if (!Number.isFinite(x + z + yaw + extentOf(wall)) || Math.min(halfWidth, halfDepth, radius) < 0) {
      throw new RangeError(`A wall needs finite numbers and no negative size, not ${JSON.stringify(wall)}`);
    }
    const id = this.#freeIds.pop() ?? this.#walls.length;
    this.#walls[id] = wall;
    this.#sweptBy = grown(this.#sweptBy, id + 1);
    this.shapes.set(id, wall);
    for (const cell of this.#cellsNear(id, wall)) this.lists.add(cell, id);
    return id;
  }

  /** @internal */
  remove(id: number): void {
    const wall = this.#walls[id];
    if (!wall) return;
    for (const cell of this.#cellsNear(id, wall)) this.lists.remove(cell, id);
    this.#walls[id] = undefined;
    this.#freeIds.push(id);
  }

  /** @internal Fills in the probe. Past `clearance + WALL_RANGE`, its distance may be less than the truth. */
  measure(probe: Probe): void {
    const { x, z } = probe;
    const { shapes } = this;
    const { first, next, ids } = this.lists;
    const { side } = this.cells;
    const column = this.cells.lineAt(x);
    const line = this.cells.lineAt(z);
    const offCentreX = Math.abs(x - (column + 0.5 - side / 2) * CELL_SIZE);
    const offCentreZ = Math.abs(z - (line + 0.5 - side / 2) * CELL_SIZE);
    // No wall that the cell does not list can be nearer than this.
    probe.distance =
      this.furthestMeasured - Math.min(CELL_SIZE / 2, offCentreX > offCentreZ ? offCentreX : offCentreZ);
    for (let link = first[line * side + column]; link !== END; link = next[link]) {
      shapes.measure(ids[link], probe);
    }
  }

  /** @internal As `measure`. The next call overwrites the result. */
  probe(x: number, z: number): Readonly<Probe> {
    this.#probe.x = x;
    this.#probe.z = z;
    this.measure(this.#probe);
    return this.#probe;
  }

  /** Whether a disc of any size lies on the level and touches no wall. */
  isClear(x: number, z: number, radius: number): boolean {
    if (!(Math.max(Math.abs(x), Math.abs(z)) + radius <= this.#halfSize)) return false;
    const { cells, shapes } = this;
    const { first, next, ids } = this.lists;
    const reach = Math.max(0, radius - this.#range);
    for (let line = cells.lineAt(z - reach); line <= cells.lineAt(z + reach); line++) {
      for (let column = cells.lineAt(x - reach); column <= cells.lineAt(x + reach); column++) {
        for (let link = first[line * cells.side + column]; link !== END; link = next[link]) {
          if (shapes.probe(ids[link], x, z).distance < radius) return false;
        }
      }
    }
    return true;
  }

  /** Whether a disc, of at most `clearance`, can go straight from one point on the level to another. */
  isLineClear(fromX: number, fromZ: number, toX: number, toZ: number, radius: number): boolean {
    const sweep = this.#sweep;
    sweep.x = fromX;
    sweep.z = fromZ;
    sweep.byX = toX - fromX;
    sweep.byZ = toZ - fromZ;
    sweep.radius = radius;
    return this.#isSweepClear(sweep);
  }

  #isSweepClear(sweep: Sweep): boolean {
    const { x: fromX, z: fromZ, byX, byZ } = sweep;
    const { cells, shapes } = this;
    const { first, next, ids } = this.lists;
    const sweptBy = this.#sweptBy;
    const sweepCount = (this.#sweepCount = (this.#sweepCount + 1) & 0x3fffffff);
    const column = cells.lineAt(fromX);
    const line = cells.lineAt(fromZ);
    let columnsLeft = Math.abs(cells.lineAt(fromX + byX) - column);
    let linesLeft = Math.abs(cells.lineAt(fromZ + byZ) - line);
    // The shares of the way at which it crosses into the next column and the next line.
    const perColumn = CELL_SIZE / Math.abs(byX);
    const perLine = CELL_SIZE / Math.abs(byZ);
    let atColumn = ((column + (byX > 0 ? 1 : 0) - cells.side / 2) * CELL_SIZE - fromX) / byX;
    let atLine = ((line + (byZ > 0 ? 1 : 0) - cells.side / 2) * CELL_SIZE - fromZ) / byZ;

    for (let cell = line * cells.side + column; ;) {
      this.work++;
      for (let link = first[cell]; link !== END; link = next[link]) {
        const id = ids[link];
        if (sweptBy[id] === sweepCount) continue;
        sweptBy[id] = sweepCount;
        this.work += 3;
        if (shapes.blocks(id, sweep)) return false;
      }
      if (columnsLeft > 0 && (linesLeft === 0 || atColumn < atLine)) {
        columnsLeft--;
        atColumn += perColumn;
        cell += byX > 0 ? 1 : -1;
      } else if (linesLeft-- > 0) {
        atLine += perLine;
        cell += byZ > 0 ? cells.side : -cells.side;
      } else {
        return true;
      }
    }
  }

  /**
   * Moves `point` to about the nearest place where a disc fits. Returns false, and leaves it, if there is none.
   * @internal
   */
  findClearSpot(point: Point, radius: number): boolean {
    const edge = Math.max(0, this.#halfSize - radius);
    const startX = clamp(point.x, -edge, edge);
    const startZ = clamp(point.z, -edge, edge);
    let x = startX;
    let z = startZ;
    for (let push = 0; push < PUSHES; push++) {
      const { distance, normalX, normalZ } = this.probe(x, z);
      const depth = radius - distance;
      if (depth <= 0) break;
      x += normalX * (depth + SKIN);
      z += normalZ * (depth + SKIN);
    }
    // Where walls overlap, each pushes the point into another.
    for (let spot = 0; !this.isClear(x, z, radius - SKIN / 2); spot++) {
      const ring = (radius + SKIN) * RING_GROWTH ** Math.floor(spot / SPOTS_A_RING);
      if (!(ring <= FURTHEST_SPOT)) return false;
      x = startX + Math.sin((spot * TAU) / SPOTS_A_RING) * ring;
      z = startZ + Math.cos((spot * TAU) / SPOTS_A_RING) * ring;
    }
    point.x = x;
    point.z = z;
    return true;
  }

  #cellsNear(id: number, wall: Wall): number[] {
    const { cells } = this;
    const range = this.#range;
    const reach = extentOf(wall) + range;
    const centreOf = (line: number): number => (line + 0.5 - cells.side / 2) * CELL_SIZE;
    const found: number[] = [];
    for (let line = cells.lineAt(wall.z - reach); line <= cells.lineAt(wall.z + reach); line++) {
      for (let column = cells.lineAt(wall.x - reach); column <= cells.lineAt(wall.x + reach); column++) {
        const { distance, normalX, normalZ } = this.shapes.probe(id, centreOf(column), centreOf(line));
        // Half of the cell's width as seen from the wall.
        const half = ((Math.abs(normalX) + Math.abs(normalZ)) * CELL_SIZE) / 2;
        if (distance <= range + half) found.push(line * cells.side + column);
      }
    }
    return found;
  }
}
