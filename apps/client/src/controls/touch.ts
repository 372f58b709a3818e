import type { Controls } from 'muster/browser';
import { element } from '../elements.ts';

// A laptop may have both, so it goes by the one that was used last.
const show = (isTouched: boolean): boolean => document.body.classList.toggle('touched', isTouched);
show(matchMedia('(pointer: coarse)').matches);
// Only once the press is over, or what it is on might move away from under it.
addEventListener('pointerup', ({ pointerType }) => setTimeout(show, 0, pointerType === 'touch'));

/** They show while the body is both `playing` and `touched`. */
export function addTouchControls(controls: Controls): void {
  controls.addTouchStick(element('stick', HTMLElement), 'TouchStick');
  for (const button of document.querySelectorAll<HTMLElement>('#touch [data-key]')) {
    controls.addTouchButton(button, button.dataset.key!);
  }
}
