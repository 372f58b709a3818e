// From a press of jump to a path: find the obstacle, choose the action, match the clip and plan.
import { clamp, flatLength } from '@muster/shared';
import type { ChooserRow } from '../chooser/table.ts';
import {
  type ActionChoice,
  chooseAction,
  type Gait,
  type TraversalAction,
} from '../chooser/traversal-table.ts';
import { BUTTONS } from '../input.ts';
import { createMatch, type Match, matchMotion } from '../matching/match.ts';
import { FALLING } from '../mode.ts';
import type { Mover } from '../mover.ts';
import { findObstacle, reachAt } from '../obstacle/find-obstacle.ts';
import { createObstacle, type Obstacle } from '../obstacle/obstacle.ts';
import type { Step } from '../step.ts';
import { aheadAt, LEAP, LEAP_SPEED, type TraversalMove } from './move.ts';
import type { TraversalPath } from './path.ts';
import { type PathStart, planPath, type Traveller } from './plan.ts';

/** In the air it reaches as far as its arms, in metres, or as far as it flies in so many seconds. */
const AIR_REACH = 0.45;
const AIR_REACH_SECONDS = 0.15;
/** Metres per second. A character that falls faster, or is thrown backwards faster, catches nothing. */
const CATCH_SPEED = 12;
const BACKWARD_SPEED = 1;
/** A catch skips the clip's own leap, and starts at most this many seconds before the ledge. */
const CATCH_TIME = 0.15;
/** Metres by which a clip's approach is stretched, before a run-up is added. */
const STRETCH = 0.25;
/** Metres per second. A slower character needs no run-up, and a slower obstacle counts as still. */
const RUN_UP_SPEED = 0.8;
const STILL_SPEED = 0.2;

/** What came of a press of jump near something. Its objects are reused. */
export interface TraversalReport {
  readonly obstacle: Readonly<Obstacle>;
  /** Null if it is refused. */
  readonly action: TraversalAction | null;
  readonly reason: string | null;
  /** The chooser's rows that match. */
  readonly rows: readonly ChooserRow[];
  /** The clips that were searched, by index, in the order of the match's `costs`. */
  readonly candidates: readonly number[];
  /** Null if there was no clip to search. */
  readonly match: Readonly<Match> | null;
}

const obstacle = createObstacle();
const match = createMatch();

export function travellerOf({ collision, mover }: Step): Traveller {
  return { collision, capsule: mover.standing, channel: mover.settings.channel };
}

/** Writes `path` and returns an index into the mover's moves, or else -1. It leaves the state alone. */
export function attemptTraversal(step: Step, path: TraversalPath): number {
  const { mover, state, wanted, collision, events } = step;
  const heading = wanted.x === 0 && wanted.z === 0 ? state.yaw : Math.atan2(wanted.x, wanted.z);
  const onward = state.vx * Math.sin(heading) + state.vz * Math.cos(heading);
  const isGrounded = state.mode !== FALLING;
  if (!isGrounded && (onward < -BACKWARD_SPEED || state.vy < -CATCH_SPEED)) return -1;
  const speed = Math.max(onward, 0);
  const reach = isGrounded ? reachAt(mover.settings, speed) : Math.max(AIR_REACH, speed * AIR_REACH_SECONDS);
  findObstacle(collision, mover.standing, mover.settings.channel, state, heading, reach, obstacle);
  const isPressed = (step.pressed & BUTTONS.jump) !== 0;
  if (obstacle.reason === 'nothing' || (!obstacle.hasFrontLedge && !isPressed)) return -1;

  const mode = mover.modes[state.mode].name;
  const choice = chooseAction(mover.chooser, obstacle, { mode, gait: gaitOf(step), speed });
  let { action, reason } = choice;
  let [index, candidates] = [-1, [] as number[]];
  if (action && isMoving()) reason = 'moving';
  else if (action) {
    let moves = movesOf(mover, choice);
    // A model that lacks a running clip may have the standing one.
    if (moves.length === 0)
      moves = movesOf(mover, chooseAction(mover.chooser, obstacle, { mode, gait: 'walk', speed: 0 }));
    candidates = moves.map((move) => mover.traversals.moves[move].clip);
    if (moves.length === 0) moves = [LEAP[action]];
    const runUp = isGrounded && speed > RUN_UP_SPEED ? runUpTo(mover, moves) : 0;
    if (candidates.length > 0) search(step, candidates, speed, runUp);
    index = moves[Math.max(candidates.indexOf(match.clip), 0)];
    const move = mover.traversals.moves[index];
    const start = { feet: state, speed, isGrounded, crosses: action !== 'mantle', runUp };
    reason = planPath(
      travellerOf(step),
      obstacle,
      move,
      { ...start, ...timingOf(move, start, choice) },
      path,
    );
  }
  if (reason) [action, index] = [null, -1];
  if (action || isPressed) {
    const { rows } = choice;
    events?.onTraversal?.({
      obstacle,
      action,
      reason,
      rows,
      candidates,
      match: candidates.length > 0 ? match : null,
    });
  }
  return index;
}

function gaitOf({ state, input }: Step): Gait {
  if (state.crouched) return 'sneak';
  if (input.buttons & BUTTONS.sprint) return 'sprint';
  return input.buttons & BUTTONS.walk ? 'walk' : 'run';
}

function isMoving(): boolean {
  if (!obstacle.body?.isSimulated) return false;
  const { x, y, z } = obstacle.body.velocity;
  return flatLength(flatLength(x, z), y) > STILL_SPEED;
}

function movesOf({ traversals }: Mover, { clips }: ActionChoice): number[] {
  return clips.flatMap((name) => traversals.byName.get(name) ?? []);
}

/** The metres by which the ledge is further off than any of the moves can begin. */
function runUpTo({ traversals }: Mover, moves: readonly number[]): number {
  const starts = moves.map((index) => -aheadAt(traversals.moves[index], traversals.moves[index].entry[0]));
  const excess = obstacle.distance - Math.max(...starts);
  return excess > STRETCH ? excess : 0;
}

/** Asks for the moment at which the run-up ends. */
function search(
  { mover, state, wanted }: Step,
  candidates: readonly number[],
  speed: number,
  runUp: number,
): void {
  const { clip, rate } = state;
  const turns = runUp && (runUp * rate) / speed / (mover.model!.clips[clip].duration || Infinity);
  const phase = state.loop ? (state.phase + turns) % 1 : Math.min(state.phase + turns, 1);
  // The path turns the approach square to the ledge, so only its speed counts.
  const velocity = { x: 0, z: speed };
  const onward = { x: 0, z: Math.max(flatLength(wanted.x, wanted.z), speed) };
  const ledgeDistance = obstacle.distance - runUp;
  matchMotion(
    mover.database,
    candidates,
    { clip, phase, rate, velocity, wanted: onward, ledgeDistance },
    match,
  );
}

function timingOf(
  { clip, contacts }: TraversalMove,
  { speed, isGrounded }: Pick<PathStart, 'speed' | 'isGrounded'>,
  { rate }: ActionChoice,
): Pick<PathStart, 'time' | 'rate'> {
  if (clip < 0) return { time: 0, rate: clamp(speed / LEAP_SPEED, 1, 1.6) * rate };
  if (isGrounded) return { time: match.time, rate: match.rate * rate };
  return { time: Math.max(match.time, contacts.ledge - CATCH_TIME), rate };
}
