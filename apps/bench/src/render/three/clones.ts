import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { createKnightGlb } from '@muster/art';
import { chooseParts, diskFiles, openModel } from '@muster/assets';
import {
  Animator,
  createAnimationSample,
  drawnPlacement,
  InputError,
  Motion,
  placementMatrix,
  readBakedModel,
  sampleAnimation,
  Transform,
} from '@muster/shared';
import type { GLTFParser } from 'three/addons/loaders/GLTFLoader.js';
import { clone } from 'three/addons/utils/SkeletonUtils.js';
import { AnimationMixer, Group, Matrix4, Mesh, type Object3D, type Texture } from 'three/webgpu';
import { loadGltf } from '../../load-gltf.ts';
import type { Stage } from '../stage.ts';
import type { Cast } from './set.ts';
import { createTexture } from './texture.ts';

interface GltfImages {
  readonly textures: readonly { readonly source: number }[];
  readonly images: readonly { readonly bufferView: number; readonly mimeType: string }[];
}

/** A copy of the glTF's scene and an `AnimationMixer` for each character, with no tint or shade. */
export async function createClonedCast({ world, models, character }: Stage): Promise<Cast> {
  const model = await readBakedModel(models[0].bytes);
  const bytes = await readGlb(character);
  const { scene, animations } = await loadGltf(bytes, loadTexture);
  const { source } = await openModel({ fallback: async () => ({ name: model.name, bytes }) }, diskFiles);
  const { parts, nodes } = chooseParts(source, { kind: 'animated' }, []);
  keepMeshesOf(scene, new Set(parts.map(({ node }) => nodes[node].name)));
  scene.applyMatrix4(new Matrix4().fromArray(placementMatrix(model.skeleton.placement)));

  function animationOf(clip: number) {
    const { name } = model.clips[clip];
    const animation = animations[source.clips.findIndex((each) => each.name === name)];
    if (!animation) throw new InputError(`The file has no clip of its own named "${name}".`);
    return animation;
  }

  const transform = world.columns(Transform);
  const motion = world.columns(Motion);
  const animator = world.columns(Animator);
  const clones = Array.from({ length: world.count(Animator) }, (_, row) => {
    const root = new Group().add(clone(scene));
    root.scale.set(transform.scaleX[row], transform.scaleY[row], transform.scaleZ[row]);
    const mixer = new AnimationMixer(root);
    const current = mixer.clipAction(animationOf(animator.clip[row])).play();
    const isFading = animator.fadeDuration[row] > 0 && animator.fromClip[row] !== animator.clip[row];
    const faded = isFading ? mixer.clipAction(animationOf(animator.fromClip[row])).play() : undefined;
    return { root, mixer, current, faded };
  });

  const sample = createAnimationSample();
  const place = { x: 0, z: 0, yaw: 0 };
  return {
    objects: clones.map(({ root }) => root),
    update(time) {
      for (const [row, { root, mixer, current, faded }] of clones.entries()) {
        drawnPlacement(transform, motion, row, time, place);
        root.position.set(place.x, 0, place.z);
        root.rotation.y = place.yaw;
        sampleAnimation(animator, row, model.clips, time, sample);
        current.time = sample.current.phase * current.getClip().duration;
        if (faded) {
          faded.time = sample.from.phase * faded.getClip().duration;
          faded.weight = 1 - sample.weight;
          current.weight = sample.weight;
        }
        mixer.update(0);
      }
    },
  };
}

async function readGlb(path: string | undefined): Promise<Uint8Array> {
  if (path === undefined) return createKnightGlb();
  if (extname(path).toLowerCase() === '.glb') return readFile(path);
  throw new InputError('It reads only a GLB.');
}

async function loadTexture(parser: GLTFParser, index: number): Promise<Texture> {
  const { images, textures } = parser.json as GltfImages;
  const { bufferView, mimeType } = images[textures[index].source];
  const bytes = new Uint8Array(await parser.loadBufferView(bufferView));
  return createTexture({ mimeType, bytes });
}

/** Leaves the parts that Muster's bake shows, such as one weapon of several. */
function keepMeshesOf(scene: Object3D, nodeNames: ReadonlySet<string>): void {
  const hidden: Object3D[] = [];
  scene.traverse((object) => {
    if (!(object instanceof Mesh)) return;
    object.castShadow = object.receiveShadow = true;
    // The loader puts a node's primitives in a group, if it has several.
    const name = (object.userData.name ?? object.parent?.userData.name) as string | undefined;
    if (name !== undefined && !nodeNames.has(name)) hidden.push(object);
  });
  for (const object of hidden) object.removeFromParent();
}
