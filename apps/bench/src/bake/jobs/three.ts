import { readFile, writeFile } from 'node:fs/promises';
import { MeshoptSimplifier } from 'meshoptimizer/simplifier';
import { AnimationMixer, type BufferGeometry, Mesh, type Skeleton, SkinnedMesh, Texture } from 'three';
import type { GLTF } from 'three/addons/loaders/GLTFLoader.js';
import { serveJob } from '../../fresh-process.ts';
import { loadGltf } from '../../load-gltf.ts';
import type { Baked, BakeJob } from './muster.ts';

/** A bone texture's contents for each clip. */
function sampleBones(
  { scene, animations }: GLTF,
  skeletons: readonly Skeleton[],
  clips: Baked['clips'],
): Float32Array[] {
  const mixer = new AnimationMixer(scene);
  const floats = skeletons.reduce((sum, { bones }) => sum + bones.length * 16, 0);
  return clips
    .filter(({ index }) => index >= 0)
    .map(({ index, frameCount }) => {
      const clip = animations[index];
      const texels = new Float32Array(frameCount * floats);
      mixer.stopAllAction().clipAction(clip).play();
      for (let frame = 0, at = 0; frame < frameCount; frame++) {
        mixer.setTime((clip.duration * frame) / frameCount);
        scene.updateMatrixWorld();
        for (const skeleton of skeletons) {
          skeleton.update();
          texels.set(skeleton.boneMatrices!, at);
          at += skeleton.bones.length * 16;
        }
      }
      return texels;
    });
}

/** Indices for each level, each simplified from the one before by the same share as Muster's. */
function simplify(geometry: BufferGeometry, levels: Baked['levels']): Uint32Array[] {
  const position = geometry.getAttribute('position');
  const positions = new Float32Array(position.count * 3);
  for (let at = 0; at < positions.length; at++)
    positions[at] = position.getComponent(Math.floor(at / 3), at % 3);
  const full = geometry.index
    ? new Uint32Array(geometry.index.array)
    : new Uint32Array(position.count).map((_, at) => at);
  const made: Uint32Array[] = [full];
  for (const triangles of levels.slice(1)) {
    const before = made.at(-1)!;
    const target = Math.min(Math.ceil((full.length / 3) * (triangles / levels[0])) * 3, before.length);
    made.push(MeshoptSimplifier.simplify(before, positions, 3, target, 1)[0]);
  }
  return made;
}

await serveJob(async ({ input, output, levels, clips }: BakeJob & Baked) => {
  await MeshoptSimplifier.ready;
  // A bake does not decode images either.
  const gltf = await loadGltf(await readFile(input), async () => new Texture());
  const geometries = new Set<BufferGeometry>();
  const skeletons = new Set<Skeleton>();
  gltf.scene.traverse((node) => {
    if (node instanceof Mesh) geometries.add((node as Mesh).geometry);
    if (node instanceof SkinnedMesh) skeletons.add(node.skeleton);
  });
  // Interleaved attributes share an array.
  const vertices = new Set(
    [...geometries].flatMap(({ attributes }) => Object.values(attributes).map(({ array }) => array)),
  );
  await writeFile(output, [
    ...vertices,
    ...[...geometries].flatMap((geometry) => simplify(geometry, levels)),
    ...sampleBones(gltf, [...skeletons], clips),
  ]);
});
