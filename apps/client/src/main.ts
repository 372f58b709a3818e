import { mount, type Session, type Stats } from 'muster/browser';
import { addCharacterCard, refreshCharacterCard } from './character-card.ts';
import { showConnectionStatus, timeBriefNotice } from './connection-notice.ts';
import { addControls } from './controls/add-controls.ts';
import { requestedDebugViews, showDebugViews } from './debug-views.ts';
import { element } from './elements.ts';
import { showGame } from './game.ts';
import { addGuide, refreshGuide } from './guide.ts';
import { addInspector } from './inspector.ts';
import { hideNotice, showFailure, showGraphicsStatus, showLoading, showProgress } from './notice.ts';
import { showPanel } from './panel.ts';
import { addPlayCard, refreshPlayCard } from './play-card.ts';
import { showPublished } from './published.ts';
import { requestedQuality } from './quality.ts';
import { addRoomLink, requestedRoom } from './room-link.ts';
import { addSettings } from './settings.ts';

declare global {
  interface Window {
    /** There once the scene has loaded. A rejoin replaces it. */
    muster?: { stats(): Stats; session: Session };
  }
}

function showSession(session: Session): void {
  const { signal } = session;
  const debugViews = requestedDebugViews();
  showDebugViews(session, debugViews);
  window.muster = { stats: () => session.stats(), session };
  element('retry', HTMLButtonElement).addEventListener('click', () => session.graphics.retry(), { signal });
  showGame(session);
  addSettings(session, debugViews);
  addCharacterCard(session);
  addPlayCard(session);
  addControls(session);
  addRoomLink(session);
  showPanel(session);
  addInspector(session);
  addGuide(session);
  hideNotice();
  timeBriefNotice();
  signal.addEventListener('abort', showLoading);
  signal.addEventListener('abort', timeBriefNotice);
}

async function run(): Promise<void> {
  // A mistake in the address is told before anything is loaded.
  requestedDebugViews();
  const visit = await mount({
    canvas: element('scene', HTMLCanvasElement),
    minimap: element('minimap', HTMLCanvasElement),
    names: element('names', HTMLDivElement),
    quality: requestedQuality(),
    room: requestedRoom(),
    onSession: showSession,
    onStatus: showConnectionStatus,
    onGroundClick: ({ x, z }, { connection }) => {
      const name = connection.manifest.page?.command;
      if (name) connection.command({ name, x, z });
    },
    onSelectionChange: refreshCharacterCard,
    onPlayChange: refreshPlayCard,
    onPublish: showPublished,
    onGraphicsStatus: (status) => {
      showGraphicsStatus(status);
      refreshGuide();
    },
    onProgress: showProgress,
  });
  const cause = await visit.ended;
  if (cause) throw cause;
}

run().catch((error: unknown) => {
  console.error(error);
  showFailure(error instanceof Error ? error.message : String(error));
});
