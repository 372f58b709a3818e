import { DEBUG_LEGEND, type QualityChoice, type Session, type Stats } from 'muster/browser';
import { keepInAddress } from './address.ts';
import { OVERLAYS, PARKOUR_VIEWS, showDebugViews } from './debug-views.ts';
import { create, element, setSwatch, setText } from './elements.ts';
import { onEscape } from './escape.ts';

const settings = element('settings', HTMLDetailsElement);
const quality = element('quality', HTMLSelectElement);
const colors = element('colors', HTMLSelectElement);
const parkour = element('parkour', HTMLSelectElement);
const switches = [...settings.querySelectorAll<HTMLInputElement>('[type=checkbox]')];
const legend = element('legend', HTMLUListElement);
const timings = element('timings', HTMLDListElement);
const timingNote = element('timing-note', HTMLParagraphElement);

type Legend = readonly (readonly [color: number, label: string])[];

const NORMALS: Legend = [
  [0xff8080, '+X'],
  [0x80ff80, '+Y, up'],
  [0x8080ff, '+Z'],
];
const LODS: Legend = DEBUG_LEGEND.lod.map((color, level) => [
  color,
  level === DEBUG_LEGEND.lod.length - 1 ? 'Impostor' : `LOD ${level}`,
]);

let shownLegend = '';

for (const name of OVERLAYS) {
  const entries = Object.entries(DEBUG_LEGEND.overlays[name]);
  const list = create('ul', '', 'legend');
  list.append(
    ...entries.map(([label, color]) => createSwatch(color, label[0].toUpperCase() + label.slice(1))),
  );
  switches.find(({ value }) => value === name)!.parentElement!.after(list);
}

onEscape(settings, () => {
  if (!settings.open) return false;
  settings.open = false;
  settings.querySelector('summary')!.focus();
  return true;
});

/** The choice of quality and of debug views, which the address keeps so that it can be reloaded or shared. */
export function addSettings(session: Session, debugViews: readonly string[]): void {
  const { graphics, signal } = session;
  quality.value = graphics.qualityChoice;
  colors.value = [...colors.options].find(({ value }) => debugViews.includes(value))?.value ?? '';
  parkour.value = PARKOUR_VIEWS.findLast((name) => debugViews.includes(name)) ?? '';
  for (const input of switches) input.checked = debugViews.includes(input.value);
  settings.open = debugViews.length > 0;

  function apply({ target }: Event): void {
    if (target === quality) {
      graphics.qualityChoice = quality.value as QualityChoice;
      keepInAddress('quality', quality.value === 'auto' ? '' : quality.value);
    } else {
      const names = [colors, ...switches.filter(({ checked }) => checked), parkour]
        .map(({ value }) => value)
        .filter(Boolean);
      showDebugViews(session, names);
      keepInAddress('debug', names.join());
    }
    refreshSettings(session, session.stats());
  }
  settings.addEventListener('change', apply, { signal });
  settings.addEventListener('toggle', () => refreshSettings(session, session.stats()), { signal });
}

export function refreshSettings({ graphics, overlays }: Session, { cascadeEnds, gpuMs }: Stats): void {
  if (!settings.open) return;
  // Lost devices may have lowered it.
  if (document.activeElement !== quality) quality.value = graphics.qualityChoice;
  const { colors: coloring, timePasses } = graphics.debugView;
  const cascades: Legend = cascadeEnds.map((end, index) => [
    DEBUG_LEGEND.cascades[index],
    `To ${Math.round(end)} m`,
  ]);
  showLegend(coloring ? { lod: LODS, normals: NORMALS, cascades, mask: [] }[coloring] : []);
  element('no-cascades', HTMLParagraphElement).hidden = coloring !== 'cascades' || cascades.length > 0;

  setText(element('overlay-problem', HTMLParagraphElement), overlays.problem ?? '');

  timings.hidden = !timePasses || !gpuMs;
  timingNote.hidden = !timePasses || gpuMs !== null;
  setText(timingNote, graphics.canTimePasses ? 'Measuring…' : 'This adapter cannot time its passes.');
  if (!gpuMs) return;
  const passes = Object.entries({ ...gpuMs });
  const total = passes.reduce((sum, [, milliseconds]) => sum + milliseconds, 0);
  timings.replaceChildren(
    ...[...passes, ['total', total] as const].flatMap(([pass, milliseconds]) => [
      create('dt', pass),
      create('dd', `${milliseconds.toFixed(milliseconds < 100 ? 2 : 0)} ms`),
    ]),
  );
}

function showLegend(entries: Legend): void {
  if (shownLegend === entries.join()) return;
  shownLegend = entries.join();
  legend.replaceChildren(...entries.map(([color, label]) => createSwatch(color, label)));
}

function createSwatch(color: number, label: string): HTMLLIElement {
  const item = create('li', label);
  setSwatch(item, color);
  return item;
}
