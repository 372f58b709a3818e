import {
  copySanitized,
  createMoveInput,
  type MoveInput,
  type Mover,
  type MoverEvents,
  type MoverState,
} from '@muster/character';
import type { Physics } from '@muster/physics';
import {
  blendPlayerPoses,
  copyPlayerPose,
  MAX_BANKED_STEPS,
  PLAYER_STEP_SECONDS,
  PLAYER_STEPS_PER_TICK,
  type PlayerFacts,
  type PlayerPose,
  type Point3,
  TELEPORT_METRES,
  toMilliseconds,
} from '@muster/shared';
import { type InputHandle, Reconciler } from 'colyseus.js';
import type { Props } from '../props/props.ts';
import { Stepper } from '../props/stepper.ts';

/** Seconds in which what is left to show of a correction halves. */
const ERROR_HALF_LIFE = 0.06;
const REMEMBERED_CORRECTIONS = 64;
/** The server's reserve, and one tick's own. */
const STEPS_AFTER_SILENCE = 2 * PLAYER_STEPS_PER_TICK;
const AXES = ['x', 'y', 'z'] as const;
const FLOAT32_INPUTS = ['right', 'forward', 'up', 'yaw', 'pitch'] as const;

export type WireInput = MoveInput & { seen: number };

/** The server disagreed, and the replay ended somewhere else. */
export interface Correction {
  /** The room time that was being drawn. */
  readonly time: number;
  readonly from: Readonly<Point3>;
  readonly to: Readonly<Point3>;
  readonly metres: number;
}

export interface PilotParts {
  readonly id: number;
  readonly mover: Mover;
  readonly physics: Physics;
  readonly handle: InputHandle<WireInput>;
  readonly facts: PlayerFacts;
  readonly props: Props;
}

/** This client's own player. It sends one input a step, and takes the same step itself at once. */
export class Pilot {
  readonly id: number;
  readonly mover: Mover;
  readonly physics: Physics;
  /** Write to it before each `update`. A button that is down at one `update` counts, even if no step is due. */
  readonly input = createMoveInput();
  /** Where it is drawn: between its last two steps, with what is left of any correction. */
  readonly pose: PlayerPose;
  /** The latest, oldest first. */
  readonly corrections: Correction[] = [];
  /** For sounds and the like. It hears each step as it is first predicted, and no replay. */
  events: MoverEvents | undefined;
  /** They hear the same, before it. They are for debug views and the like, which leave `events` to the game. */
  readonly watchers = new Set<MoverEvents>();

  #handle: InputHandle<WireInput>;
  #facts: PlayerFacts;
  readonly #truth = {} as MoverState;
  #reconciler: Reconciler<MoverState, WireInput>;
  readonly #stepper: Stepper;
  readonly #previous: PlayerPose;
  readonly #error: Point3 = { x: 0, y: 0, z: 0 };
  readonly #before: Point3 = { x: 0, y: 0, z: 0 };
  /** Seconds since the latest step was due. */
  #sinceStep = 0;
  #unsentButtons = 0;

  /** @internal */
  constructor({ id, mover, physics, handle, facts, props }: PilotParts) {
    this.id = id;
    this.mover = mover;
    this.physics = physics;
    this.#handle = handle;
    this.#facts = facts;
    this.#stepper = new Stepper(props, mover, physics);
    this.#reconciler = this.#createReconciler();
    this.pose = copyPlayerPose(this.state);
    this.#previous = copyPlayerPose(this.state);
  }

  /** After the latest step. */
  get state(): Readonly<MoverState> {
    return this.#reconciler.state;
  }

  /** Inputs that the server has yet to confirm. */
  get pendingSteps(): number {
    return this.#reconciler.pendingCount;
  }

