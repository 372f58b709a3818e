import type { Session, Stats } from 'muster/browser';
import { refreshCharacterCard } from './character-card.ts';
import { create, element, setText } from './elements.ts';
import { featuresOf } from './game.ts';
import { refreshSettings } from './settings.ts';
import { refreshTraversalCard } from './traversal-card.ts';

const REFRESH_MS = 250;
const WORRYING_SILENCE_SECONDS = 3;

const whole = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });

const ROWS: Record<string, (stats: Stats, session: Session) => string> = {
  FPS: ({ fps }) => fps.toFixed(fps < 10 ? 1 : 0),
  Characters: ({ characters }) => whole.format(characters),
  'Draw calls': ({ drawCalls }) => whole.format(drawCalls),
  Triangles: ({ triangles }) => whole.format(triangles),
  Quality: describeQuality,
  Ping: ({ pingMs }) => (Number.isNaN(pingMs) ? '…' : `${whole.format(pingMs)} ms`),
  Stream: ({ bytesPerSecond }) => `${(bytesPerSecond / 1000).toFixed(1)} kB/s`,
  'Server tick': ({ tickMs }) => `${tickMs.toFixed(2)} ms`,
  Tabs: ({ tabs }) => whole.format(tabs),
  Players: ({ players }) => whole.format(players),
  Room: (_stats, { connection }) => connection.roomId,
};

/** A phone shows the others only while the settings are open. */
const MAIN_ROWS = ['FPS', 'Characters', 'Tabs'];

function describeQuality({ quality, resolutionScale }: Stats): string {
  if (!quality) return 'map';
  return resolutionScale < 1 ? `${quality}, ${whole.format(resolutionScale * 100)}%` : quality;
}

export function showPanel(session: Session): void {
  const { camera, signal } = session;
  const list = element('stats', HTMLDListElement);
  const modeButton = element('camera-mode', HTMLButtonElement);
  const modeLabel = element('camera-label', HTMLElement);
  const silence = element('silence', HTMLParagraphElement);
  list.replaceChildren();
  const hasPlayers = featuresOf(session).has('players');
  const rows = Object.entries(ROWS).flatMap(([label, format]) => {
    if (label === 'Players' && !hasPlayers) return [];
    const className = MAIN_ROWS.includes(label) ? '' : 'minor';
    list.append(create('dt', label, className));
    return { value: list.appendChild(create('dd', '', className)), format };
  });

  function refresh(): void {
    const stats = session.stats();
    for (const { value, format } of rows) setText(value, format(stats, session));
    silence.hidden = stats.silentSeconds < WORRYING_SILENCE_SECONDS;
    setText(modeLabel, `Camera: ${camera.mode}`);
    refreshSettings(session, stats);
    refreshCharacterCard(session);
    refreshTraversalCard(session);
  }

  function switchMode(): void {
    camera.mode = camera.mode === 'orbit' ? 'fly' : 'orbit';
    refresh();
  }
  modeButton.addEventListener('click', switchMode, { signal });
  refresh();
  const timer = setInterval(refresh, REFRESH_MS);
  signal.addEventListener('abort', () => clearInterval(timer));
}
