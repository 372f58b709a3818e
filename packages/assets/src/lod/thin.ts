import { type BoneFrame, skinPositions } from '@muster/shared';
import { quantile } from '../geometry/measure.ts';
import { findTwins, gatherVertices, keepUsed } from '../geometry/vertices.ts';
import { measureDeviation } from './deviation.ts';
import { joinMeshes, type Mesh, pickTriangles, weldMesh } from '../geometry/mesh.ts';
import type { Level } from './level.ts';
import { prepareOriginal } from './original.ts';
import { Painter } from './repaint.ts';
import { Simplifier } from './simplify.ts';
import { buildTree } from './tree.ts';

/**
 * The first size stays in the processor's cache. The last bounds meshoptimizer's memory, which never shrinks.
 */
const BLOCK_TRIANGLES = [40_000, 160_000, 640_000];
/** Long slivers reach across blocks. Where blocks would share more of the vertices than this, they grow. */
const MOST_SHARED = 0.2;
/** No block may lose more than this many times what the middling one does, so detail stays where it is needed. */
const MOST_COST = 3;
const SHARED = -2;

/** Reduces a dense level to about `triangles`, a block at a time. Vertices that blocks share stay, so no cracks open. */
export function thinLevel(
  { mesh, error }: Level,
  triangles: number,
  rest: BoneFrame,
  frames: readonly BoneFrame[],
): Level {
  const share = triangles / mesh.materials.length;
  const positions = skinPositions(mesh.vertices, rest);
  const { blocks, isShared } = chooseBlocks(mesh, positions);
  const moves = frames.length > 1 ? frames : [];

  function reduce(block: Mesh, mostCost?: number) {
    const { vertices, indices } = keepUsed(block);
    const locks = new Uint8Array(vertices.count);
    for (let at = 0; at < indices.length; at++) locks[indices[at]] = isShared[block.indices[at]];
    const poses = moves.map((frame) => skinPositions(vertices, frame));
    const simplifier = new Simplifier(vertices, skinPositions(vertices, rest), poses);
    const kept = simplifier.reduce(indices, Math.ceil(block.materials.length * share), { locks, mostCost });
    return { kept: kept.length > 0 ? kept : indices, cost: simplifier.cost };
  }

  const trials = blocks.map((block) => reduce(block));
  const costs = trials.map(({ cost }) => cost);
  const sizes = blocks.map(({ materials }) => materials.length);
  const mostCost = MOST_COST * quantile(costs, 0.5, sizes);
  let deviation = 0;
  const thinned = blocks.map((block, index) => {
    const { kept } = costs[index] > mostCost ? reduce(block, mostCost) : trials[index];
    const original = prepareOriginal({ ...block, ...keepUsed(block) }, rest, frames);
    const corners = gatherVertices(original.mesh.vertices, kept);
    deviation = measureDeviation(original, corners, deviation);
    return weldMesh(new Painter(original).paint(kept, corners, deviation, 'seams'));
  });
  return { mesh: joinMeshes(thinned), error: error + deviation };
}

function chooseBlocks(
  mesh: Mesh,
  positions: Float32Array,
  size = 0,
): { blocks: Mesh[]; isShared: Uint32Array } {
  const blocks = splitIntoBlocks(mesh, positions, BLOCK_TRIANGLES[size]);
  const isShared = findSharedVertices(blocks, positions);
  const isPinned = isShared.reduce((sum, flag) => sum + flag, 0) > isShared.length * MOST_SHARED;
  return isPinned && size + 1 < BLOCK_TRIANGLES.length
    ? chooseBlocks(mesh, positions, size + 1)
    : { blocks, isShared };
}

function splitIntoBlocks(mesh: Mesh, positions: Float32Array, mostTriangles: number): Mesh[] {
  const { order, nodes } = buildTree(positions, mesh.indices, mostTriangles);
  const blocks: Mesh[] = [];
  for (let at = 0; at < nodes.length; at += 3) {
    // In the mesh's own order, neighbours mostly follow each other.
    if (nodes[at + 2] === 0)
      blocks.push(pickTriangles(mesh, order.subarray(nodes[at], nodes[at + 1]).toSorted()));
  }
  return blocks;
}

/** 1 for each vertex at a place that several blocks reach. */
function findSharedVertices(blocks: readonly Mesh[], positions: Float32Array): Uint32Array {
  const places = findTwins(positions.length / 3, [positions]);
  const owners = new Int32Array(places.length).fill(-1);
  for (const [block, { indices }] of blocks.entries()) {
    for (let at = 0; at < indices.length; at++) {
      const place = places[indices[at]];
      owners[place] = owners[place] === -1 || owners[place] === block ? block : SHARED;
    }
  }
  return places.map((place) => Number(owners[place] === SHARED));
}
