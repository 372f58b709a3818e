import { type Device, deviceOf, type Key } from './keys.ts';
import { createValue, type InputValue, setValue } from './value.ts';

/** Each press takes two updates to show, so more than these between two updates would only be lag. */
const MAX_WAITING_PRESSES = 3;

/** A key as the latest update saw it. */
export interface KeyState {
  readonly value: Readonly<InputValue>;
  /** How many presses there have been, and how many of them updates have shown. */
  readonly presses: number;
  readonly shownPresses: number;
  /** It was taken away rather than let go, which must not count as a release. */
  readonly wasCancelled: boolean;
}

class Track implements KeyState {
  readonly value = createValue();
  presses = 0;
  shownPresses = 0;
  wasCancelled = false;
  isCancelled = false;
  isHeld = false;
  showsDown = false;
  amount = 0;
  readonly position = createValue();
  readonly motion = createValue();

  advance(): void {
    const isPressWaiting = this.shownPresses < this.presses;
    if (this.showsDown) {
      this.showsDown = this.isHeld && !isPressWaiting;
    } else if (isPressWaiting) {
      this.showsDown = true;
      this.shownPresses++;
    }
    const { position, motion } = this;
    const pressure = this.showsDown ? this.amount : 0;
    setValue(this.value, pressure + position.x + motion.x, position.y + motion.y, position.z + motion.z);
    setValue(motion, 0, 0, 0);
    this.wasCancelled = this.isCancelled;
    this.isCancelled = false;
  }

  cancel(): void {
    this.isCancelled = true;
    this.isHeld = false;
    this.shownPresses = this.presses;
    setValue(this.position, 0, 0, 0);
    setValue(this.motion, 0, 0, 0);
  }
}

/** Sources write here whenever something happens. Each press and each release then shows for an update at least. */
export class KeyStates {
  /** @internal While it is set it gets every new press, and nothing else does. */
  intercept: ((key: Key) => void) | undefined;
  readonly #tracks = new Map<Key, Track>();

  /** `amount` is how far an analogue button is down, up to 1. Call it again when that changes. */
  press(key: Key, amount = 1): void {
    if (!Number.isFinite(amount)) return;
    const track = this.#trackOf(key);
    if (!track.isHeld) {
      if (this.intercept) return this.intercept(key);
      track.presses = Math.min(track.presses + 1, track.shownPresses + MAX_WAITING_PRESSES);
    }
    track.isHeld = true;
    track.amount = amount;
  }

  release(key: Key): void {
    const track = this.#tracks.get(key);
    if (track) track.isHeld = false;
  }

  /** Where a stick is. It stays there. */
  setAxis(key: Key, x: number, y = 0, z = 0): void {
    if (Number.isFinite(x + y + z)) setValue(this.#trackOf(key).position, x, y, z);
  }

  /** How far a mouse, a wheel or a finger went. It adds up, and shows for one update. */
  addMotion(key: Key, x: number, y = 0, z = 0): void {
    const { motion } = this.#trackOf(key);
    if (Number.isFinite(x + y + z)) setValue(motion, motion.x + x, motion.y + y, motion.z + z);
  }

  /** Lets go of every key, or of one device's, without firing what waits for a release. */
  releaseAll(device?: Device): void {
    for (const [key, track] of this.#tracks) if (!device || deviceOf(key) === device) track.cancel();
  }

  /** Now, rather than at the latest update. */
  isHeld(key: Key): boolean {
    return this.#tracks.get(key)?.isHeld ?? false;
  }

  /** @internal The same object at every call. */
  stateOf(key: Key): KeyState {
    return this.#trackOf(key);
  }

  /** @internal `InputSystem.update` calls this. */
  advance(): void {
    for (const track of this.#tracks.values()) track.advance();
  }

  #trackOf(key: Key): Track {
    let track = this.#tracks.get(key);
    if (!track) this.#tracks.set(key, (track = new Track()));
    return track;
  }
}
