import type { CollisionQuery, Hit } from '@muster/physics';
import type { Point3 } from '@muster/shared';
import { animate } from './animation/animate.ts';
import type { ActionName } from './animation/repertoire.ts';
import { forgetImpacts } from './collision/impact.ts';
import { copySanitized, createMoveInput, type MoveInput } from './input.ts';
import type { Mover } from './mover.ts';
import { advanceAction, startAction } from './phases/act.ts';
import { crouchOrStand } from './phases/crouch.ts';
import { toggleFlight } from './phases/fly.ts';
import { addPushes, limitSpeed } from './phases/forces.ts';
import { keepFinite, rememberFinite } from './phases/keep-finite.ts';
import { jump } from './phases/jump.ts';
import { accelerateFromInput } from './phases/read-input.ts';
import { turn } from './phases/turn.ts';
import type { MoverState } from './state.ts';
import type { TraversalReport } from './traversal/attempt.ts';
import { createVector } from './vector.ts';

/** They are called during a step, with objects that the next step reuses. A replay should be given none. */
export interface MoverEvents {
  /** `from` and `to` are the modes' names. */
  onModeChange?(from: string, to: string, state: MoverState): void;
  /** Once a step for each body that it runs into or presses on, with the velocity that it wanted. */
  onImpact?(hit: Readonly<Hit>, velocity: Readonly<Point3>, state: MoverState): void;
  /** At the `strike` event of the action's clip. */
  onAction?(name: ActionName, state: MoverState): void;
  /** At each press of jump with something in reach, accepted or refused, and at each catch of a ledge. */
  onTraversal?(report: TraversalReport): void;
}

/** One step, as its phases and the modes see it. Nothing in it outlives the step. */
export interface Step {
  readonly mover: Mover;
  readonly state: MoverState;
  /** Sanitized. */
  readonly input: Readonly<MoveInput>;
  readonly collision: CollisionQuery;
  readonly events: MoverEvents | undefined;
  /** The `BUTTONS` that went down in this step. */
  readonly pressed: number;
  /** Metres per second squared that the input asks for, in the world. Level, but for the input's `up`. */
  readonly acceleration: Point3;
  /** The velocity that the input asks for, at its gait. Level, unless the mode changes it. */
  readonly wanted: Point3;
  /** @internal Metres per second that this step's forces and impulses have added to the velocity. */
  readonly pushed: Point3;
  /** @internal Whether something fixed has been in the way. */
  isBlocked: boolean;
  /** @internal */
  hasJumped: boolean;
  /** @internal Metres per second at which it has come down on a floor, or 0. */
  landingSpeed: number;
}

const sanitized = createMoveInput();
const acceleration = createVector();
const wanted = createVector();
const pushed = createVector();

/** Moves a character on by `PLAYER_STEP_SECONDS`. The same state, input and world always give the same result. */
export function stepMover(
  mover: Mover,
  state: MoverState,
  input: Readonly<MoveInput>,
  collision: CollisionQuery,
  events?: MoverEvents,
): void {
  rememberFinite(mover, state);
  const step = beginStep(mover, state, input, collision, events);
  toggleFlight(step);
  crouchOrStand(step);
  startAction(step);
  accelerateFromInput(step);
  addPushes(step);
  jump(step);
  mover.modes[state.mode].move(step);
  limitSpeed(step);
  turn(step);
  advanceAction(step);
  animate(step);
  keepFinite(mover, state);
}

function beginStep(
  mover: Mover,
  state: MoverState,
  given: Readonly<MoveInput>,
  collision: CollisionQuery,
  events: MoverEvents | undefined,
): Step {
  const input = copySanitized(given, sanitized);
  const pressed = input.buttons & ~state.buttons;
  state.buttons = input.buttons;
  forgetImpacts();
  return {
    mover,
    state,
    input,
    collision,
    events,
    pressed,
    acceleration,
    wanted,
    pushed,
    isBlocked: false,
    hasJumped: false,
    landingSpeed: 0,
  };
}
