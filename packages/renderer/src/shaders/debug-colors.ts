import { CASCADE_COLORS, DEBUG_COLORS, LOD_COLORS } from '../debug-view.ts';

export const debugColorsWgsl = /* wgsl */ `
${DEBUG_COLORS.map((name, index) => `const SHOW_${name.toUpperCase()} = ${index + 1}u;`).join('\n')}

const IMPOSTOR_LEVEL = ${LOD_COLORS.length - 1}u;

fn lodColor(level: u32) -> vec3f {
  return unpackColor(array<u32, ${LOD_COLORS.length}>(${LOD_COLORS.join(', ')})[level]);
}

fn cascadeColor(cascade: u32) -> vec3f {
  return unpackColor(array<u32, ${CASCADE_COLORS.length}>(${CASCADE_COLORS.join(', ')})[cascade]);
}
`;
