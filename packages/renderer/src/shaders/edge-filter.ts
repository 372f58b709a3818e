/** Anti-aliasing after the fact: blurs along each edge that it finds, and softens lone pixels. */
export const edgeFilterWgsl = /* wgsl */ `
@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var bilinear: sampler;

// True if the picture's format decodes sRGB by itself.
override readsLinear: bool;

// In pixels, each way along an edge.
const LONGEST_REACH = 4.0;

@vertex
fn cover(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return vec4f(vec2f(vec2u(index & 1, index >> 1)) * 4 - 1, 0, 1);
}

fn colorAt(uv: vec2f) -> vec3f {
  return textureSampleLevel(picture, bilinear, uv, 0).rgb;
}

fn brightness(color: vec3f) -> f32 {
  let mean = dot(color, vec3f(0.3, 0.59, 0.11));
  return select(mean, sqrt(mean), readsLinear);
}

@fragment
fn smoothEdges(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
  let texel = 1 / vec2f(textureDimensions(picture));
  let uv = pixel.xy * texel;
  let own = colorAt(uv);
  // Each corner is the mean of four pixels.
  let colors = mat4x3f(
    colorAt(uv + texel * vec2f(-0.5, -0.5)),
    colorAt(uv + texel * vec2f(0.5, -0.5)),
    colorAt(uv + texel * vec2f(-0.5, 0.5)),
    colorAt(uv + texel * vec2f(0.5, 0.5)),
  );
  let corners = vec4f(brightness(colors[0]), brightness(colors[1]), brightness(colors[2]), brightness(colors[3]));
  let middle = brightness(own);
  let darkest = min(middle, min(min(corners.x, corners.y), min(corners.z, corners.w)));
  let brightest = max(middle, max(max(corners.x, corners.y), max(corners.z, corners.w)));
  let contrast = brightest - darkest;
  if (contrast < max(0.04, brightest * 0.1)) { return vec4f(own, 1); }

  let rise = vec2f(dot(corners, vec4f(-1, 1, -1, 1)), dot(corners, vec4f(-1, -1, 1, 1)));
  // The nearer an edge is to level or upright, the longer its stairs.
  let steps = vec2f(-rise.y, rise.x) / (min(abs(rise.x), abs(rise.y)) + contrast * 0.25);
  let along = clamp(steps, vec2f(-LONGEST_REACH), vec2f(LONGEST_REACH)) * texel;
  var smoothed = (colorAt(uv - along / 6) + colorAt(uv + along / 6)) / 2;
  let longer = smoothed / 2 + (colorAt(uv - along / 2) + colorAt(uv + along / 2)) / 4;
  // Otherwise it has run off the edge, into something else.
  if (brightness(longer) >= darkest && brightness(longer) <= brightest) { smoothed = longer; }
  let loneliness = saturate(abs(dot(corners, vec4f(0.25)) - middle) / contrast);
  return vec4f(mix(smoothed, colors * vec4f(0.25), loneliness * 0.75), 1);
}
`;
