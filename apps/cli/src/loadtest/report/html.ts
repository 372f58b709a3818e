import { printable } from '@muster/shared';
import escapeHtml from 'escape-html';

export interface Html {
  readonly markup: string;
}

type Part = Html | string | number | false | undefined | readonly Part[];

/** A template whose values stay text, unless they were made by it too. */
export function markup(strings: TemplateStringsArray, ...parts: Part[]): Html {
  return { markup: strings.reduce((page, string, index) => page + write(parts[index - 1]) + string) };
}

function write(part: Part): string {
  if (part === false || part === undefined) return '';
  if (typeof part !== 'object') return escapeHtml(printable(`${part}`));
  return 'markup' in part ? part.markup : part.map(write).join('');
}
