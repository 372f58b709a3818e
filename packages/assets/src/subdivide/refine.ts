import { type Edges, ontoSphere, splitRepeatedly, withMidpoints } from '../geometry/subdivide.ts';
import { type FittedSphere, fitSphere } from '../geometry/fit-sphere.ts';
import { withMidpointInfluences } from './influences.ts';
import { holdsIds, type Piece } from './piece.ts';
import { smoothSurface, takeSurface } from './smooth.ts';

export interface RefineOptions {
  /** How many times each triangle becomes four. */
  readonly levels: number;
  /** Where the vertices go. Whatever else they hold is carried to the middle of each edge. */
  readonly scheme: 'midpoint' | 'sphere' | 'smooth';
}

/** Subdivides the triangle pieces of one mesh, in place. `folded` tells of a ball that overlaps itself. */
export function refineMesh(pieces: readonly Piece[], { levels, scheme }: RefineOptions): { folded: boolean } {
  const surface = scheme === 'smooth' ? smoothSurface(pieces, levels) : null;
  const sphere =
    scheme === 'sphere'
      ? fitSphere(
          pieces.map(({ attributes, indices }) => ({ positions: attributes.get('POSITION')!, indices })),
        )
      : null;
  for (const piece of pieces) {
    const positions = piece.attributes.get('POSITION')!;
    if (surface || sphere) for (const semantic of ['POSITION', 'NORMAL']) piece.attributes.delete(semantic);
    const steps = splitPiece(piece, levels);
    if (sphere) takeSphere(piece, positions, steps, sphere);
  }
  if (surface) takeSurface(pieces, surface);
  return { folded: sphere?.folded ?? false };
}

function splitPiece(piece: Piece, levels: number): Edges[] {
  const { indices, vertexCount, steps } = splitRepeatedly(piece.indices, piece.vertexCount, levels);
  for (const columns of [piece.attributes, ...piece.targets]) {
    for (const [semantic, values] of columns) {
      const carry = holdsIds(semantic, piece.primitive.getAttribute(semantic))
        ? withLowerEnds
        : withMidpoints;
      columns.set(semantic, steps.reduce(carry, values));
    }
  }
  piece.influences &&= steps.reduce(withMidpointInfluences, piece.influences);
  piece.indices = indices;
  piece.vertexCount = vertexCount;
  return steps;
}

function takeSphere({ attributes }: Piece, coarse: Float32Array, steps: Edges[], sphere: FittedSphere): void {
  const { positions, normals } = ontoSphere(coarse, steps, sphere);
  attributes.set('POSITION', positions);
  attributes.set('NORMAL', sphere.inward ? normals.map((value) => -value) : normals);
}

function withLowerEnds(ids: Float32Array, edges: Edges): Float32Array<ArrayBuffer> {
  const width = ids.length / edges.vertexCount;
  const extended = withMidpoints(ids, edges);
  for (let end = 0, at = ids.length; end < edges.ends.length; end += 2) {
    for (let lane = 0; lane < width; lane++) {
      extended[at++] = Math.min(ids[edges.ends[end] * width + lane], ids[edges.ends[end + 1] * width + lane]);
    }
  }
  return extended;
}
