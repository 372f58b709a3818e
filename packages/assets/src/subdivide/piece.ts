import { type Accessor, Primitive, type PrimitiveTarget } from '@gltf-transform/core';
import { InputError } from '@muster/shared';
import { countUp, findTwins } from '../geometry/vertices.ts';
import { readFloats } from '../import/accessors.ts';
import { type Influences, type InfluenceSet, mergeInfluences } from './influences.ts';
import { listTriangles, renumber } from '../import/triangles.ts';

/** Attributes by their semantic, with any quantisation undone. */
export type Columns = Map<string, Float32Array<ArrayBuffer>>;

/** One primitive as plain arrays. */
export interface Piece {
  readonly primitive: Primitive;
  vertexCount: number;
  /** Empty for points and lines, which keep the primitive's own. */
  indices: Uint32Array<ArrayBuffer>;
  /** All but the joints and weights. */
  readonly attributes: Columns;
  readonly targets: readonly Columns[];
  influences: Influences | null;
}

const WIDTHS: Partial<Record<string, number>> = {
  POSITION: 3,
  NORMAL: 3,
  JOINTS: 4,
  WEIGHTS: 4,
  TEXCOORD: 2,
};

export interface MeshContext {
  readonly name: string;
  /** Of the smallest skin that the mesh is drawn with. */
  readonly jointCount: number;
  readonly warnings: Set<string>;
}

/** Takes only the vertices in use, since many primitives can index one long list. */
export function readPiece(primitive: Primitive, { name, jointCount, warnings }: MeshContext): Piece {
  const count = primitive.getAttribute('POSITION')!.getCount();
  const owners = [primitive, ...primitive.listTargets()];
  for (const owner of owners) checkShapes(owner, count, name);
  const indices = listTriangles(primitive, count, name);
  if (!primitive.getIndices()) {
    const arrays = owners.flatMap((owner) => owner.listAttributes().map((accessor) => accessor.getArray()!));
    const twins = findTwins(count, arrays);
    for (let corner = 0; corner < indices.length; corner++) indices[corner] = twins[indices[corner]];
  }
  const kept = indices.length > 0 ? renumber(indices, count) : countUp(count);
  const [attributes, ...targets] = owners.map((owner) => readColumns(owner, kept, name));

  const sets = takeInfluenceSets(attributes);
  if (sets.length > 1) warnings.add(`"${name}" keeps only the four heaviest joints of each vertex.`);
  const influences = sets.length > 0 ? mergeInfluences(sets, kept.length, jointCount) : null;
  const stray = influences?.joints.find((joint) => joint >= jointCount);
  if (stray !== undefined)
    throw new InputError(`"${name}" uses joint ${stray} of a skin that has ${jointCount}.`);
  return { primitive, vertexCount: kept.length, indices, attributes, targets, influences };
}

function checkShapes(owner: Primitive | PrimitiveTarget, count: number, name: string): void {
  for (const semantic of owner.listSemantics()) {
    const accessor = owner.getAttribute(semantic)!;
    const tangent = owner instanceof Primitive ? 4 : 3;
    const width =
      semantic === 'TANGENT' ? tangent : (WIDTHS[semantic.split('_')[0]] ?? accessor.getElementSize());
    if (accessor.getCount() !== count || accessor.getElementSize() !== width) {
      throw new InputError(`There should be ${width} numbers a vertex in the ${semantic} of "${name}".`);
    }
  }
}

function readColumns(owner: Primitive | PrimitiveTarget, vertices: Uint32Array, name: string): Columns {
  const columns: Columns = new Map();
  for (const semantic of owner.listSemantics()) {
    const floats = readFloats(owner.getAttribute(semantic)!, `the ${semantic} of "${name}"`, vertices);
    columns.set(semantic, floats as Float32Array<ArrayBuffer>);
  }
  return columns;
}

function takeInfluenceSets(attributes: Columns): InfluenceSet[] {
  const sets: InfluenceSet[] = [];
  for (const [semantic, joints] of attributes) {
    const weights = semantic.startsWith('JOINTS_') && attributes.get(semantic.replace('JOINTS', 'WEIGHTS'));
    if (weights) sets.push({ joints, weights });
  }
  for (const semantic of attributes.keys())
    if (/^(JOINTS|WEIGHTS)_/.test(semantic)) attributes.delete(semantic);
  return sets;
}

/** Whole numbers in a custom attribute are ids or flags, which have no mean. */
export function holdsIds(semantic: string, accessor: Accessor | null): boolean {
  return (
    semantic.startsWith('_') &&
    !!accessor &&
    !accessor.getNormalized() &&
    !(accessor.getArray() instanceof Float32Array)
  );
}
