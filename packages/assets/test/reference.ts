import { AnimationMixer, LoopOnce, Vector3 } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { io } from './documents.ts';

/** Loads a document into three.js, and returns what gives its drawn vertices at one time of one clip, or at rest. */
export async function poseWithThree(document) {
  // three.js needs a DOM to decode images.
  for (const texture of document.getRoot().listTextures()) texture.dispose();
  for (const extension of document.getRoot().listExtensionsUsed()) {
    if (extension.extensionName.endsWith('_compression')) extension.dispose();
  }
  const [buffer, ...others] = document.getRoot().listBuffers();
  for (const accessor of document.getRoot().listAccessors()) accessor.setBuffer(buffer);
  for (const other of others) other.dispose();
  const glb = await io.writeBinary(document);
  const { scene, animations } = await new GLTFLoader().parseAsync(glb.slice().buffer, '');
  const mixer = new AnimationMixer(scene);
  return (clipName, time) => {
    mixer.stopAllAction();
    if (clipName !== undefined) {
      const action = mixer.clipAction(animations.find((clip) => clip.name === clipName));
      action.setLoop(LoopOnce).play().clampWhenFinished = true;
      mixer.setTime(time);
    }
    scene.updateMatrixWorld(true);
    const points = [];
    scene.traverse((mesh) => {
      for (let vertex = 0; mesh.isMesh && vertex < mesh.geometry.attributes.position.count; vertex++) {
        points.push(mesh.getVertexPosition(vertex, new Vector3()).applyMatrix4(mesh.matrixWorld).toArray());
      }
    });
    return points;
  };
}

/** Whether every point of each set has one of the other within `tolerance`. Baking reorders vertices. */
export function sameCloud(a, b, tolerance) {
  const [first, second] = [a, b].map((points) => points.toSorted((p, q) => p[1] - q[1]));
  return a.length > 0 && covers(first, second, tolerance) && covers(second, first, tolerance);
}

/** Both are in order of height. */
function covers(points, others, tolerance) {
  let start = 0;
  return points.every((point) => {
    while (start < others.length && others[start][1] < point[1] - tolerance) start++;
    for (let at = start; at < others.length && others[at][1] <= point[1] + tolerance; at++) {
      if (Math.abs(others[at][0] - point[0]) <= tolerance && Math.abs(others[at][2] - point[2]) <= tolerance)
        return true;
    }
    return false;
  });
}
