import type { Command, Component, Row, Saveable, Tick } from '@muster/shared';
import type { Crowd } from './crowd.ts';

/**
 * How an order ended by itself.
 * - `arrived`: it is at its goal.
 * - `blocked`: it is as near as the characters who stand around the goal allow.
 * - `unreachable`: walls are in the way. It has gone as near as it could find.
 * - `lost`: whom it followed or fled is gone.
 * - `escaped`: it has fled far enough.
 */
export const OUTCOMES = ['arrived', 'blocked', 'unreachable', 'lost', 'escaped'] as const;
/** How an order ended by itself. */
export type Outcome = (typeof OUTCOMES)[number];

/** A game's rule. It gives orders, and the crowd carries them out. Every hook but `onEdit` runs at the start of a tick. */
export interface Behaviour extends Saveable<Crowd> {
  /** The hooks that get a row run only for characters with this component. Default: for all. */
  readonly component?: Component;
  /** Once a tick, after the other hooks but for `onTouch`. */
  onTick?(crowd: Crowd, tick: Tick): void;
  /** A client has asked for something. The place is on the level. */
  onCommand?(crowd: Crowd, command: Command, tick: Tick): void;
  /** The time given to `wakeAfter` has passed. */
  onWake?(crowd: Crowd, row: Row, tick: Tick): void;
  /** Not for an order that was stopped or replaced. */
  onOrderEnd?(crowd: Crowd, row: Row, outcome: Outcome, tick: Tick): void;
  /** A clip given to `perform` has passed one of its events, or reached its `end`. */
  onClipEvent?(crowd: Crowd, row: Row, event: string, tick: Tick): void;
  /** In each tick, for each character within an arm's reach of this one. `other` is its row. */
  onTouch?(crowd: Crowd, row: Row, other: Row, tick: Tick): void;
  /** An administrator has changed some of this component's fields, as from the inspector. */
  onEdit?(crowd: Crowd, row: Row, component: Component): void;
}