  /** @internal `time` is the room time to be drawn, and `seconds` how long it is since the last call. */
  update(time: number, seconds: number): void {
    this.#reconcile(time);
    this.#takeSteps(time, seconds);
    this.#stepper.afterSteps(this.#sinceStep);
    // The reconciler's own blend knows no angles or phases, and loses its place in a frame of several steps.
    blendPlayerPoses(this.#previous, this.state, this.#sinceStep / PLAYER_STEP_SECONDS, this.pose);
    const kept = 0.5 ** (seconds / ERROR_HALF_LIFE);
    for (const axis of AXES) this.pose[axis] += this.#error[axis] *= kept;
  }

  /** @internal After a reconnection. Inputs are counted afresh, and those that the server never got are taken back. */
  resume(handle: InputHandle<WireInput>, facts: PlayerFacts, time: number): void {
    for (const axis of AXES) this.#before[axis] = this.state[axis];
    this.#reconciler.dispose();
    this.#handle = handle;
    this.#facts = facts;
    this.#unsentButtons = 0;
    this.#reconciler = this.#createReconciler();
    this.#smoothCorrection(time);
  }

  /** @internal */
  dispose(): void {
    this.#reconciler.dispose();
    this.#stepper.dispose();
  }

  #createReconciler(): Reconciler<MoverState, WireInput> {
    this.#readTruth();
    return new Reconciler<MoverState, WireInput>(this.#truth, {
      input: this.#handle,
      fields: this.mover.fields,
      stepMs: PLAYER_STEP_SECONDS * 1000,
      step: ({ isReplay }, state, sent) =>
        this.#stepper.step(state, sent, isReplay, [...this.watchers, this.events]),
    });
  }

  #readTruth(): void {
    const { fields } = this.mover;
    for (let index = 0; index < fields.length; index++)
      this.#truth[fields[index]] = this.#facts.mover![index];
  }

  #reconcile(time: number): void {
    for (const axis of AXES) this.#before[axis] = this.state[axis];
    this.#readTruth();
    this.#reconciler.tick(0);
    this.#stepper.afterReconciling(this.pendingSteps);
    this.#smoothCorrection(time);
  }

  #smoothCorrection(time: number): void {
    const { state } = this;
    const before = this.#before;
    const metres = Math.hypot(state.x - before.x, state.y - before.y, state.z - before.z);
    if (metres === 0) return;

    const correction = { time, from: { ...before }, to: { x: state.x, y: state.y, z: state.z }, metres };
    if (this.corrections.push(correction) > REMEMBERED_CORRECTIONS) this.corrections.shift();
    for (const axis of AXES) {
      const by = state[axis] - before[axis];
      this.#previous[axis] += by;
      this.#error[axis] = metres > TELEPORT_METRES ? 0 : this.#error[axis] - by;
    }
  }

  #takeSteps(time: number, seconds: number): void {
    const handle = this.#handle;
    this.#unsentButtons |= this.input.buttons;
    this.#sinceStep += seconds;
    const due = Math.floor(this.#sinceStep / PLAYER_STEP_SECONDS);
    this.#sinceStep -= due * PLAYER_STEP_SECONDS;
    // The server gives no credit for a long silence, so those steps would only be taken back.
    const granted = due > MAX_BANKED_STEPS + PLAYER_STEPS_PER_TICK ? STEPS_AFTER_SILENCE : MAX_BANKED_STEPS;
    // Past what can be replayed, it waits for the server.
    const steps = Math.min(due, granted, handle.replayBufferSize - handle.pendingCount);
    if (due > 0) copyPlayerPose(this.state, this.#previous);
    for (let step = 0; step < steps; step++) {
      copyPlayerPose(this.state, this.#previous);
      copySanitized(this.input, handle.data);
      // Colyseus replays what was written, and not what the wire made of it.
      for (const field of FLOAT32_INPUTS) handle.data[field] = Math.fround(handle.data[field]);
      handle.data.buttons |= this.#unsentButtons;
      handle.data.seen = toMilliseconds(time);
      this.#unsentButtons = 0;
      handle.send();
    }
  }
}
