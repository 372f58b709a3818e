import { EXTMeshoptCompression, KHRDracoMeshCompression } from '@gltf-transform/extensions';
import { createSphere } from '@muster/assets';
import { encodePng } from '@muster/testing';
import draco from 'draco3dgltf';
import { MeshoptEncoder } from 'meshoptimizer';
import { aboutZ, box, Builder, io } from '../../assets/test/documents.ts';

export const RED_PNG = encodePng({ width: 1, height: 1, data: Uint8Array.of(255, 0, 0, 255) });

/**
 * A grey post whose arm holds a ball, which only its texture makes red. `clips` gives the arm's angles by the
 * name of a clip, where a negative one leans to the right of the picture.
 */
export function buildSignal(clips, { meshes = true } = {}) {
  const builder = new Builder();
  const { document } = builder;
  const post = builder.node('post');
  const arm = builder.node('arm', post).setTranslation([0, 1, 0]);
  const ball = builder.node('ball', arm).setTranslation([0, 0.7, 0]);
  if (meshes) {
    const { positions, indices } = createSphere({ levels: 3 });
    const texture = document
      .createTexture()
      .setImage(RED_PNG)
      .setMimeType('image/png')
      .setURI('maps/red paint.png');
    const material = document.createMaterial().setMetallicFactor(0).setBaseColorTexture(texture);
    const POSITION = Array.from(positions, (value) => value * 0.3);
    const TEXCOORD_0 = new Float32Array((positions.length / 3) * 2);
    const meshOf = (primitive) => document.createMesh().addPrimitive(builder.primitive(primitive));
    post.setMesh(meshOf(box([-0.1, 0, -0.1], [0.1, 1, 0.1])));
    ball.setMesh(meshOf({ POSITION, TEXCOORD_0, indices, material }));
  }
  for (const [name, angles] of Object.entries(clips)) {
    builder.clip(name, [arm, 'rotation', angles.map((_, key) => key), angles.flatMap(aboutZ)]);
  }
  builder.buffer.setURI('signal.bin');
  return builder;
}

/** By relative path: `signal.gltf`, its buffer and its texture. */
export async function splitFiles({ document }) {
  const { json, resources } = await io.writeJSON(document);
  return { 'signal.gltf': Buffer.from(JSON.stringify(json)), ...resources };
}

export async function compress(builder, codec) {
  await MeshoptEncoder.ready;
  io.registerDependencies({
    'draco3d.encoder': await draco.createEncoderModule(),
    'meshopt.encoder': MeshoptEncoder,
  });
  builder.document
    .createExtension(codec === 'draco' ? KHRDracoMeshCompression : EXTMeshoptCompression)
    .setRequired(true);
  return builder.glb();
}
