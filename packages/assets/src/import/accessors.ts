import type { Accessor } from '@gltf-transform/core';
import { InputError } from '@muster/shared';

/** The accessor's values with any quantisation undone. It may be the accessor's own array. */
export function readFloats(accessor: Accessor, what: string): Float32Array {
  const array = accessor.getArray() ?? [];
  const floats = array instanceof Float32Array ? array : Float32Array.from(array);
  if (accessor.getNormalized() && floats !== array) {
    const signed = array instanceof Int8Array || array instanceof Int16Array;
    const largest = 2 ** (accessor.getComponentSize() * 8 - (signed ? 1 : 0)) - 1;
    for (let at = 0; at < floats.length; at++) floats[at] = Math.max(floats[at] / largest, -1);
  }
  for (let at = 0; at < floats.length; at++) {
    if (!Number.isFinite(floats[at])) throw new InputError(`There is a ${floats[at]} in ${what}.`);
  }
  return floats;
}
