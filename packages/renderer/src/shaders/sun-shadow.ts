/** Reads the shadow maps. Expects the uniform `frame`. */
export const sunShadowWgsl = /* wgsl */ `
@group(0) @binding(3) var shadowMaps: texture_depth_2d_array;
@group(0) @binding(4) var shadowSampler: sampler_comparison;

// Constants and not uniforms, since a software GPU runs both sides of every branch.
override shadowCascades: u32 = 0;
override softShadows: bool = false;

// It is the count of cascades beyond the last.
fn cascadeAt(depth: f32) -> u32 {
  return u32(dot(vec4f(frame.cascadeEnds < vec4f(depth)), vec4f(1)));
}

fn cascadeDepthOf(position: vec3f) -> f32 {
  return dot(vec4f(position, 1), frame.cascadePlane);
}

// The share of the sun that reaches a point. It is tested a few texels along \`lift\`, so as not to shade itself.
fn sunlightAt(position: vec3f, lift: vec3f) -> f32 {
  if (shadowCascades == 0) { return 1; }
  let depth = cascadeDepthOf(position);
  let cascade = cascadeAt(depth);
  if (cascade >= frame.cascadeCount) { return 1; }
  let place = vec4f(position, 1) * frame.sunAxes;
  let offset = vec4f(lift, 0) * frame.sunAxes * frame.shadowTexel;
  let near = readCascade(cascade, place, offset);
  let blend = (depth / frame.cascadeEnds[cascade] - 1) / CASCADE_BLEND + 1;
  if (blend <= 0) { return near; }
  var far = 1.0;
  if (shadowCascades > 1) {
    if (cascade + 1 < frame.cascadeCount) { far = readCascade(cascade + 1, place, offset); }
  }
  return mix(near, far, blend);
}

fn readCascade(cascade: u32, place: vec3f, offset: vec3f) -> f32 {
  let square = frame.cascades[cascade];
  let within = (place - square.xyz) * square.w + offset;
  let uv = vec2f(0.5 + within.x, 0.5 - within.y);
  let depth = (within.z + 0.5) / CASCADE_DEPTH;
  if (!softShadows) { return textureSampleCompareLevel(shadowMaps, shadowSampler, uv, cascade, depth); }
  // A turned square of taps, which hides the texels' stairs better than a straight one.
  let a = vec2f(0.65, 0.3) * frame.shadowTexel;
  let b = vec2f(-a.y, a.x);
  return (
    textureSampleCompareLevel(shadowMaps, shadowSampler, uv + a, cascade, depth) +
    textureSampleCompareLevel(shadowMaps, shadowSampler, uv - a, cascade, depth) +
    textureSampleCompareLevel(shadowMaps, shadowSampler, uv + b, cascade, depth) +
    textureSampleCompareLevel(shadowMaps, shadowSampler, uv - b, cascade, depth)
  ) / 4;
}
`;
