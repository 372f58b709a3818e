import { sceneWgsl } from './scene.ts';
import { shadowWgsl } from './shadow.ts';

export const backdropWgsl = /* wgsl */ `
${sceneWgsl}
@group(0) @binding(1) var<storage> drawn: array<Drawn>;
${shadowWgsl}
`;
