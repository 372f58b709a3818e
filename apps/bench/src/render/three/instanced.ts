import { type BakedMaterial, type BakedModel, FLOATS_PER_MATRIX, readBakedModel } from '@muster/shared';
import {
  attribute,
  Fn,
  If,
  ivec2,
  materialColor,
  mix,
  normalGeometry,
  normalLocal,
  positionGeometry,
  sRGBTransferEOTF,
  textureLoad,
  uint,
  vec3,
  vec4,
} from 'three/tsl';
import {
  BufferAttribute,
  BufferGeometry,
  Color,
  DataTexture,
  DoubleSide,
  FloatType,
  FrontSide,
  Mesh,
  MeshLambertNodeMaterial,
  type Node,
  RGBAFormat,
  SRGBColorSpace,
} from 'three/webgpu';
import type { Stage } from '../stage.ts';
import { createInstanceState, type InstanceState } from './instance-state.ts';
import type { Cast } from './set.ts';
import { createTexture } from './texture.ts';

const MATRICES_PER_ROW = 2048;
const LANES = ['x', 'y', 'z', 'w'] as const;

/** One instanced draw for each material, of Muster's own baked mesh and bones. */
export async function createInstancedCast({ world, models, time }: Stage): Promise<Cast> {
  const model = await readBakedModel(models[0].bytes);
  const instances = createInstanceState(world, model.clips, time);
  const attributes = createAttributes(model);
  const skin = createSkinning(model, instances);
  const objects = await Promise.all(
    model.lods[0].sections.map(async ({ material, firstIndex, indexCount }) => {
      const geometry = new BufferGeometry();
      geometry.attributes = { ...attributes };
      geometry.setIndex(Array.from(model.indices.subarray(firstIndex, firstIndex + indexCount)));
      const mesh = new Mesh(geometry, await createMaterial(model, model.materials[material], instances));
      mesh.material.positionNode = skin(true);
      mesh.material.castShadowPositionNode = skin(false);
      mesh.count = instances.count;
      mesh.castShadow = mesh.receiveShadow = true;
      mesh.frustumCulled = false;
      return mesh;
    }),
  );
  return { objects, update: (now, renderer) => instances.update(now, renderer) };
}

function createAttributes({ vertices }: BakedModel): BufferGeometry['attributes'] {
  return {
    position: new BufferAttribute(vertices.positions, 3),
    normal: new BufferAttribute(vertices.normals, 3),
    uv: new BufferAttribute(vertices.uvs, 2),
    paint: new BufferAttribute(vertices.colors, 4, true),
    joints: new BufferAttribute(vertices.joints.slice(), 4),
    weights: new BufferAttribute(vertices.weights, 4, true),
  };
}

/** Lambert is the cheapest material that takes shadows. */
async function createMaterial(
  { images }: BakedModel,
  { diffuse, diffuseMap, alphaCutoff, doubleSided }: BakedMaterial,
  { tint, shade }: InstanceState,
): Promise<MeshLambertNodeMaterial> {
  const map = diffuseMap && (await createTexture(images[diffuseMap.image]));
  if (map) map.colorSpace = SRGBColorSpace;
  const material = new MeshLambertNodeMaterial({
    color: new Color(...diffuse),
    map,
    alphaTest: alphaCutoff,
    side: doubleSided ? DoubleSide : FrontSide,
  });
  const paint = attribute('paint', 'vec4');
  const color = mix(vec3(1), tint.rgb, paint.a)
    .mul(shade.rgb)
    .mul(sRGBTransferEOTF(paint.rgb) as Node<'vec3'>);
  material.colorNode = materialColor.mul(vec4(color.toVarying(), 1));
  return material;
}

/** Gives a vertex's place in the world. A bone or a frame that has no weight is not read. */
function createSkinning(model: BakedModel, instances: InstanceState): (withNormal: boolean) => Node<'vec3'> {
  const bones = createBoneTexture(model);
  return (withNormal) =>
    Fn(() => {
      const joints = attribute('joints', 'uvec4');
      const jointWeights = attribute('weights', 'vec4');
      const frames = instances.frames.mul(model.boneCount).toUVec4().toVar();
      const frameWeights = instances.weights.toVar();
      const rows = [0, 1, 2].map(() => vec4(0).toVar());
      for (const joint of LANES) {
        If(jointWeights[joint].greaterThan(0), () => {
          for (const frame of LANES) {
            If(frameWeights[frame].greaterThan(0), () => {
              const matrix = frames[frame].add(joints[joint]).toVar();
              const texel = ivec2(
                matrix.mod(uint(MATRICES_PER_ROW)).mul(3).toInt(),
                matrix.div(MATRICES_PER_ROW).toInt(),
              ).toVar();
              const weight = jointWeights[joint].mul(frameWeights[frame]).toVar();
              rows.forEach((row, at) =>
                row.addAssign(textureLoad(bones, texel.add(ivec2(at, 0))).mul(weight)),
              );
            });
          }
        });
      }

      const place = instances.place.toVar();
      const scale = instances.scale.xyz.toVar();
      const deform = (vector: Node<'vec4'>) =>
        vec3(rows[0].dot(vector), rows[1].dot(vector), rows[2].dot(vector));
      const turn = ({ x, y, z }: Node<'vec3'>) =>
        vec3(x.mul(place.w).add(z.mul(place.z)), y, z.mul(place.w).sub(x.mul(place.z)));
      if (withNormal) normalLocal.assign(turn(deform(vec4(normalGeometry, 0)).div(scale)));
      return turn(deform(vec4(positionGeometry, 1)).mul(scale)).add(vec3(place.x, 0, place.y));
    })();
}

function createBoneTexture({ matrices }: BakedModel): DataTexture {
  const height = Math.ceil(matrices.length / FLOATS_PER_MATRIX / MATRICES_PER_ROW);
  const texels = new Float32Array(height * MATRICES_PER_ROW * FLOATS_PER_MATRIX);
  texels.set(matrices);
  const texture = new DataTexture(texels, MATRICES_PER_ROW * 3, height, RGBAFormat, FloatType);
  texture.needsUpdate = true;
  return texture;
}
