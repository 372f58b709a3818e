import type { InputSystem } from '../input-system.ts';
import type { KeyStates } from '../key-states.ts';
import { MOUSE_BUTTONS } from '../keys.ts';

/** The bit of `MouseEvent.buttons` for each of `MOUSE_BUTTONS`. */
const BUTTON_BITS = [1, 4, 2, 8, 16];
/** How far the pointer may go during a click, in CSS pixels. */
const CLICK_SLIP = 4;

/** Reports a mouse or a pen over an element. Motion is in CSS pixels. */
export class Mouse {
  readonly #element: HTMLElement;
  readonly #keys: KeyStates;
  #wantsLock = false;
  #refusals = 0;
  #buttons = 0;
  #last: PointerEvent | undefined;
  /** The press that may yet turn out to be a click, while the lock is wanted. */
  #press: PointerEvent | undefined;

  /** @internal */
  constructor(element: HTMLElement, input: InputSystem, signal: AbortSignal) {
    this.#element = element;
    this.#keys = input.keys;
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const) {
      element.addEventListener(type, (event) => event.pointerType !== 'touch' && this.#point(event), {
        signal,
      });
    }
    element.addEventListener('wheel', this.#roll, { signal, passive: false });
    element.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
    // The side buttons would otherwise leave the page.
    const isSideButtonInUse = (button: number): boolean =>
      button > 2 && input.isMapped(MOUSE_BUTTONS[button]);
    element.addEventListener(
      'mouseup',
      (event) => isSideButtonInUse(event.button) && event.preventDefault(),
      { signal },
    );
    document.addEventListener('pointerlockchange', this.#changeLock, { signal });
    document.addEventListener('pointerlockerror', this.#refuseLock, { signal });
    addEventListener('keydown', ({ code }) => code === 'Escape' && this.#unlock(), { signal });
    signal.addEventListener('abort', () => this.#unlock());
  }

  get isLocked(): boolean {
    // For an element in a shadow root, the document would name the root's host.
    return (this.#element.getRootNode() as Document | ShadowRoot).pointerLockElement === this.#element;
  }

  /** While it is true, a click takes the pointer lock and is not reported. Nor are a drag's buttons. */
  get wantsLock(): boolean {
    return this.#wantsLock;
  }

  set wantsLock(wantsLock: boolean) {
    this.#wantsLock = wantsLock;
    if (!wantsLock) this.#unlock();
  }

  #point(event: PointerEvent): void {
    const { isLocked } = this;
    const last = this.#last;
    if (event.type === 'pointerdown' && !isLocked) this.#element.setPointerCapture(event.pointerId);
    // A drag that began elsewhere, on a panel for one, is not ours.
    const isOurs = isLocked || last !== undefined || event.type === 'pointerdown';
    const buttons = isOurs ? event.buttons : 0;
    this.#last = buttons && !isLocked ? event : undefined;

    if (event.type === 'pointermove' && isLocked) {
      this.#keys.addMotion('MouseMove', event.movementX, -event.movementY);
    } else if (event.type === 'pointermove' && last && buttons) {
      const drag = buttons === 1 ? 'MouseDrag' : 'MouseRightDrag';
      this.#keys.addMotion(drag, event.clientX - last.clientX, last.clientY - event.clientY);
    }

    const awaitsLock = this.#wantsLock && !isLocked;
    this.#setButtons(awaitsLock ? 0 : buttons);
    if (awaitsLock) this.#watchForClick(event);
  }

  #setButtons(buttons: number): void {
    for (let index = 0; index < BUTTON_BITS.length; index++) {
      const bit = BUTTON_BITS[index];
      if (buttons & bit & ~this.#buttons) this.#keys.press(MOUSE_BUTTONS[index]);
      else if (this.#buttons & bit & ~buttons) this.#keys.release(MOUSE_BUTTONS[index]);
    }
    this.#buttons = buttons;
  }

  #watchForClick(event: PointerEvent): void {
    if (event.type === 'pointerdown') this.#press = event;
    const press = this.#press;
    if (!press) return;
    const hasSlipped = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > CLICK_SLIP;
    if (hasSlipped || event.buttons === 0) this.#press = undefined;
    if (hasSlipped || event.type !== 'pointerup') return;
    if (press.button === 0 && this.#element.requestPointerLock) {
      // A refusal also comes as an event, which is all that older browsers give.
      Promise.resolve(this.#element.requestPointerLock()).catch(() => {});
    } else {
      this.#click(press.button);
    }
  }

  #click(button: number): void {
    this.#setButtons(BUTTON_BITS[button] ?? 0);
    this.#setButtons(0);
  }

  #unlock(): void {
    if (this.isLocked) document.exitPointerLock();
  }

  readonly #changeLock = (): void => {
    this.#refusals = 0;
    if (!this.#wantsLock) this.#unlock();
    if (!this.isLocked) this.#keys.releaseAll('mouse');
  };

  /** Browsers refuse for a moment after Escape. Where they always do, clicks must work without the lock. */
  readonly #refuseLock = (): void => {
    if (this.#wantsLock && ++this.#refusals > 1) this.#click(0);
  };

  readonly #roll = (event: WheelEvent): void => {
    event.preventDefault();
    this.#keys.addMotion('MouseWheel', -event.deltaY);
  };
}
