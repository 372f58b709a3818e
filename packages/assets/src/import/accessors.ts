import type { Accessor } from '@gltf-transform/core';
import { InputError } from '@muster/shared';

/** The values of the accessor, or of its `elements`, with any quantisation undone. It may be its own array. */
export function readFloats(accessor: Accessor, what: string, elements?: Uint32Array): Float32Array {
  const array: ArrayLike<number> = accessor.getArray() ?? [];
  let floats: Float32Array;
  if (elements) {
    const width = accessor.getElementSize();
    floats = new Float32Array(elements.length * width);
    for (let at = 0; at < floats.length; at++) {
      floats[at] = array[elements[Math.floor(at / width)] * width + (at % width)];
    }
  } else {
    floats = array instanceof Float32Array ? array : new Float32Array(array);
  }
  if (accessor.getNormalized() && !(array instanceof Float32Array)) {
    const signed = array instanceof Int8Array || array instanceof Int16Array;
    const largest = 2 ** (accessor.getComponentSize() * 8 - (signed ? 1 : 0)) - 1;
    for (let at = 0; at < floats.length; at++) floats[at] = Math.max(floats[at] / largest, -1);
  }
  for (let at = 0; at < floats.length; at++) {
    if (!Number.isFinite(floats[at])) throw new InputError(`There is a ${floats[at]} in ${what}.`);
  }
  return floats;
}

export function readKeyTimes(accessor: Accessor, what: string): Float32Array {
  const times = readFloats(accessor, what);
  if (times.some((time, key) => time < times[key - 1]))
    throw new InputError(`Time runs backwards in ${what}.`);
  return times;
}
