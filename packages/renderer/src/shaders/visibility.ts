/** Whether a sphere or its shadow is in view. Expects `frame` and `terrainAt`. */
export const visibilityWgsl = /* wgsl */ `
// Metres. Stands for a shadow that may fall any distance.
const ENDLESS = 1e5;

// How far a direction leads out of the view's left, right, bottom and top.
fn pastSides(offset: vec3f) -> vec4f {
  let aside = vec2f(dot(offset, frame.right), dot(offset, frame.up));
  let spread = frame.spread.xxyy;
  return (aside.xxyy * vec4f(-1, 1, -1, 1) - dot(offset, frame.forward) * spread) * inverseSqrt(1 + spread * spread);
}

fn inView(center: vec3f, radius: f32) -> bool {
  let offset = center - frame.eye;
  // The fog is complete at the far distance, so nothing is seen to vanish there.
  return all(pastSides(offset) <= vec4f(radius))
    && dot(offset, frame.forward) + radius >= frame.near
    && length(offset) - radius <= frame.far;
}

// How far the sphere's shadow travels before all of it is underground.
fn shadowLength(center: vec3f, radius: f32) -> f32 {
  if (terrain.isGiven == 0 || frame.toSun.y < 0.02) { return ENDLESS; }
  var travelled = 0.0;
  for (var step = 0; step < 4; step++) {
    let reached = center - frame.toSun * travelled;
    // Beyond the terrain, the ground may be any height.
    if (any(abs(reached.xz) > vec2f(terrain.size / 2))) { break; }
    let height = reached.y + radius - terrainAt(reached.xz);
    if (height <= 0 && step > 0) { return travelled; }
    travelled += (max(height, 0) + radius / 4) * 1.2 / frame.toSun.y;
  }
  return ENDLESS;
}

// The nearest and furthest depth at which the sphere's shadow is in view. They are the wrong way round if it never is.
fn shadowDepths(center: vec3f, radius: f32) -> vec2f {
  let offset = center - frame.eye;
  let outside = pastSides(offset) - radius;
  let leaving = pastSides(-frame.toSun);
  let crossing = -outside / select(leaving, vec4f(1e-9), abs(leaving) < vec4f(1e-9));
  let entries = select(vec4f(0), crossing, leaving <= vec4f(-1e-9));
  let exits = select(crossing, vec4f(ENDLESS), leaving <= vec4f(-1e-9));
  let first = max(max(max(entries.x, entries.y), max(entries.z, entries.w)), 0);
  let last = min(min(min(exits.x, exits.y), min(exits.z, exits.w)), shadowLength(center, radius));
  if (first > last) { return vec2f(ENDLESS, -ENDLESS); }
  let depths = dot(offset, frame.forward) - dot(frame.toSun, frame.forward) * vec2f(first, last);
  return vec2f(min(depths.x, depths.y) - radius, max(depths.x, depths.y) + radius);
}
`;
