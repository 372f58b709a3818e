import type { Mesh } from '../geometry/mesh.ts';

export interface Level {
  readonly mesh: Mesh;
  /** How far it strays from the full mesh. */
  readonly error: number;
}

/** A level is worth having if it keeps at most this share of the triangles before it. */
const WORTHWHILE_SHARE = 0.75;

export function isWorthwhile(indices: Uint32Array, before: Uint32Array): boolean {
  return indices.length <= before.length * WORTHWHILE_SHARE;
}
