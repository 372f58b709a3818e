import type { Session } from 'muster/browser';
import { BindingsPanel } from './bindings-panel.ts';
import { showHints } from './hints.ts';
import { addTouchControls } from './touch.ts';

export function addControls(session: Session): void {
  const { controls } = session;
  const panel = new BindingsPanel(session);
  addTouchControls(controls);

  function refresh(): void {
    document.body.classList.toggle('playing', controls.isPlaying);
    showHints(session);
    panel.refresh();
  }

  refresh();
  controls.onChange(refresh);
}
