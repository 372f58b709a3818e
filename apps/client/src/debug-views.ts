import { DEBUG_LEGEND, type Session } from 'muster/browser';
import type { DebugView } from 'muster/renderer';

/** By their names in the address and on the panel's controls. */
const VIEWS: Readonly<Record<string, DebugView>> = {
  lod: { colors: 'lod' },
  normals: { colors: 'normals' },
  cascades: { colors: 'cascades' },
  wireframe: { wireframe: true },
  frozen: { culling: 'frozen' },
  timing: { timePasses: true },
};

export const OVERLAYS = Object.keys(DEBUG_LEGEND.overlays) as Session['overlays']['shown'];

/** In order of level, from 1. */
export const PARKOUR_VIEWS = ['parkour1', 'parkour2'];

const NAMES = [...Object.keys(VIEWS), ...OVERLAYS, ...PARKOUR_VIEWS];

export function requestedDebugViews(): string[] {
  const names = new URLSearchParams(location.search).getAll('debug').flatMap((list) => list.split(','));
  const unknown = names.find((name) => name && !NAMES.includes(name));
  if (unknown) throw new Error(`There is no debug view "${unknown}". Use ${NAMES.join(', ')}.`);
  const colorings = new Set(names.filter((name) => VIEWS[name]?.colors));
  if (colorings.size > 1) throw new Error(`Choose one of the debug views ${[...colorings].join(' and ')}.`);
  return names.filter(Boolean);
}

export function showDebugViews({ graphics, overlays }: Session, names: readonly string[]): void {
  graphics.debugView = Object.assign({}, ...names.map((name) => VIEWS[name])) as DebugView;
  overlays.shown = OVERLAYS.filter((name) => names.includes(name));
  overlays.parkourLevel = PARKOUR_VIEWS.findLastIndex((name) => names.includes(name)) + 1;
}
