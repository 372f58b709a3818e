import { Primitive } from '@gltf-transform/core';
import { type BakedVertices, FULL_WEIGHT, InputError, toByte } from '@muster/shared';
import { toSrgb } from '../geometry/color.ts';
import { areaNormals } from '../geometry/measure.ts';
import { normalizeEach } from '../geometry/vectors.ts';
import { countUp, createVertices, gatherVertices, type IndexedVertices } from '../geometry/vertices.ts';
import { readFloats } from './accessors.ts';
import { bakedTextureInfoOf, mappingOf } from './mapping.ts';
import { listTriangles, renumber } from './triangles.ts';

export interface PrimitiveContext {
  readonly name: string;
  /** Zero for a rigid part. */
  readonly jointCount: number;
  readonly morphWeights: readonly number[];
  readonly warnings: Set<string>;
}

interface Context extends PrimitiveContext {
  /** The accessors' elements that its triangles use. Primitives often share one long list of vertices. */
  readonly used: Uint32Array;
}

/** Null when the primitive has no triangles. */
export function importPrimitive(primitive: Primitive, given: PrimitiveContext): IndexedVertices | null {
  if (primitive.getMode() < Primitive.Mode.TRIANGLES) {
    given.warnings.add(`The points or lines of "${given.name}" are left out.`);
  }
  const count = primitive.getAttribute('POSITION')?.getCount() ?? 0;
  const indices = count > 0 ? listTriangles(primitive, count, given.name) : null;
  if (!indices?.length) return null;

  const context = { ...given, used: renumber(indices, count) };
  const vertices = createVertices(context.used.length);
  const normals = readAttribute(primitive, 'NORMAL', [3], context);
  vertices.positions.set(readAttribute(primitive, 'POSITION', [3], context)!);
  if (normals) vertices.normals.set(normals);
  applyMorphTargets(primitive, vertices, context);
  fillUvs(primitive, vertices, context);
  fillColors(primitive, vertices, context);
  fillWeights(primitive, vertices, context);
  normalizeEach(vertices.normals);
  return normals ? { vertices, indices } : shadeFlat({ vertices, indices });
}

function readAttribute(
  primitive: Primitive,
  semantic: string,
  widths: readonly number[],
  { name, used }: Context,
): Float32Array | null {
  const accessor = primitive.getAttribute(semantic);
  if (!accessor) return null;
  const what = `the ${semantic} of "${name}"`;
  const count = primitive.getAttribute('POSITION')!.getCount();
  if (accessor.getCount() !== count || !widths.includes(accessor.getElementSize())) {
    throw new InputError(`There should be ${widths.join(' or ')} numbers a vertex in ${what}.`);
  }
  return readFloats(accessor, what, used);
}

function applyMorphTargets(primitive: Primitive, vertices: BakedVertices, context: Context): void {
  for (const [index, target] of primitive.listTargets().entries()) {
    context.warnings.add(`The morph targets of "${context.name}" stay at their default weights.`);
    const weight = context.morphWeights[index];
    if (!weight) continue;
    for (const [semantic, values] of [
      ['POSITION', vertices.positions],
      ['NORMAL', vertices.normals],
    ] as const) {
      const accessor = target.getAttribute(semantic);
      if (!accessor) continue;
      const offsets = readFloats(accessor, `a morph target of "${context.name}"`, context.used);
      for (let at = 0; at < offsets.length; at++) values[at] += offsets[at] * weight;
    }
  }
}

function fillUvs(primitive: Primitive, { uvs }: BakedVertices, context: Context): void {
  const material = primitive.getMaterial();
  const info = material && bakedTextureInfoOf(material);
  const { set, offset, scale, rotation } = mappingOf(info);
  const given = readAttribute(primitive, `TEXCOORD_${set}`, [2], context);
  if (!given && info)
    context.warnings.add(`"${context.name}" has no TEXCOORD_${set} for its texture, so it is one colour.`);
  if (!given) return;
  const [offsetU, offsetV] = offset;
  const [scaleU, scaleV] = scale;
  const cos = Math.cos(rotation);
  const sin = Math.sin(rotation);
  for (let at = 0; at < uvs.length; at += 2) {
    const u = given[at] * scaleU;
    const v = given[at + 1] * scaleV;
    uvs[at] = offsetU + cos * u + sin * v;
    uvs[at + 1] = offsetV - sin * u + cos * v;
  }
}

