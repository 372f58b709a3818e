import { createMover, type Mover } from '@muster/character';
import type { Connection } from '@muster/net-client';
import { InputError, type Level, type LineList, type Point3, printable } from '@muster/shared';
import { type Overlay, OVERLAYS } from './colors.ts';
import { drawCapsules, drawColliders, drawCorrections, drawFields } from './draw.ts';
import { drawLedges, drawMeasurements, drawSearch } from './draw-parkour.ts';
import { LatestTraversal, type TraversalRecord } from './latest-traversal.ts';
import { RecentSweeps } from './recent-sweeps.ts';

/** Lines over the picture that show what the physics is doing near the camera's focus. */
export class Overlays {
  /** Why colliders or ledges cannot be shown, in a sentence for the visitor. Asking for them again tries again. */
  problem: string | undefined;

  readonly #connection: Connection;
  readonly #level: Level;
  readonly #lines: LineList;
  /** For the size of a capsule. */
  readonly #mover: Mover;
  readonly #sweeps = new RecentSweeps();
  readonly #traversal = new LatestTraversal();
  #shown: readonly Overlay[] = [];
  #parkourLevel = 0;

  /** @internal */
  constructor(connection: Connection, level: Level, lines: LineList) {
    this.#connection = connection;
    this.#level = level;
    this.#lines = lines;
    this.#mover = createMover({ settings: connection.manifest.play?.movement });
  }

  /** Default none. `colliders` makes a spectator download the physics engine. */
  get shown(): readonly Overlay[] {
    return this.#shown;
  }

  set shown(names: readonly Overlay[]) {
    const unknown = names.find((name) => !OVERLAYS.includes(name));
    if (unknown !== undefined) {
      throw new InputError(`There is no overlay "${printable(unknown)}". Use ${OVERLAYS.join(', ')}.`);
    }
    this.#shown = [...names];
    this.#loadPhysics();
  }

  /**
   * 1 draws ledges and the latest measurements, and 2 adds the search's sweeps. Either makes a spectator download the
   * physics engine. Default 0.
   */
  get parkourLevel(): number {
    return this.#parkourLevel;
  }

  set parkourLevel(level: number) {
    if (![0, 1, 2].includes(level))
      throw new InputError(`The parkour debug level is 0, 1 or 2, not ${level}.`);
    this.#parkourLevel = level;
    this.#loadPhysics();
  }

  /** Your player's latest traversal or refusal, while there is a `parkourLevel`. */
  get traversal(): TraversalRecord | null {
    return this.#traversal.record;
  }

  /** @internal Once a frame, before it is drawn. `time` is the room time on view. */
  update(focus: Readonly<Point3>, time: number): void {
    const lines = this.#lines;
    const connection = this.#connection;
    const shown = this.#shown;
    const { physics, pilot } = connection;
    this.#sweeps.listenTo(shown.includes('sweeps') ? pilot?.physics : undefined);
    this.#traversal.listenTo(this.#parkourLevel > 0 ? pilot : undefined);
    lines.clear();
    if (physics && shown.includes('colliders')) drawColliders(lines, physics, focus);
    if (shown.includes('fields')) drawFields(lines, connection.props.fields, focus);
    this.#sweeps.draw(lines);
    if (shown.includes('capsules')) drawCapsules(lines, connection, this.#mover, focus);
    if (pilot && shown.includes('corrections')) drawCorrections(lines, pilot, time);
    if (physics && this.#parkourLevel > 0) drawLedges(lines, physics, focus);
    const { traversal } = this;
    if (traversal && this.#parkourLevel > 1) drawSearch(lines, traversal.sweeps);
    if (traversal) drawMeasurements(lines, traversal.obstacle);
  }

  #loadPhysics(): void {
    this.problem = undefined;
    const hasColliders = this.#shown.includes('colliders');
    if (!hasColliders && this.#parkourLevel === 0) return;
    this.#connection.loadPhysics(this.#level).catch((error: Error) => {
      this.problem = `The ${hasColliders ? 'colliders' : 'ledges'} cannot be shown. ${error.message}`;
    });
  }
}
