import { BUTTONS, type MoveInput } from '@muster/character';
import { clamp, type Point3, type Random, TAU, wrapAngle } from '@muster/shared';

/** Radians a second. */
const TURN_SPEED = 3;
/** One that gets less far than this many metres in a stretch has met a wall. */
const STUCK_METRES = 0.5;
/** The share of the level's side, from its middle, past which a player turns back. */
const ROAMING = 0.45;
/** Each is picked as often as it is listed. */
const GAITS = [undefined, BUTTONS.walk, 0, 0, 0, 0, BUTTONS.sprint, BUTTONS.sprint];
/** The mean seconds between presses. */
const PRESSES = [
  { button: BUTTONS.jump, every: 6 },
  { button: BUTTONS.slash, every: 10 },
  { button: BUTTONS.throw, every: 30 },
];

/** Plays as a person does: stretches of standing, walking, running or sprinting, with turns and the odd press. */
export class Habits {
  readonly #random: Random;
  readonly #levelSize: number;
  readonly #start = { x: NaN, z: NaN };
  #secondsLeft = 0;
  #heading = 0;
  #gait: number | undefined;

  constructor(random: Random, levelSize: number) {
    this.#random = random;
    this.#levelSize = levelSize;
  }

  steer(input: MoveInput, place: Readonly<Point3>, seconds: number): void {
    if ((this.#secondsLeft -= seconds) <= 0) this.#beginStretch(input, place);
    const turn = TURN_SPEED * seconds;
    input.yaw = wrapAngle(input.yaw + clamp(wrapAngle(this.#heading - input.yaw), -turn, turn));
    input.buttons = this.#gait ?? 0;
    for (const { button, every } of PRESSES) {
      if (this.#random.next() < seconds / every) input.buttons |= button;
    }
  }

  #beginStretch(input: MoveInput, { x, z }: Readonly<Point3>): void {
    const random = this.#random;
    const hasMoved = Math.hypot(x - this.#start.x, z - this.#start.z) >= STUCK_METRES;
    this.#heading += hasMoved ? random.between(-1.2, 1.2) : random.between(0, TAU);
    if (Math.max(Math.abs(x), Math.abs(z)) > ROAMING * this.#levelSize) this.#heading = Math.atan2(x, z);
    this.#secondsLeft = random.between(1, 4);
    this.#gait = random.pick(GAITS);
    input.forward = this.#gait === undefined ? 0 : 1;
    input.right = input.forward * random.pick([-1, 0, 0, 0, 0, 1]);
    this.#start.x = x;
    this.#start.z = z;
  }
}