function fillColors(primitive: Primitive, { count, colors }: BakedVertices, context: Context): void {
  const linear = readAttribute(primitive, 'COLOR_0', [3, 4], context);
  const team = readAttribute(primitive, '_TEAM', [1], context);
  const width = linear ? linear.length / count : 0;
  for (let vertex = 0; vertex < count; vertex++) {
    for (let channel = 0; channel < 3; channel++) {
      colors[vertex * 4 + channel] = linear ? toByte(toSrgb(linear[vertex * width + channel])) : 255;
    }
    colors[vertex * 4 + 3] = team ? toByte(team[vertex]) : 0;
  }
}

/** Keeps each vertex's four heaviest joints, heaviest first. */
function fillWeights(primitive: Primitive, vertices: BakedVertices, context: Context): void {
  const sets: { joints: Float32Array; weights: Float32Array }[] = [];
  while (context.jointCount > 0) {
    const joints = readAttribute(primitive, `JOINTS_${sets.length}`, [4], context);
    const weights = readAttribute(primitive, `WEIGHTS_${sets.length}`, [4], context);
    if (!joints) break;
    if (!weights)
      context.warnings.add(`"${context.name}" has JOINTS_${sets.length} but no WEIGHTS_${sets.length}.`);
    sets.push({ joints, weights: weights ?? new Float32Array(joints.length) });
  }
  if (sets.length > 1)
    context.warnings.add(`"${context.name}" keeps only the four heaviest joints of each vertex.`);

  const heaviest = new Float64Array(4);
  for (let at = 0; at < vertices.count * 4; at += 4) {
    heaviest.fill(0);
    for (const { joints, weights } of sets) {
      for (let lane = at; lane < at + 4; lane++) {
        if (weights[lane] <= heaviest[3]) continue;
        if (joints[lane] >= context.jointCount) {
          throw new InputError(
            `"${context.name}" uses joint ${joints[lane]} of a skin that has ${context.jointCount}.`,
          );
        }
        let rank = 3;
        for (; rank > 0 && weights[lane] > heaviest[rank - 1]; rank--) {
          heaviest[rank] = heaviest[rank - 1];
          vertices.joints[at + rank] = vertices.joints[at + rank - 1];
        }
        heaviest[rank] = weights[lane];
        vertices.joints[at + rank] = joints[lane];
      }
    }
    const total = heaviest[0] + heaviest[1] + heaviest[2] + heaviest[3];
    // With no weight at all, a vertex follows the first joint that it names, as it does in three.js.
    if (total === 0 && sets.length > 0 && sets[0].joints[at] < context.jointCount)
      vertices.joints[at] = sets[0].joints[at];
    vertices.weights[at] = FULL_WEIGHT;
    for (let rank = 1; rank < 4 && total > 0; rank++) {
      vertices.weights[at + rank] = (heaviest[rank] / total) * FULL_WEIGHT;
      vertices.weights[at] -= vertices.weights[at + rank];
    }
  }
}

/** glTF asks for flat shading where a file gives no normals. */
function shadeFlat({ vertices, indices }: IndexedVertices): IndexedVertices {
  const corners = gatherVertices(vertices, indices);
  const faces = normalizeEach(areaNormals(vertices.positions, indices));
  for (let corner = 0; corner < indices.length; corner++) {
    const face = corner - (corner % 3);
    for (let axis = 0; axis < 3; axis++) corners.normals[corner * 3 + axis] = faces[face + axis];
  }
  return { vertices: corners, indices: countUp(indices.length) };
}
