import { atmosphereWgsl } from './atmosphere.ts';
import { colorWgsl } from './color.ts';
import { debugColorsWgsl } from './debug-colors.ts';
import { layoutsWgsl } from './layouts.ts';
import { lightingWgsl } from './lighting.ts';
import { sunShadowWgsl } from './sun-shadow.ts';

/** How every module of the main pass starts. */
export const sceneWgsl = /* wgsl */ `
${layoutsWgsl}
${colorWgsl}
${atmosphereWgsl}
${debugColorsWgsl}
${sunShadowWgsl}
${lightingWgsl}

@group(0) @binding(0) var<uniform> frame: Frame;
`;
