import { defineStruct, f32, vec3f } from './struct.ts';

/** The sky and the fog of one frame. Colours are linear. */
export const Atmosphere = defineStruct('Atmosphere', {
  zenith: vec3f,
  /** The share of light lost in a metre. */
  haze: f32,
  horizon: vec3f,
  /** One over the camera's far distance. */
  perFar: f32,
  /** What the horizon gains on the sun's side. */
  glow: vec3f,
  /** From 0 by day to 1, for the moon and the stars. */
  night: f32,
  /** Where the sun really is, and the moon is opposite. The light never comes from so low. */
  toSun: vec3f,
  /** From 0 to 1, which turns the stars and moves the clouds. */
  dayShare: f32,
  sunDisc: vec3f,
  /** Zero for none. */
  clouds: f32,
  litCloud: vec3f,
  shadedCloud: vec3f,
});

/** What surfaces and the sky agree on, with no derivatives or textures, so for any stage. Expects the uniform `frame`. */
export const atmosphereWgsl = /* wgsl */ `
// False for a target whose format encodes sRGB by itself.
override encodesSrgb: bool;

// The sky with nothing in it, which is also the colour of fog.
fn skyGradient(direction: vec3f) -> vec3f {
  let lowness = 1 - saturate(direction.y);
  let squared = lowness * lowness;
  let band = squared * squared * lowness;
  let sunward = dot(direction, frame.air.toSun) * 0.5 + 0.5;
  let near = sunward * sunward;
  return mix(frame.air.zenith, frame.air.horizon + frame.air.glow * (near * near * band), band);
}

// Haze, and then a bank that is complete at the camera's far distance.
fn fogAmount(range: f32) -> f32 {
  let share = saturate(range * frame.air.perFar);
  let squared = share * share;
  let bank = squared * squared * (3 - 2 * squared);
  // What is near stays crisp.
  let hazy = range * range / (range + 260);
  return 1 - (1 - bank) * exp2(-1.44 * hazy * frame.air.haze);
}

// Light below the knee is left exact. Above it the brightest channel rolls off, and the others keep their ratio to
// it, so a sunlit red stays red. Only what is several times too bright goes white.
fn toTarget(color: vec3f) -> vec4f {
  const knee = 0.55;
  let peak = max(max(color.r, color.g), max(color.b, knee));
  let lost = (peak - knee) * (peak - knee) / (peak + 1 - 2 * knee);
  let whiteness = lost / (lost + 7);
  let mapped = max(color * ((1 - whiteness) / peak) + whiteness, vec3f(0)) * (peak - lost);
  if (encodesSrgb) { return vec4f(encodeSrgb(mapped), 1); }
  return vec4f(mapped, 1);
}
`;
