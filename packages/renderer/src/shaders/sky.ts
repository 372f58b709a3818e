import { sceneWgsl } from './scene.ts';

export const skyWgsl = /* wgsl */ `
${sceneWgsl}

struct SkyRay { @builtin(position) clip: vec4f, @location(0) direction: vec3f }

// One triangle that covers the screen, infinitely far away.
@vertex
fn skyVertex(@builtin(vertex_index) index: u32) -> SkyRay {
  let corner = vec2f(vec2u(index & 1, index >> 1)) * 4 - 1;
  let aside = corner * frame.spread;
  return SkyRay(vec4f(corner, 0, 1), frame.forward + frame.right * aside.x + frame.up * aside.y);
}

@fragment
fn skyFragment(ray: SkyRay) -> @location(0) vec4f {
  let direction = normalize(ray.direction);
  let offSun = 1 - dot(direction, frame.toSun);
  let glow = 0.3 * exp2(-24 * offSun) + 4 * exp2(-3000 * offSun);
  // Fog has no glow, so there is none where the two meet.
  return toTarget(skyGradient(direction) + frame.sunColor * glow * saturate(direction.y * 8));
}
`;
