import type { GraphicsStatus, Progress } from 'muster/browser';
import { element } from './elements.ts';

const text = element('notice-text', HTMLParagraphElement);
const bar = element('progress', HTMLProgressElement);
const reloadButton = element('reload', HTMLButtonElement);

reloadButton.addEventListener('click', () => location.reload());

export function showLoading(): void {
  document.body.dataset.state = 'loading';
}

export function showProgress(progress: Progress): void {
  // One download may fail while the others go on.
  if (document.body.dataset.state !== 'loading') return;
  if (progress.stage === 'joining') {
    text.textContent = 'Joining the crowd…';
  } else {
    const { share } = progress;
    text.textContent = share < 1 ? `Loading models: ${Math.floor(share * 100)}%` : 'Preparing the graphics…';
    bar.value = share;
  }
}

export function hideNotice(): void {
  document.body.dataset.state = 'running';
}

export function showFailure(message: string): void {
  document.body.dataset.state = 'failed';
  text.textContent = message;
  reloadButton.focus();
}

export function showGraphicsStatus(status: GraphicsStatus): void {
  const hasProblem = 'problem' in status;
  document.body.dataset.graphics = status.stage;
  document.body.classList.toggle('map-only', hasProblem);
  element('problem-text', HTMLSpanElement).textContent = hasProblem
    ? `${status.problem} Meanwhile, here is the crowd from above.`
    : '';
  element('recovery', HTMLParagraphElement).textContent =
    status.stage === 'recovering' ? 'Restarting the graphics…' : '';
}
