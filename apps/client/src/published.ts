import type { Published } from 'muster/client';
import { create, element } from './elements.ts';

const MOST_ROWS = 6;
/** A phone shows the others only while the settings are open. */
const MAIN_ROWS = 1;

const number = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });

/** Lists the plain values that the game's subsystems publish, each alone or as a member of an object. */
export function showPublished(published: Published): void {
  const rows = Object.entries(published)
    .flatMap(([name, value]): [string, unknown][] =>
      isRecord(value) ? Object.entries(value) : [[name, value]],
    )
    .filter(([, value]) => typeof value !== 'object')
    .slice(0, MOST_ROWS);
  element('published', HTMLDListElement).replaceChildren(
    ...rows.flatMap(([label, value], index) => {
      const className = index < MAIN_ROWS ? '' : 'minor';
      const text = typeof value === 'number' ? number.format(value) : String(value);
      return [create('dt', label, className), create('dd', text, className)];
    }),
  );
}

function isRecord(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
