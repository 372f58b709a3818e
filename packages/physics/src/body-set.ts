import type { Point3 } from '@muster/shared';
import type { BodyOptions } from './body.ts';
import { BodyRecord, type BodyOwner } from './body-record.ts';
import { responseBetween, type Channels } from './channels.ts';
import { Overlaps } from './overlaps.ts';
import { Grid } from './query/grid.ts';
import { Simulation } from './simulation.ts';
import { Waker } from './waking.ts';

/** Metres. */
const CELL_SIZE = 4;
/** A world's bodies. It keeps the grid, the overlaps and the simulation up to date with each change to one. */
export class BodySet implements BodyOwner {
  readonly all = new Set<BodyRecord>();
  /** Holds those that are switched on. */
  grid = new Grid<BodyRecord>(CELL_SIZE);
  overlaps = new Overlaps();
  /** Made for the first simulated body, so that a world which only answers queries pays nothing for Rapier's. */
  simulation: Simulation | null = null;
  #waker: Waker | null = null;
  readonly #terrains = new Set<BodyRecord>();
  readonly #channels: Channels;
  readonly #gravity: Readonly<Point3>;
  readonly #canSimulate: boolean;

  constructor(channels: Channels, gravity: Readonly<Point3>, canSimulate: boolean) {
    this.#canSimulate = canSimulate;
    this.#channels = channels;
    this.#gravity = gravity;
  }

  add(options: BodyOptions): BodyRecord {
    const body = new BodyRecord(options, this.#channels, this);
    if (body.isSimulated && !this.simulation && this.#canSimulate) {
      this.simulation = new Simulation(this.#gravity, this.grid, this.all);
      this.#waker = new Waker(this.grid, this.simulation);
    }
    this.simulation?.add(body);
    this.all.add(body);
    if (body.shape.kind === 'terrain') this.#terrains.add(body);
    this.place(body);
    if (!body.isSimulated) this.#waker?.wakeAround(body);
    return body;
  }

  /** Returns the simulated bodies that were awake. The caller must `place` or remove each. */
  step(seconds: number): BodyRecord[] {
    const awake: BodyRecord[] = [];
    this.#waker?.wakeAhead(seconds);
    this.simulation?.step(seconds, awake);
    return awake;
  }

  /** To Rapier a terrain is a sheet, and a body that starts under it or is pressed through it would fall for ever. */
  liftOutOfTerrain(body: BodyRecord): void {
    for (const terrain of this.#terrains) {
      if (!terrain.enabled || responseBetween(body.filter, terrain.filter) !== 'block') continue;
      const { x, y, z } = body.position;
      const depth = terrain.geometry.depthUnder!(body.position);
      // A hull need not lie around its origin.
      if (depth <= Math.max((body.entry.min.y + body.entry.max.y) / 2 - y, 0) || body.options.lockMovement?.y)
        continue;
      body.moveTo({ x, y: y + depth + y - body.entry.min.y, z });
      body.velocity = { ...body.velocity, y: 0 };
    }
  }

  /** Brings queries and overlaps up to date with a body's pose. */
  place(body: BodyRecord): void {
    body.geometry.writeBounds(body.entry);
    if (body.enabled) this.grid.place(body.entry);
    else this.grid.remove(body.entry);
    this.overlaps.touch(body);
  }

  onLeaving(body: BodyRecord): void {
    this.#waker?.wakeAround(body);
  }

  onMoved(body: BodyRecord): void {
    this.place(body);
    this.simulation?.move(body);
    if (body.isSimulated) this.onWoken(body);
    this.#waker?.wakeAround(body);
  }

  onSwitched(body: BodyRecord): void {
    this.place(body);
    this.simulation?.switch(body);
    if (body.isSimulated) this.onWoken(body);
    this.#waker?.wakeAround(body);
  }

  onRemoved(body: BodyRecord): void {
    this.all.delete(body);
    this.#terrains.delete(body);
    for (const joint of body.joints) joint.remove();
    this.grid.remove(body.entry);
    this.overlaps.touch(body);
    if (body.rigid) this.simulation!.remove(body);
  }

  onDriven(body: BodyRecord): void {
    this.simulation!.drive(body);
    this.onWoken(body);
  }

  onWoken(body: BodyRecord): void {
    this.#waker?.wake(body);
  }

  onPutToSleep(body: BodyRecord): void {
    this.simulation!.hold(body);
  }

  dispose(): void {
    for (const body of this.all) {
      body.isRemoved = true;
      body.rigid = null;
      for (const joint of body.joints) joint.isRemoved = true;
      body.overlaps = null;
    }
    this.all.clear();
    this.grid = new Grid(CELL_SIZE);
    this.overlaps = new Overlaps();
    this.simulation?.world.free();
    this.simulation = null;
    this.#waker = null;
    this.#terrains.clear();
  }
}
