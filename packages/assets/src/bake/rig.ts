import { localMatrix, type Matrix, type Pose, restPose, worldMatrices } from '@muster/shared';
import { mat4d } from 'wgpu-matrix';
import { boxOf, diagonalOf } from '../geometry/measure.ts';
import type { Mesh } from '../geometry/mesh.ts';
import { concatenate, type IndexedVertices, weld } from '../geometry/vertices.ts';
import type { SourceNode, SourcePart, SourceSkin } from '../source.ts';
import { transformNormals, transformPoints } from '../geometry/transform.ts';

/** Vertices keep enough digits while their part is at least this share of its distance from the origin. */
const LEAST_SIZE = 1e-3;

interface RigBone {
  /** -1 for the origin. */
  readonly node: number;
  readonly inverseBind: Matrix;
}

/** Every part in one mesh, and only the bones that it uses. */
export interface Rig {
  readonly mesh: Mesh;
  readonly bones: readonly RigBone[];
  /** The mesh without attached parts, which do not count towards the model's size. */
  readonly body: IndexedVertices;
}

/**
 * Moves each part's vertices to about where they rest, and has its bones undo that. So mirroring and uneven
 * scale end up in the vertices, where normals and winding can be put right once.
 *
 * A rigid part follows the nearest node at or above it that is in `moving`. Triangles face outwards in the
 * `standing` pose, which may be mirrored where the rest is not.
 */
export function buildRig(
  nodes: readonly SourceNode[],
  parts: readonly SourcePart[],
  moving: ReadonlySet<number>,
  standing: Pose,
): Rig {
  const rest = restPose(nodes);
  const worlds = [rest, standing].map((pose) => worldMatrices(nodes, pose));
  const bones: RigBone[] = [];
  const bonesByNode = new Map<number, number[]>();

  function boneFor(node: number, inverseBind: Matrix): number {
    const siblings = bonesByNode.get(node) ?? [];
    const known = siblings.find((bone) => nearlyEqual(bones[bone].inverseBind, inverseBind));
    if (known !== undefined) return known;
    bonesByNode.set(node, [...siblings, bones.length]);
    return bones.push({ node, inverseBind }) - 1;
  }

  function rigidSkin(part: SourcePart): SourceSkin {
    const offset = mat4d.identity();
    let node = part.node;
    for (; !moving.has(node) && nodes[node].parent >= 0; node = nodes[node].parent) {
      mat4d.multiply(localMatrix(rest, node), offset, offset);
    }
    return { joints: [node], inverseBinds: [offset] };
  }

  const pieces = parts.map((part) => {
    const { joints, inverseBinds } = part.skin ?? rigidSkin(part);
    const [resting, stood] = worlds.map((world) =>
      mat4d.multiply(world[joints[0]] ?? mat4d.identity(), inverseBinds[0]),
    );
    const placement = choosePlace(part, resting, mat4d.determinant(stood));
    const undo = mat4d.inverse(placement);
    const piece = place(part, placement);
    const boneOfJoint = new Int32Array(joints.length).fill(-1);
    const { joints: lanes, weights } = piece.vertices;
    for (let lane = 0; lane < lanes.length; lane++) {
      const joint = lanes[lane];
      if (weights[lane] > 0 && boneOfJoint[joint] < 0) {
        boneOfJoint[joint] = boneFor(joints[joint], mat4d.multiply(inverseBinds[joint], undo));
      }
      lanes[lane] = weights[lane] > 0 ? boneOfJoint[joint] : 0;
    }
    return piece;
  });

  const welded = pieces.map(weld);
  const merged = concatenate(welded);
  const materials = new Uint32Array(merged.indices.length / 3);
  let triangle = 0;
  for (const { material, indices } of parts)
    materials.fill(material, triangle, (triangle += indices.length / 3));
  const own = welded.filter((_, part) => !parts[part].attached);
  const body = own.length > 0 && own.length < parts.length ? concatenate(own) : merged;
  return { mesh: { ...merged, materials }, bones, body };
}

/** Where the part rests, unless it is shrunk to next to nothing there, as a prop is that only some clips show. */
function choosePlace({ vertices }: SourcePart, resting: Matrix, standingDeterminant: number): Matrix {
  const determinant = mat4d.determinant(resting);
  const size = diagonalOf(boxOf(vertices.positions)) * Math.cbrt(Math.abs(determinant));
  const placement =
    size > Math.hypot(...mat4d.getTranslation(resting)) * LEAST_SIZE ? resting : mat4d.identity();
  const isInsideOut = mat4d.determinant(placement) * (standingDeterminant || determinant) < 0;
  return isInsideOut ? mat4d.scale(placement, [-1, 1, 1]) : placement;
}

function place(part: SourcePart, placement: Matrix): IndexedVertices {
  const vertices = structuredClone(part.vertices);
  transformPoints(vertices.positions, placement);
  transformNormals(vertices.normals, placement);
  const indices = part.indices.slice();
  if (mat4d.determinant(placement) < 0) {
    for (let at = 0; at < indices.length; at += 3) {
      indices[at + 1] = part.indices[at + 2];
      indices[at + 2] = part.indices[at + 1];
    }
  }
  return { vertices, indices };
}

function nearlyEqual(a: Matrix, b: Matrix): boolean {
  const tolerance = 1e-5 * Math.hypot(a[0], a[1], a[2]);
  return a.every((value, at) => Math.abs(value - b[at]) <= tolerance + 1e-5 * Math.abs(value));
}
