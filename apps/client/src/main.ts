import { isQuality, mount, type Quality, type Stats } from '@muster/browser';
import { element } from './elements.ts';
import { hideNotice, showFailure, showProgress } from './notice.ts';
import { showPanel } from './panel.ts';

declare global {
  interface Window {
    /** There once the scene has loaded. */
    muster?: { stats(): Stats };
  }
}

const RETRY_MS = 1000;

function requestedQuality(): Quality | undefined {
  const name = new URLSearchParams(location.search).get('quality');
  if (name === null) return undefined;
  if (isQuality(name)) return name;
  throw new Error(`There is no quality "${name}". Use low, medium or high.`);
}

async function reloadOnceServerIsUp(): Promise<void> {
  const response = await fetch('/healthz').catch(() => undefined);
  if (response?.ok) location.reload();
  else setTimeout(() => void reloadOnceServerIsUp(), RETRY_MS);
}

async function run(): Promise<void> {
  const session = await mount({
    canvas: element('scene', HTMLCanvasElement),
    minimap: element('minimap', HTMLCanvasElement),
    quality: requestedQuality(),
    onProgress: showProgress,
  });
  window.muster = { stats: () => session.stats() };
  if (session.graphicsProblem) {
    document.body.classList.add('map-only');
    element('graphics-problem', HTMLParagraphElement).textContent =
      `${session.graphicsProblem} Without it, here is the crowd from above.`;
  }
  showPanel(session);
  hideNotice();

  const cause = await session.ended;
  // Only a lost server is waited for: reloading after a lost GPU could go on for ever.
  if (cause !== (await session.connection.closed)) throw cause;
  showFailure('The server has gone away. This page will reload when it is back.');
  setTimeout(() => void reloadOnceServerIsUp(), RETRY_MS);
}

run().catch((error: unknown) => {
  console.error(error);
  showFailure(error instanceof Error ? error.message : String(error));
});
