import { blameCallerOf } from '../input-error.ts';
import { checkDeclaration } from './check-declaration.ts';

interface Columns {
  u8: Uint8Array;
  u16: Uint16Array;
  u32: Uint32Array;
  i32: Int32Array;
  f32: Float32Array;
  /** Seconds of room time, in whole milliseconds on the wire. */
  time: Float64Array;
}

/** How a field is stored: as a whole number of so many bits, a 32-bit float or a time. */
export type FieldType = keyof Columns;
export type Column = Columns[FieldType];

const COLUMN_TYPES = {
  u8: Uint8Array,
  u16: Uint16Array,
  u32: Uint32Array,
  i32: Int32Array,
  f32: Float32Array,
  time: Float64Array,
} satisfies Record<FieldType, new (length: number) => Column>;

/** One number of a component. */
export interface Field {
  readonly type: FieldType;
  /** The value of a new component. Default 0. */
  readonly initial?: number;
  /** Inclusive limits, which `World.add` and `World.set` enforce. */
  readonly range?: readonly [min: number, max: number];
  /** Whether the stream sends the field when it changes. Default false. */
  readonly replicated?: boolean;
  /** The precision of a replicated `f32`. Without one it is sent exactly, in four bytes. */
  readonly step?: number;
  /** Whether a save keeps the field. If not, it is restored to `initial`. Default true. */
  readonly saved?: boolean;
  /** That it is the index of an asset, or of a clip of its entity's model, which a save keeps by name. Default neither. */
  readonly refers?: 'asset' | 'clip';
  /** Whether an administrator may change it in the inspector. Default false. */
  readonly editable?: boolean;
  /** The inspector's heading for it. Default: its component's. */
  readonly category?: string;
  /** What the inspector shows beside its name, such as `m/s`. Default none. */
  readonly unit?: string;
  /** That it is a colour, as 0xRRGGBB, or a flag, as 0 or 1. Default: a plain number. */
  readonly format?: 'color' | 'boolean';
  /** Its values by name, such as `{ healthy: 0, sick: 1 }`. An edit must choose one. Default none. */
  readonly choices?: Readonly<Record<string, number>>;
}

export type Fields = Readonly<Record<string, Field>>;

/** What `defineComponent` gives. */
export interface Component<F extends Fields = Fields> {
  readonly name: string;
  readonly fields: F;
  /** The inspector's heading for its fields. Default: its name. */
  readonly category?: string;
}

/** One typed array per field, indexed by row. */
export type ColumnsOf<C extends Component> = {
  readonly [K in keyof C['fields']]: Columns[C['fields'][K]['type']];
};

/** Values for some of a component's fields. */
export type ValuesOf<C extends Component> = { [K in keyof C['fields']]?: number };

/**
 * Declares a component. Its storage, its wire format, its saves and its place in the inspector all derive from this
 * declaration. It throws an `InputError` for one that is unsound.
 */
export function defineComponent<const F extends Fields>(
  name: string,
  fields: F,
  options: Pick<Component, 'category'> = {},
): Component<F> {
  blameCallerOf(defineComponent, () => checkDeclaration(name, fields, options));
  return { name, fields, ...options };
}

/** Zeroed storage for `rows` rows. */
export function createColumns<C extends Component>(component: C, rows: number): ColumnsOf<C> {
  const columns = Object.entries(component.fields).map(([name, { type }]) => [
    name,
    new COLUMN_TYPES[type](rows),
  ]);
  return Object.fromEntries(columns) as ColumnsOf<C>;
}

// V8 gives up on a line that meets more than four kinds of array, and each access there costs about 60 ns.

/** `column[row]`, for code that meets columns of every type. */
export function valueAt(column: Column, row: number): number {
  if (column instanceof Float32Array) return column[row];
  return column instanceof Float64Array ? column[row] : column[row];
}

export function setValueAt(column: Column, row: number, value: number): void {
  if (column instanceof Float32Array) column[row] = value;
  else if (column instanceof Float64Array) column[row] = value;
  else column[row] = value;
}
