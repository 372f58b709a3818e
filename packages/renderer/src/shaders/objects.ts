import { bonesWgsl } from './bones.ts';
import { fragmentWgsl } from './fragment.ts';
import { impostorWgsl } from './impostor.ts';
import { sceneWgsl } from './scene.ts';
import { transformsWgsl } from './transforms.ts';
import { vertexWgsl } from './vertex.ts';

/** Group 1 of whatever draws a section of an asset. */
export const materialBindingsWgsl = /* wgsl */ `
@group(1) @binding(0) var<uniform> material: Material;
@group(1) @binding(1) var diffuseMap: texture_2d<f32>;
@group(1) @binding(2) var diffuseSampler: sampler;
@group(1) @binding(3) var bones: texture_2d<f32>;
@group(1) @binding(4) var normalMap: texture_2d<f32>;
@group(1) @binding(5) var normalSampler: sampler;
`;

/** The one module that draws every object, into the picture and into the shadow maps. */
export const objectsWgsl = /* wgsl */ `
${sceneWgsl}
${transformsWgsl}
${bonesWgsl}

@group(0) @binding(1) var<storage> drawn: array<Drawn>;
@group(0) @binding(2) var<storage> palette: array<mat3x4f>;
${materialBindingsWgsl}

// In a shadow pass, the frame's camera is the sun's.
override castsShadow: bool = false;

fn project(position: vec3f) -> vec4f {
  var clip = frame.viewProjection * vec4f(position, 1);
  // What is nearer to the sun than the map reaches is flattened onto it, and still casts.
  if (castsShadow) { clip.z = min(clip.z, 1); }
  return clip;
}

${vertexWgsl}
${fragmentWgsl}
${impostorWgsl}
`;
