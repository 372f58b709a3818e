import {
  addDevices,
  addTouchButton,
  addTouchStick,
  type Bindings,
  blurButton,
  createLocalBindings,
  defineAction,
  defineContext,
  type Devices,
  findKeyboardLayout,
  InputSystem,
  type Key,
  type KeyboardLayout,
  nameOfKey,
  pressed,
} from '@muster/input';
import type { CameraRig } from '../camera/rig.ts';
import { steerCamera } from './camera-actions.ts';
import { PLAYER_CONTEXT, PlayerIntent, readIntent } from './player.ts';
import { moveCamera, SPECTATOR_ACTIONS, SPECTATOR_CONTEXT } from './spectator.ts';
import { takeTurns } from './turns.ts';

const STORAGE_NAME = 'muster.bindings';
const IDLE = new PlayerIntent();

/** Goes between watching and playing. */
export const PLAY_ACTION = defineAction('play', 'bool', { triggers: [pressed()] });

/** The keys that work in both roles. */
export const COMMON_CONTEXT = defineContext(
  'common',
  [
    {
      action: PLAY_ACTION,
      name: 'play',
      label: 'Play or watch',
      key: 'KeyP',
      alternate: 'Enter',
      gamepad: 'GamepadStart',
    },
  ],
  { label: 'Always' },
);

/** @internal */
export interface ControlsParts {
  readonly canvas: HTMLCanvasElement;
  /** The spectator's. */
  readonly camera: CameraRig;
  readonly onDismiss: () => void;
  readonly signal: AbortSignal;
}

/** A page's input: it moves the spectator's camera, or says what the player wants. */
export class Controls {
  /** A game adds its own contexts and listeners here. The built-in contexts have priority 0. */
  readonly input: InputSystem;
  readonly bindings: Bindings;
  /** @internal At rest unless `isPlaying`. */
  readonly player: Readonly<PlayerIntent> = new PlayerIntent();
  /** @internal The user has asked to start or stop playing. */
  onTogglePlay: (() => void) | undefined;

  readonly #parts: ControlsParts;
  readonly #devices: Devices;
  readonly #listeners = new Set<() => void>();
  #layout: KeyboardLayout | undefined;

  /** @internal */
  constructor(parts: ControlsParts) {
    const { canvas, signal, onDismiss } = parts;
    this.#parts = parts;
    this.bindings = createLocalBindings(STORAGE_NAME, signal);
    this.input = new InputSystem(this.bindings);
    this.#devices = addDevices(this.input, canvas, signal, takeTurns(canvas, signal));
    this.bindings.register(PLAYER_CONTEXT);
    this.input.addContext(SPECTATOR_CONTEXT);
    this.input.addContext(COMMON_CONTEXT);
    this.input.on(PLAY_ACTION, 'triggered', () => this.onTogglePlay?.());
    this.input.on(SPECTATOR_ACTIONS.dismiss, 'triggered', onDismiss);

    this.bindings.onChange(this.#notify);
    document.addEventListener('pointerlockchange', this.#notify, { signal });
    // No event tells of a new layout, but choosing one usually takes the focus away.
    addEventListener('focus', () => void this.#readLayout(), { signal });
    void this.#readLayout();
  }

  get isPlaying(): boolean {
    return this.input.hasContext(PLAYER_CONTEXT);
  }

  /** @internal */
  set isPlaying(isPlaying: boolean) {
    if (isPlaying === this.isPlaying) return;
    this.input.removeContext(isPlaying ? SPECTATOR_CONTEXT : PLAYER_CONTEXT);
    this.input.addContext(isPlaying ? PLAYER_CONTEXT : SPECTATOR_CONTEXT);
    this.#devices.mouse.wantsLock = isPlaying;
    Object.assign(this.player, IDLE);
    // After a Play button was pressed by keyboard, Space must jump.
    if (isPlaying) blurButton();
    this.#notify();
  }

  get isPointerLocked(): boolean {
    return this.#devices.mouse.isLocked;
  }

  /** @internal Call it once a frame. */
  update(seconds: number): void {
    const { input, isPlaying } = this;
    const { camera, canvas } = this.#parts;
    this.#devices.update(seconds);
    // A listener has changed the role, and this frame's values are the other one's.
    if (isPlaying !== this.isPlaying) return;
    if (isPlaying) return readIntent(input, this.player);
    moveCamera(input, camera, seconds);
    steerCamera(input, camera, canvas);
  }

  /** As it is printed on the user's keyboard, where the browser tells. */
  nameOf(key: Key): string {
    return nameOfKey(key, this.#layout);
  }

  /** The player's context maps `TouchStick`. */
  addTouchStick(element: HTMLElement, key: Key): void {
    addTouchStick(element, key, this.input.keys, this.#parts.signal);
  }

  /** The player's context maps `TouchJump`, `TouchSprint`, `TouchCrouch`, `TouchSlash` and `TouchThrow`. */
  addTouchButton(element: HTMLElement, key: Key): void {
    addTouchButton(element, key, this.input.keys, this.#parts.signal);
  }

  /** Hears of the role, the pointer lock, the bindings and the layout. Returns a function that stops it. */
  onChange(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  async #readLayout(): Promise<void> {
    this.#layout = await findKeyboardLayout();
    this.#notify();
  }

  readonly #notify = (): void => {
    if (this.#parts.signal.aborted) return;
    for (const listener of this.#listeners) listener();
  };
}
