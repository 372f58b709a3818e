import type { Field, FieldType } from './component.ts';

type Range = readonly [min: number, max: number];

export const WHOLE_RANGES: Partial<Record<FieldType, Range>> = {
  u8: [0, 2 ** 8 - 1],
  u16: [0, 2 ** 16 - 1],
  u32: [0, 2 ** 32 - 1],
  i32: [-(2 ** 31), 2 ** 31 - 1],
};

/** A little under the greatest that 32 bits hold, so that it is short in a message. */
const FLOAT_RANGE: Range = [-3.4e38, 3.4e38];
const FORMAT_RANGES = { color: [0, 0xffffff], boolean: [0, 1] } as const;

/** What its type, its format and its range all allow. */
export function limitsOf({ type, format, range }: Field): Range {
  const ranges = [WHOLE_RANGES[type] ?? FLOAT_RANGE, format && FORMAT_RANGES[format], range];
  const given = ranges.filter((each) => each !== undefined);
  return [Math.max(...given.map(([min]) => min)), Math.min(...given.map(([, max]) => max))];
}

/** What a value of the field must be, if this one is not, such as `from 0 to 100`. */
export function unmetDemand(field: Field, value: unknown): string | undefined {
  if (typeof value !== 'number' || !Number.isFinite(value)) return 'a finite number';
  if (WHOLE_RANGES[field.type] && !Number.isInteger(value)) return 'a whole number';
  const [min, max] = limitsOf(field);
  if (value < min || value > max) return `from ${min} to ${max}`;
  const choices = Object.entries(field.choices ?? {});
  if (!field.choices || choices.some(([, choice]) => choice === value)) return undefined;
  return `one of ${choices.map(([name, choice]) => `${choice} (${name})`).join(', ')}`;
}
