import {
  type AssetKind,
  BAKED_FORMAT,
  type BakedSphere,
  type BoneFrame,
  type Box,
  computeMatrices,
  InputError,
  restPose,
  skinPositions,
  type Vec3,
  withSkin,
} from '@muster/shared';
import { areaNormals } from '../geometry/measure.ts';
import { ontoSphere, type Sphere, splitRepeatedly } from '../geometry/subdivide.ts';
import { dotAt, normalizeEach } from '../geometry/vectors.ts';
import { countUp, createVertices, type IndexedVertices, keepUsed } from '../geometry/vertices.ts';
import { dropEmptyTriangles, type Mesh, pickTriangles } from '../geometry/mesh.ts';
import { squaredToTriangle } from '../lod/triangle.ts';
import { type ModelSource, UNMOVED } from '../source.ts';
import { fitSphere, type FittedSphere } from '../geometry/fit-sphere.ts';
import { buildRig } from './rig.ts';
import { sampleMotion } from './sample.ts';

/** These three are shares of the radius. How far a vertex may lie off the sphere. */
const MOST_STRAY = 0.05;
/** How far a face may lie inside it. A cube or an octahedron passes, and a tetrahedron or a long box does not. */
const MOST_DEPTH = 0.45;
/** How far the finest level may: half a pixel, for a ball that is 1,000 pixels tall. */
const ROUND_ENOUGH = 1e-3;
/** By how much the faces may cover more or less than every direction from the centre. */
const COVER_TOLERANCE = 0.02;
/** A mesh of more triangles than this is dear to draw from afar. */
const COARSE_TRIANGLES = 2000;

export interface RoundedSource {
  /** With one node, no skins, and every vertex on the sphere. */
  readonly source: ModelSource;
  /** In the source's units. */
  readonly sphere: BakedSphere;
}

/** Throws an `InputError` for a model that is not close to a sphere. */
export function roundSource(source: ModelSource, warnings: string[]): RoundedSource {
  const mesh = restingMesh(source);
  const { indices } = mesh;
  const refuse = (fault: string) =>
    new InputError(`${source.name}: It cannot be baked as a sphere. ${fault}`);
  const triangles = indices.length / 3;
  const most = BAKED_FORMAT.mostSphereTriangles;
  if (triangles > most) throw refuse(`It has ${triangles} triangles, and a sphere may have ${most}.`);
  const fitted = fitSphere([{ positions: mesh.vertices.positions, indices }]);
  const fault = findFault(mesh, fitted);
  if (fault) throw refuse(fault);
  if (triangles > COARSE_TRIANGLES) {
    warnings.push(`A sphere's own mesh is its coarsest level, and this one has ${triangles} triangles.`);
  }

  const { centre, radius } = fitted;
  const none = new Uint16Array(0);
  const vertices = withSkin({
    ...mesh.vertices,
    ...ontoSphere(mesh.vertices.positions, [], fitted),
    joints: none,
    weights: none,
  });
  const depths: number[] = [];
  do {
    const level = subdivideSphere({ vertices, indices }, fitted, depths.length);
    depths.push(measureDepth(level, fitted));
  } while (depths.at(-1)! > ROUND_ENOUGH && triangles * 4 ** depths.length <= most);
  const errors = depths.toReversed().map((depth, level) => (level > 0 ? depth * radius : 0));

  const parts = [...new Set(mesh.materials)].map((material) => {
    const own = countUp(triangles).filter((triangle) => mesh.materials[triangle] === material);
    return { ...keepUsed(pickTriangles({ ...mesh, vertices }, own)), node: 0, skin: null, material };
  });
  const nodes = [{ name: 'sphere', parent: -1, rest: UNMOVED }];
  return { source: { ...source, nodes, joints: [], clips: [], parts }, sphere: { centre, radius, errors } };
}

/** The shape that the GPU makes of `coarse`, all on the first bone, and with no paint. */
export function subdivideSphere(coarse: IndexedVertices, sphere: Sphere, splits: number): IndexedVertices {
  const { indices, vertexCount, steps } = splitRepeatedly(
    coarse.indices.slice(),
    coarse.vertices.count,
    splits,
  );
  const surface = ontoSphere(coarse.vertices.positions, steps, sphere);
  return {
    vertices: withSkin({ ...createVertices(vertexCount), ...surface, weights: new Uint16Array(0) }),
    indices,
  };
}

