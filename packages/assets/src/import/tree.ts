// On the JSON, because glTF-Transform hides a cycle or a second parent by moving the child.
import type { GLTF } from '@gltf-transform/core';
import { InputError } from '@muster/shared';

export function checkTree({ nodes = [] }: GLTF.IGLTF): void {
  const parents = new Int32Array(nodes.length).fill(-1);
  const describe = (node: number): string => (nodes[node].name ? `"${nodes[node].name}"` : String(node));
  let adopted: number | undefined;
  for (const [parent, { children = [] }] of nodes.entries()) {
    for (const child of children) {
      if (!(child in nodes)) {
        throw new InputError(`Node ${describe(parent)} has a child ${child} that does not exist.`);
      }
      if (parents[child] >= 0 && parents[child] !== parent) adopted = child;
      parents[child] = parent;
    }
  }
  if (adopted !== undefined) {
    const isCycle = withDescendants(nodes, nodes[adopted].children ?? []).includes(adopted);
    throw isCycle ? cycleAt(describe(adopted)) : new InputError(`Node ${describe(adopted)} has two parents.`);
  }
  const roots = [...nodes.keys()].filter((node) => parents[node] < 0);
  const reached = new Set(withDescendants(nodes, roots));
  let stray = nodes.findIndex((_, node) => !reached.has(node));
  if (stray < 0) return;
  // It may only hang from the cycle, and this many steps up is on it.
  for (let step = 0; step < nodes.length; step++) stray = parents[stray];
  throw cycleAt(describe(stray));
}

/** Those of the default scene, or all of them in a file with no scene. */
export function listDrawnNodes({ nodes = [], scenes = [], scene = 0 }: GLTF.IGLTF): number[] {
  const shown = scenes.at(scene) ?? scenes.at(0);
  return shown ? withDescendants(nodes, shown.nodes ?? []) : [...nodes.keys()];
}

/** Some exporters list every node in the scene, which would pull each from its parent. */
export function dropChildrenFromScenes({ nodes = [], scenes = [] }: GLTF.IGLTF): void {
  for (const scene of scenes) {
    if (!scene.nodes) continue;
    const below = new Set(
      withDescendants(
        nodes,
        scene.nodes.flatMap((node) => nodes[node].children ?? []),
      ),
    );
    scene.nodes = scene.nodes.filter((node) => !below.has(node));
  }
}

function withDescendants(nodes: readonly GLTF.INode[], roots: readonly number[]): number[] {
  const found = new Set(roots);
  for (const node of found) for (const child of nodes[node].children ?? []) found.add(child);
  return [...found];
}

function cycleAt(node: string): InputError {
  return new InputError(`Its node tree has a cycle: node ${node} is its own ancestor.`);
}
