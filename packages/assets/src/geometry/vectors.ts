/** Scales each triple to unit length, in place. One with no direction points up. */
export function normalizeEach<T extends Float32Array | Float64Array>(vectors: T): T {
  for (let at = 0; at < vectors.length; at += 3) {
    const length = Math.sqrt(vectors[at] ** 2 + vectors[at + 1] ** 2 + vectors[at + 2] ** 2);
    if (length > 0) for (let axis = 0; axis < 3; axis++) vectors[at + axis] /= length;
    else vectors.set([0, 1, 0], at);
  }
  return vectors;
}

type Vectors = Float32Array | Float64Array;

export function loadVector(vectors: Vectors, index: number, out: Float64Array): Float64Array {
  for (let axis = 0; axis < 3; axis++) out[axis] = vectors[index * 3 + axis];
  return out;
}

/** The dot product of triple `i` of `a` and triple `j` of `b`. */
export function dotAt(a: Vectors, i: number, b: Vectors, j: number): number {
  return a[i * 3] * b[j * 3] + a[i * 3 + 1] * b[j * 3 + 1] + a[i * 3 + 2] * b[j * 3 + 2];
}
