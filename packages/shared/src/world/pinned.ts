import type { Column } from './component.ts';

const PAGE_BYTES = 4096;
/** An odd number of cache lines, so that all the lines of a page come up in turn. */
const STAGGER_BYTES = 5 * 64;

let stagger = 0;

/**
 * An object that inherits `columns`. V8 takes what a prototype holds for a constant, and compiles a constant typed
 * array's address and length into a loop, which then runs two or three times as fast. A loop that is given several
 * such objects, as in a process with several rooms, runs at the ordinary speed.
 */
export function pinned<T extends Record<string, Column>>(columns: T): Readonly<T> {
  return Object.create({ ...columns }) as T;
}

/**
 * Makes one of a `pinned` object's columns `length` long, if it is shorter. Large buffers all start at the same
 * place in a page, where a loop over a dozen of them evicts its own cache lines and runs at a third of its speed.
 * So the new column has a `byteOffset` of its own.
 */
export function growPinned<Name extends string>(
  columns: Readonly<Record<Name, Column>>,
  name: Name,
  length: number,
  fill = 0,
): void {
  if (columns[name].length >= length) return;
  const column = columns[name];
  const Type = column.constructor as new (buffer: ArrayBuffer, byteOffset: number) => Column;
  stagger = (stagger + STAGGER_BYTES) % PAGE_BYTES;
  const larger = new Type(new ArrayBuffer(stagger + length * column.BYTES_PER_ELEMENT), stagger);
  larger.set(column);
  if (fill !== 0) larger.fill(fill, column.length);
  const prototype = Object.getPrototypeOf(columns) as Partial<Record<Name, Column>>;
  // A property that is overwritten is never again a constant, but a new one is.
  delete prototype[name];
  prototype[name] = larger;
}
