/** A contact shadow is a soft capsule on the plane of the ground at the object's base, pointing away from the sun. */
export const shadowShapeWgsl = /* wgsl */ `
// How far the soft edge reaches, in footprints.
const SHADOW_REACH = 1.5;

fn shadowDirection() -> vec3f {
  // The nudge gives a sun straight overhead some direction.
  return normalize(vec3f(1e-6 - frame.toSun.x, 0, -frame.toSun.z));
}

// Length for each metre of height, limited since a long one would show that it has no silhouette.
fn shadowStretch() -> f32 {
  return min(length(frame.toSun.xz) / max(frame.toSun.y, 0.01), 1.5) * 0.8;
}
`;

export const shadowWgsl = /* wgsl */ `
${shadowShapeWgsl}

struct ShadowPoint {
  @builtin(position) clip: vec4f,
  // In footprints from the object's base: away from the sun, then across.
  @location(0) place: vec2f,
  @location(1) @interpolate(flat) tail: f32,
  @location(2) @interpolate(flat) strength: f32,
}

@vertex
fn shadowVertex(@builtin(vertex_index) index: u32, @location(0) row: u32) -> ShadowPoint {
  let origin = drawn[row].shadowOrigin;
  let radius = drawn[row].shadowRadius;
  let tail = drawn[row].shadowLength / radius;
  let corner = vec2f(vec2u(index & 1, index >> 1));
  let place = (corner * 2 - 1) * SHADOW_REACH + vec2f(corner.x * tail, 0);
  let along = shadowDirection();
  let range = distance(origin, frame.eye);
  // Clear of the ground, by more where depth is coarser.
  let lift = vec3f(0, 0.01 + range * 2e-4, 0);
  let offset = (along.xz * place.x + vec2f(along.z, -along.x) * place.y) * radius;
  let position = origin + vec3f(offset.x, dot(offset, drawn[row].shadowSlope), offset.y) + lift;
  return ShadowPoint(frame.viewProjection * vec4f(position, 1), place, tail, 1 - fogAmount(range));
}

// Gives the factor by which the picture is multiplied.
@fragment
fn shadowFragment(point: ShadowPoint) -> @location(0) vec4f {
  let along = clamp(point.place.x, 0, point.tail);
  let fromAxis = length(point.place - vec2f(along, 0));
  let thinning = along / (point.tail + 1);
  let sunBlocked = (1 - smoothstep(0.35, 1.2, fromAxis)) * (1 - 0.75 * thinning * thinning);
  let skyBlocked = 1 - smoothstep(0, SHADOW_REACH, length(point.place));

  let sunlight = frame.sunColor * saturate(frame.toSun.y);
  let lost = sunlight * sunBlocked * 0.9 + frame.ambientColor * skyBlocked * 0.6;
  let factor = 1 - point.strength * lost / (sunlight + frame.ambientColor + 1e-6);
  // The picture is already encoded, and a square root is near enough to that curve.
  if (encodesSrgb) { return vec4f(sqrt(factor), 1); }
  return vec4f(factor, 1);
}
`;
