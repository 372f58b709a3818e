import type { LoadStatus } from '@muster/viewer';
import { element } from '../elements.ts';

export function showStatus(status: LoadStatus): void {
  document.body.dataset.stage = status.stage;
  element('status-text', HTMLParagraphElement).textContent = describe(status);
  element('dismiss', HTMLButtonElement).textContent = status.stage === 'failed' ? 'Dismiss' : 'Cancel';
}

function describe(status: LoadStatus): string {
  if (status.stage === 'failed') return status.message;
  if (status.stage === 'baking') return `Baking ${status.path}…`;
  return status.stage === 'reading' ? 'Reading…' : '';
}