/** The sphere among the vertices of a finished bake, and its box. A `mesh` has `rest` in its vertices already. */
export function placeSphere(
  { centre, radius, errors }: BakedSphere,
  scale: number,
  rest: BoneFrame,
  kind: AssetKind,
): { sphere: BakedSphere; bounds: Box } {
  const toVec3 = (at: (axis: number) => number): Vec3 => [at(0), at(1), at(2)];
  const scaled = toVec3((axis) => centre[axis] * scale);
  const placed = toVec3((axis) =>
    scaled.reduce((sum, value, at) => sum + value * rest[axis * 4 + at], rest[axis * 4 + 3]),
  );
  const corner = (side: number) => toVec3((axis) => placed[axis] + side * radius * scale);
  return {
    sphere: {
      centre: kind === 'mesh' ? placed : scaled,
      radius: radius * scale,
      errors: errors.map((error) => error * scale),
    },
    bounds: { min: corner(-1), max: corner(1) },
  };
}

function restingMesh(source: ModelSource): Mesh {
  const { nodes, parts } = source;
  const rig = buildRig(nodes, parts, new Set(parts.map(({ node }) => node)), restPose(nodes));
  const rest = computeMatrices(sampleMotion(source, rig, []).skeleton, []);
  const vertices = { ...rig.mesh.vertices, positions: skinPositions(rig.mesh.vertices, rest) };
  return dropEmptyTriangles({ ...rig.mesh, vertices });
}

function findFault(mesh: Mesh, sphere: FittedSphere): string | null {
  const { centre, radius, inward, folded } = sphere;
  const percent = (share: number) => `${Number((share * 100).toFixed(1))}%`;
  if (!(radius > 0 && radius < Infinity)) return 'It has no surface.';
  const offsets = mesh.vertices.positions.map((value, at) => (value - centre[at % 3]) / radius);
  let stray = 0;
  for (let vertex = 0; vertex < mesh.vertices.count; vertex++)
    stray = Math.max(stray, Math.abs(Math.sqrt(dotAt(offsets, vertex, offsets, vertex)) - 1));
  if (stray > MOST_STRAY)
    return `A vertex lies ${percent(stray)} of the radius off the nearest sphere, and ${percent(MOST_STRAY)} is allowed.`;
  if (inward) return 'Its triangles face inwards.';
  if (folded || Math.abs(measureCover(normalizeEach(offsets), mesh.indices) - 1) > COVER_TOLERANCE)
    return 'It is not one closed surface round its centre.';
  const depth = measureDepth(mesh, sphere);
  if (depth > MOST_DEPTH)
    return `A face lies ${percent(depth)} of the radius inside the sphere, and ${percent(MOST_DEPTH)} is allowed.`;
  return null;
}

/** The share of all directions that the triangles between `directions` cover. */
function measureCover(directions: Float32Array, indices: Uint32Array): number {
  const normals = areaNormals(directions, indices);
  let angle = 0;
  for (let at = 0; at < indices.length; at += 3) {
    const [a, b, c] = indices.subarray(at, at + 3);
    const cosines =
      dotAt(directions, a, directions, b) +
      dotAt(directions, b, directions, c) +
      dotAt(directions, c, directions, a);
    angle += 2 * Math.atan2(2 * dotAt(normals, at / 3, directions, a), 1 + cosines);
  }
  return angle / (4 * Math.PI);
}

/** How far the deepest point of the mesh is inside the sphere, as a share of the radius. */
function measureDepth({ vertices, indices }: IndexedVertices, { centre, radius }: Sphere): number {
  const [point, shares] = [Float64Array.from(centre), new Float64Array(3)];
  let least = Infinity;
  for (let triangle = 0; triangle < indices.length / 3; triangle++)
    least = Math.min(least, squaredToTriangle(point, vertices.positions, indices, triangle, shares));
  return Math.max(1 - Math.sqrt(least) / radius, 0);
}
