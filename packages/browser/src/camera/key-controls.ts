import type { CameraRig } from './rig.ts';

const SHIFT_BOOST = 3;
const RADIANS_PER_SECOND = 1.5;
/** A checkbox keeps the focus after a click, and has no use for these keys. */
const TAKES_KEYS = 'input:not([type=checkbox]), select, textarea';

/** Listens by physical key. Call the result each frame, with the seconds since the last. */
export function addKeyControls(rig: CameraRig, signal: AbortSignal): (seconds: number) => void {
  const held = new Set<string>();

  function press(event: KeyboardEvent): void {
    const typing = event.target instanceof Element && event.target.matches(TAKES_KEYS);
    if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.code === 'KeyF' && !event.repeat) rig.mode = rig.mode === 'orbit' ? 'fly' : 'orbit';
    held.add(event.code);
  }

  addEventListener('keydown', press, { signal });
  addEventListener('keyup', (event) => held.delete(event.code), { signal });
  addEventListener('blur', () => held.clear(), { signal });

  const axis = (less: string, more: string): number => Number(held.has(more)) - Number(held.has(less));
  return (seconds) => {
    if (held.size === 0) return;
    const metres = rig.pace * seconds * (held.has('ShiftLeft') || held.has('ShiftRight') ? SHIFT_BOOST : 1);
    const radians = RADIANS_PER_SECOND * seconds;
    rig.move(axis('KeyA', 'KeyD') * metres, axis('KeyQ', 'KeyE') * metres, axis('KeyS', 'KeyW') * metres);
    rig.turn(axis('ArrowRight', 'ArrowLeft') * radians, axis('ArrowDown', 'ArrowUp') * radians);
  };
}
