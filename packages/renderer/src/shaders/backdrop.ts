import { atmosphereWgsl } from './atmosphere.ts';
import { colorWgsl } from './color.ts';
import { layoutsWgsl } from './layouts.ts';
import { shadowWgsl } from './shadow.ts';
import { skyWgsl } from './sky.ts';

/** The module for what is drawn around the objects: the sky and their contact shadows. */
export const backdropWgsl = /* wgsl */ `
${layoutsWgsl}
${colorWgsl}
${atmosphereWgsl}

@group(0) @binding(0) var<uniform> frame: Frame;
@group(0) @binding(1) var<storage> drawn: array<Drawn>;

${skyWgsl}
${shadowWgsl}
`;
