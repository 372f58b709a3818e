import { atmosphereWgsl } from './atmosphere.ts';
import { colorWgsl } from './color.ts';
import { layoutsWgsl } from './layouts.ts';
import { lightingWgsl } from './lighting.ts';

/** How every module of the main pass starts. */
export const sceneWgsl = /* wgsl */ `
${layoutsWgsl}
${colorWgsl}
${atmosphereWgsl}
${lightingWgsl}

@group(0) @binding(0) var<uniform> frame: Frame;
`;
