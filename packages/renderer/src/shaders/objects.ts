import { atmosphereWgsl } from './atmosphere.ts';
import { bonesWgsl } from './bones.ts';
import { colorWgsl } from './color.ts';
import { fragmentWgsl } from './fragment.ts';
import { layoutsWgsl } from './layouts.ts';
import { lightingWgsl } from './lighting.ts';
import { vertexWgsl } from './vertex.ts';

/** The one module that draws every object: three vertex entries and a shared fragment stage. */
export const objectsWgsl = /* wgsl */ `
${layoutsWgsl}
${colorWgsl}
${atmosphereWgsl}
${lightingWgsl}
${bonesWgsl}

@group(0) @binding(0) var<uniform> frame: Frame;
@group(0) @binding(1) var<storage> drawn: array<Drawn>;
@group(0) @binding(2) var<storage> palette: array<mat3x4f>;

@group(1) @binding(0) var<uniform> material: Material;
@group(1) @binding(1) var diffuseMap: texture_2d<f32>;
@group(1) @binding(2) var diffuseSampler: sampler;
@group(1) @binding(3) var bones: texture_2d<f32>;

${vertexWgsl}
${fragmentWgsl}
`;
