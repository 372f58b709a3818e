import type { Document, Mesh, Node, vec3, vec4 } from '@gltf-transform/core';
import { EXTMeshGPUInstancing, type InstancedMesh } from '@gltf-transform/extensions';
import { InputError } from '@muster/shared';
import { countTriangles } from './triangles.ts';
import { checkTriangles, formatCount } from '../limits.ts';

/** Each becomes a part, and a bake numbers those in 16 bits. */
const MOST_INSTANCES = 60_000;

interface Batch {
  readonly node: Node;
  readonly mesh: Mesh;
  readonly instances: InstancedMesh;
  readonly count: number;
}

/** Gives each instance of `EXT_mesh_gpu_instancing`, with which levels repeat walls and trees, a node of its own. */
export function expandInstances(document: Document): void {
  const batches = document.getRoot().listNodes().flatMap(batchOf);
  const total = batches.reduce((sum, { count }) => sum + count, 0);
  if (total > MOST_INSTANCES) {
    throw new InputError(
      `It has ${formatCount(total)} instances, and the limit is ${formatCount(MOST_INSTANCES)}.`,
    );
  }
  checkTriangles(batches.reduce((sum, { mesh, count }) => sum + trianglesIn(mesh) * count, 0));

  for (const { node, mesh, instances, count } of batches) {
    const read = (name: string, index: number, unset: number[]): number[] =>
      instances.getAttribute(name)?.getElement(index, []) ?? unset;
    for (let index = 0; index < count; index++) {
      const instance = document
        .createNode(`${node.getName()} ${index}`)
        .setMesh(mesh)
        .setTranslation(read('TRANSLATION', index, [0, 0, 0]) as vec3)
        .setRotation(read('ROTATION', index, [0, 0, 0, 1]) as vec4)
        .setScale(read('SCALE', index, [1, 1, 1]) as vec3);
      node.addChild(instance);
    }
    node.setMesh(null);
  }
}

function batchOf(node: Node): Batch[] {
  const mesh = node.getMesh();
  const instances = node.getExtension<InstancedMesh>(EXTMeshGPUInstancing.EXTENSION_NAME);
  const count = instances?.listAttributes().at(0)?.getCount();
  return mesh && instances && count !== undefined ? [{ node, mesh, instances, count }] : [];
}

function trianglesIn(mesh: Mesh): number {
  return mesh.listPrimitives().reduce((sum, primitive) => sum + countTriangles(primitive), 0);
}
