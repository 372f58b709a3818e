// JSON that also holds typed arrays, whose bytes follow it, and numbers that are not finite.
import { InputError } from '@muster/shared';

const ARRAYS = {
  u8: Uint8Array,
  i8: Int8Array,
  u16: Uint16Array,
  i16: Int16Array,
  u32: Uint32Array,
  i32: Int32Array,
  f32: Float32Array,
  f64: Float64Array,
};
const TYPES = Object.keys(ARRAYS) as (keyof typeof ARRAYS)[];

interface ArrayMark {
  readonly $array: keyof typeof ARRAYS;
  /** In bytes, among those of all the arrays. */
  readonly at: number;
  readonly bytes: number;
}

/** `arrays` are views of the value's own. Throws for anything that would not come back as it is. */
export function writeValues(root: object): { json: Buffer; arrays: Uint8Array[] } {
  const arrays: Uint8Array[] = [];
  let at = 0;
  const json = JSON.stringify(root, function (this: Record<string, unknown>, key, shown: unknown) {
    if (typeof shown === 'number') return Number.isFinite(shown) ? shown : { $number: String(shown) };
    // As it was before any `toJSON`.
    const value = this[key];
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
    const $array = TYPES.find((type) => value instanceof ARRAYS[type]);
    if ($array) {
      const { buffer, byteOffset, byteLength: bytes } = value as Uint8Array;
      arrays.push(new Uint8Array(buffer, byteOffset, bytes));
      return { $array, at: (at += bytes) - bytes, bytes } satisfies ArrayMark;
    }
    const kind = Object.prototype.toString.call(value).slice('[object '.length, -1);
    if (kind !== 'Object') throw new InputError(`"${key}" is a ${kind}, and a save holds only plain data`);
    if ('$array' in value || '$number' in value)
      throw new InputError('the keys $array and $number are reserved');
    return value;
  });
  return { json: Buffer.from(json), arrays };
}

export function readValues(json: Buffer, arrays: Uint8Array): unknown {
  let bytesLeft = arrays.length;
  return JSON.parse(json.toString(), (_key, value: unknown) => {
    if (typeof value !== 'object' || value === null) return value;
    if ('$number' in value) return Number(value.$number);
    if (!('$array' in value)) return value;
    const { $array, at, bytes } = value as ArrayMark;
    bytesLeft -= bytes;
    if (!(TYPES.includes($array) && at >= 0 && bytes >= 0 && at + bytes <= arrays.length && bytesLeft >= 0)) {
      throw new RangeError('An array lies outside the save');
    }
    return new ARRAYS[$array](new Uint8Array(arrays.subarray(at, at + bytes)).buffer);
  });
}
