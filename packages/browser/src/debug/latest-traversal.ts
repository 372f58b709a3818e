import {
  createObstacle,
  findObstacle,
  type MoverEvents,
  type Obstacle,
  type TraversalReport,
} from '@muster/character';
import type { Pilot } from '@muster/net-client';
import type { Sweep } from '@muster/physics';
import { copySweep } from './recent-sweeps.ts';

/** What came of a press of jump near something. */
export interface TraversalRecord {
  readonly obstacle: Readonly<Obstacle>;
  /** Null if it was refused, which `reason` then explains. */
  readonly action: string | null;
  readonly reason: string | null;
  /** The names of the chooser's rows that matched. */
  readonly rows: readonly string[];
  /** The clips that were searched, cheapest first, and when and how fast the best is entered. */
  readonly costs: readonly { readonly clip: string; readonly cost: number }[];
  readonly match: { readonly clip: string; readonly time: number; readonly rate: number } | null;
  /** Of the search for the obstacle, in order. */
  readonly sweeps: readonly Sweep[];
}

type Watched = Pick<Pilot, 'watchers' | 'physics' | 'mover'>;

/** Keeps a pilot's latest traversal or refusal. */
export class LatestTraversal implements MoverEvents {
  record: TraversalRecord | null = null;
  #pilot: Watched | undefined;

  /** Undefined stops it, and forgets the record. */
  listenTo(pilot: Watched | undefined): void {
    if (pilot === this.#pilot) return;
    this.#pilot?.watchers.delete(this);
    pilot?.watchers.add(this);
    this.#pilot = pilot;
    this.record = null;
  }

  onTraversal(report: TraversalReport): void {
    const { action, reason, rows, candidates, match } = report;
    const nameOf = (clip: number): string => this.#pilot!.mover.model!.clips[clip].name;
    const costs = match
      ? candidates.map((clip, index) => ({ clip: nameOf(clip), cost: match.costs[index] }))
      : [];
    this.record = {
      ...repeatSearch(this.#pilot!, report.obstacle),
      action,
      reason,
      rows: rows.map(({ name }) => name),
      costs: costs.toSorted((a, b) => a.cost - b.cost),
      match: match && { clip: nameOf(match.clip), time: match.time, rate: match.rate },
    };
  }
}

/** The search is pure and the world has not changed, so this gives its very sweeps, apart from all others. */
function repeatSearch(
  { physics, mover }: Watched,
  { feet, yaw, reach }: Readonly<Obstacle>,
): Pick<TraversalRecord, 'obstacle' | 'sweeps'> {
  const { onSweep } = physics;
  const sweeps: Sweep[] = [];
  physics.onSweep = (sweep) => void sweeps.push(copySweep(sweep));
  const obstacle = findObstacle(
    physics,
    mover.standing,
    mover.settings.channel,
    feet,
    yaw,
    reach,
    createObstacle(),
  );
  physics.onSweep = onSweep;
  return { obstacle, sweeps };
}
