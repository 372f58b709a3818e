import type { Column } from './component.ts';

/** `column` itself if it has `length` elements, else a longer copy whose new elements are `fill`. */
export function grown<T extends Column>(column: T, length: number, fill = 0): T {
  if (column.length >= length) return column;
  const larger = new (column.constructor as new (length: number) => T)(Math.max(length, column.length * 2));
  larger.set(column);
  if (fill !== 0) larger.fill(fill, column.length);
  return larger;
}
