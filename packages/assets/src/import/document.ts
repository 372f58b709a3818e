import type { Material, Node, Skin } from '@gltf-transform/core';
import { InputError } from '@muster/shared';
import { mat4d } from 'wgpu-matrix';
import {
  FLOATS_PER_TRS,
  type ModelSource,
  type SourceNode,
  type SourcePart,
  type SourceSkin,
} from '../source.ts';
import { readFloats } from './accessors.ts';
import { importClip } from './clip.ts';
import type { LoadedFile } from './load.ts';
import { keepVisible, MaterialTable } from './materials.ts';
import { countTriangles, importPrimitive } from './primitive.ts';

type NodeNumbers = ReadonlyMap<Node | null, number>;

/** A bake of this many takes gigabytes. */
const MOST_TRIANGLES = 1_000_000;

export function importDocument(
  { document, animations }: LoadedFile,
  name: string,
  warnings: Set<string>,
): ModelSource {
  const root = document.getRoot();
  // Joints may lie outside the scene, so every node is kept, and only the scene's are drawn.
  const ordered = withDescendants(root.listNodes().filter((node) => !node.getParentNode()));
  if (ordered.length < root.listNodes().length) throw new InputError('Its node tree has a cycle.');
  const numbers: NodeNumbers = new Map(ordered.map((node, index) => [node, index]));
  const nodes = ordered.map((node, index) => importNode(node, index, numbers));
  const skins = new Map<Skin | null, SourceSkin>(
    root.listSkins().map((skin) => [skin, importSkin(skin, numbers)]),
  );

  const scene = root.getDefaultScene() ?? root.listScenes().at(0);
  const drawn = new Set(scene ? withDescendants(scene.listChildren()) : ordered);
  checkTriangles([...drawn]);
  const found: (Omit<SourcePart, 'material'> & { material: Material | null })[] = [];
  for (const [index, node] of ordered.entries()) {
    const mesh = node.getMesh();
    if (!mesh || !drawn.has(node)) continue;
    for (const primitive of mesh.listPrimitives()) {
      const skin = (primitive.getAttribute('JOINTS_0') && skins.get(node.getSkin())) ?? null;
      const geometry = importPrimitive(primitive, {
        name: nodes[index].name,
        jointCount: skin?.joints.length ?? 0,
        morphWeights: node.getWeights().length > 0 ? node.getWeights() : mesh.getWeights(),
        warnings,
      });
      if (geometry) found.push({ ...geometry, node: index, skin, material: primitive.getMaterial() });
    }
  }
  const table = new MaterialTable(warnings);
  const parts = keepVisible(found, warnings).map((part) => ({ ...part, material: table.add(part.material) }));

  const accessors = root.listAccessors();
  const renumbered = root.listNodes().map((node) => numbers.get(node)!);
  const clips = animations.map((animation, index) => importClip(animation, index, accessors, renumbered));
  const { materials, images } = table;
  return { name, nodes, parts, materials, images, clips, warnings: [...warnings] };
}

function checkTriangles(drawn: readonly Node[]): void {
  const primitives = drawn.flatMap((node) => node.getMesh()?.listPrimitives() ?? []);
  const count = primitives.reduce((sum, primitive) => sum + countTriangles(primitive), 0);
  if (count <= MOST_TRIANGLES) return;
  const [has, limit] = [count, MOST_TRIANGLES].map((value) => value.toLocaleString('en'));
  throw new InputError(
    `It has ${has} triangles, and the limit is ${limit}. Decimate it, in Blender for example.`,
  );
}

function withDescendants(roots: readonly Node[]): Node[] {
  const ordered = new Set<Node>();
  const pending = roots.toReversed();
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (ordered.has(node)) continue;
    ordered.add(node);
    pending.push(...node.listChildren().toReversed());
  }
  return [...ordered];
}

function importNode(node: Node, index: number, numbers: NodeNumbers): SourceNode {
  const name = node.getName() || `node_${index}`;
  // A matrix with a scale of zero decomposes into a rotation of NaN.
  const rotation = node.getScale().includes(0) && node.getRotation().some(Number.isNaN) ? [0, 0, 0, 1] : null;
  const rest = [...node.getTranslation(), ...(rotation ?? node.getRotation()), ...node.getScale()];
  if (rest.length !== FLOATS_PER_TRS || !rest.every(Number.isFinite)) {
    throw new InputError(`The transform of node "${name}" is not made of numbers.`);
  }
  return { name, parent: numbers.get(node.getParentNode()) ?? -1, rest };
}

function importSkin(skin: Skin, numbers: NodeNumbers): SourceSkin {
  const joints = skin.listJoints().map((joint) => numbers.get(joint)!);
  const accessor = skin.getInverseBindMatrices();
  const floats = accessor && readFloats(accessor, 'the inverse bind matrices');
  if (floats && floats.length < joints.length * 16) {
    throw new InputError(
      `A skin has ${joints.length} joints but ${floats.length / 16} inverse bind matrices.`,
    );
  }
  const inverseBinds = joints.map((_, joint) =>
    floats ? Float64Array.from(floats.subarray(joint * 16, joint * 16 + 16)) : mat4d.identity(),
  );
  return { joints, inverseBinds };
}
