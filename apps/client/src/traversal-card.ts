import { DEBUG_LEGEND, type Session } from 'muster/browser';
import { create, element, setSwatch, setText } from './elements.ts';

const card = element('traversal', HTMLElement);
const title = element('traversal-title', HTMLHeadingElement);
const note = element('traversal-note', HTMLParagraphElement);
const details = element('traversal-details', HTMLDivElement);

const COLORS = DEBUG_LEGEND.parkour;

type TraversalRecord = NonNullable<Session['overlays']['traversal']>;
type Row = readonly [label: string, value: string, color?: number];

let shown: { record: TraversalRecord | null; level: number } = { record: null, level: 0 };

/** The text of the parkour debug levels. */
export function refreshTraversalCard({
  overlays: { traversal: record, parkourLevel: level },
}: Session): void {
  if (shown.record === record && shown.level === level) return;
  shown = { record, level };
  card.hidden = level === 0;
  card.classList.toggle('refused', record?.action === null);
  setText(title, record ? (record.action ?? 'Refused') : 'Parkour');
  setText(note, record ? (record.reason ?? '') : 'Play, and press jump near an obstacle.');
  details.replaceChildren(
    ...(record
      ? [...measurementsOf(record), ...(level > 1 ? [...choicesOf(record), ...costsOf(record)] : [])]
      : []),
  );
}

function measurementsOf({ obstacle }: TraversalRecord): HTMLElement[] {
  const { hasFrontLedge, hasBackLedge, hasBackFloor } = obstacle;
  if (!hasFrontLedge && obstacle.reason !== 'no room') return [];
  const rows: Row[] = [
    ['Distance', metres(obstacle.distance), COLORS.height],
    ['Height', metres(obstacle.height), COLORS.height],
  ];
  if (hasFrontLedge)
    rows.push([hasBackLedge ? 'Depth' : 'Depth, blocked', metres(obstacle.depth), COLORS.depth]);
  if (hasBackLedge)
    rows.push([
      'Back floor',
      hasBackFloor ? `${metres(obstacle.backLedgeHeight)} down` : 'none',
      COLORS.drop,
    ]);
  return [listOf(rows)];
}

function choicesOf({ sweeps, rows }: TraversalRecord): HTMLElement[] {
  const hits = sweeps.filter(({ hit }) => hit).length;
  return [
    listOf([
      ['Sweeps that hit', String(hits), COLORS.hit],
      ['Free sweeps', String(sweeps.length - hits), COLORS.free],
    ]),
    create('h3', 'Matching rows'),
    create('p', rows.join(', ') || 'None'),
  ];
}

function costsOf({ action, costs, match }: TraversalRecord): HTMLElement[] {
  if (!match) return action ? [create('p', 'The model has no clip for it, so it uses its jump.')] : [];
  return [
    create('h3', 'Match costs'),
    listOf(costs.map(({ clip, cost }) => [clip, cost.toFixed(2)])),
    create('p', `${match.clip} from ${match.time.toFixed(2)} s, at ${match.rate.toFixed(2)}×`),
  ];
}

function listOf(rows: readonly Row[]): HTMLDListElement {
  const list = create('dl');
  for (const [label, value, color] of rows) {
    const term = create('dt', label, color === undefined ? '' : 'swatch');
    if (color !== undefined) setSwatch(term, color);
    list.append(term, create('dd', value));
  }
  return list;
}

function metres(length: number): string {
  return `${length.toFixed(2)} m`;
}
