import type { Session } from '@muster/browser';
import { BindingsPanel } from './bindings-panel.ts';
import { showHelp } from './help.ts';
import { addTouchControls } from './touch.ts';

export function addControls(session: Session): void {
  const { controls, signal } = session;
  const panel = new BindingsPanel(controls, signal);
  addTouchControls(controls);

  function refresh(): void {
    document.body.classList.toggle('playing', controls.isPlaying);
    showHelp(session);
    panel.refresh();
  }

  refresh();
  controls.onChange(refresh);
}
