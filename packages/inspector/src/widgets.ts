import { type Field, InputError, limitsOf, WHOLE_RANGES } from '@muster/shared';
import type { BindingParams } from 'tweakpane';

/** A slider over a wider range than this could not be aimed. */
const WIDEST_SLIDER = 10_000;
const NONE = -1;

type PaneValue = number | string | boolean;

/** How a number is shown and entered. */
export interface Widget {
  readonly params: BindingParams;
  /** For a row that is read-only. */
  readonly describe: (value: number) => string;
  /** Reads what was typed, or throws an `InputError`. Absent if it has no text box. */
  readonly parse?: (text: string) => number;
  /** To and from the value that Tweakpane chooses its control by. Default: the number itself. */
  readonly toPane?: (value: number) => PaneValue;
  readonly fromPane?: (value: PaneValue) => number;
}

/** `names` are of what the field refers to, if it does. */
export function widgetFor(field: Field, names?: readonly string[]): Widget {
  if (names) {
    const choices = names.map((name, index) => [name, index] as const);
    return listWidget(limitsOf(field)[0] < 0 ? [['none', NONE], ...choices] : choices);
  }
  if (field.choices) return listWidget(Object.entries(field.choices));
  if (field.format) return field.format === 'color' ? COLOR : FLAG;
  return numberWidget(field);
}

export function listWidget(choices: readonly (readonly [name: string, value: number])[]): Widget {
  return {
    params: { options: choices.map(([text, value]) => ({ text, value })) },
    describe: (value) => choices.find(([, choice]) => choice === value)?.[0] ?? String(value),
  };
}

function numberWidget(field: Field): Widget {
  const isWhole = field.type in WHOLE_RANGES;
  const [min, max] = limitsOf(field);
  const hasSlider = field.range !== undefined && min < max && max - min <= WIDEST_SLIDER;
  const describe = isWhole ? String : formatDecimal;
  const fine = hasSlider ? (max - min) / 100 : 0.1;
  return {
    params: {
      format: describe,
      ...(hasSlider && { min, max }),
      ...(isWhole ? { step: 1, pointerScale: 0.2 } : { keyScale: fine, pointerScale: fine / 5 }),
    },
    describe,
    parse: parseNumber,
  };
}

/** To the millimetre or the millisecond, but a number that is smaller still is not shown as zero. */
function formatDecimal(value: number): string {
  return String(Number(Math.abs(value) < 0.1 ? value.toPrecision(3) : value.toFixed(3)));
}

function parseNumber(text: string): number {
  if (text !== '' && Number.isFinite(Number(text))) return Number(text);
  throw new InputError('Type a number, such as 12 or 0.5.');
}

const FLAG: Widget = {
  params: {},
  describe: (value) => (value === 0 ? 'no' : 'yes'),
  toPane: Boolean,
  fromPane: Number,
};

const toHex = (value: number): string => `#${(value & 0xffffff).toString(16).padStart(6, '0')}`;

function parseHex(text: string): number {
  if (/^#?[\da-f]{6}$/i.test(text)) return Number.parseInt(text.slice(-6), 16);
  throw new InputError('Type a colour, such as #ff8800.');
}

const COLOR: Widget = {
  // A pop-up would be cut off by a container that scrolls.
  params: { view: 'color', picker: 'inline' },
  describe: toHex,
  parse: parseHex,
  toPane: toHex,
  fromPane: (value) => parseHex(String(value)),
};
