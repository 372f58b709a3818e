/** What surfaces, shadows and the sky agree on. Expects the uniform `frame`. */
export const atmosphereWgsl = /* wgsl */ `
// False for a target whose format encodes sRGB by itself.
override encodesSrgb: bool;

const HORIZON = vec3f(0.62, 0.72, 0.8);
const ZENITH = vec3f(0.1, 0.28, 0.7);

fn skyGradient(direction: vec3f) -> vec3f {
  let lowness = 1 - saturate(direction.y);
  let squared = lowness * lowness;
  return mix(ZENITH, HORIZON, squared * squared);
}

// Slight nearby, and complete at the camera's far distance.
fn fogAmount(range: f32) -> f32 {
  let share = saturate(range / frame.far);
  return smoothstep(0, 1, share * sqrt(share));
}

fn toTarget(color: vec3f) -> vec4f {
  // Bright values roll off towards white rather than clip. Those below the knee are left exact.
  const knee = 0.8;
  let excess = max(color - knee, vec3f(0));
  let mapped = clamp(color, vec3f(0), vec3f(knee)) + (1 - knee) * excess / (excess + (1 - knee));
  if (encodesSrgb) { return vec4f(encodeSrgb(mapped), 1); }
  return vec4f(mapped, 1);
}
`;
