import { GroundGrid, PATCH_CELLS, SLACK } from './ground-layout.ts';
import { groundSurfaceWgsl } from './ground-surface.ts';
import { sceneWgsl } from './scene.ts';

/** Every patch is one grid of vertices. Its outermost ring hangs down, to hide the cracks between sizes of patch. */
export const groundWgsl = /* wgsl */ `
${sceneWgsl}
${GroundGrid.wgsl}

@group(1) @binding(0) var<uniform> grid: GroundGrid;
// As PatchShapes writes them.
@group(1) @binding(1) var<storage> shapes: array<vec4u>;
${groundSurfaceWgsl}

const PATCH_CELLS = ${PATCH_CELLS}.0;

struct GroundPoint {
  @builtin(position) clip: vec4f,
  @location(0) position: vec3f,
  @location(1) normal: vec3f,
}

fn unpackShape(words: vec2u) -> vec3f {
  return vec3f(unpack2x16snorm(words.y), bitcast<f32>(words.x));
}

// The two attributes are a DrawnPatch.
@vertex
fn groundVertex(@builtin(vertex_index) index: u32, @location(0) piece: vec4f, @location(1) slot: f32) -> GroundPoint {
  let line = floor((f32(index) + 0.5) / (PATCH_CELLS + 3));
  let ringed = vec2f(f32(index) - line * (PATCH_CELLS + 3), line) - 1;
  let corner = clamp(ringed, vec2f(0), vec2f(PATCH_CELLS));
  let place = (piece.xy + corner * piece.z) * grid.unit - grid.half;
  let words = shapes[u32((slot * (PATCH_CELLS + 1) + corner.y) * (PATCH_CELLS + 1) + corner.x)];
  let shape = mix(unpackShape(words.xy), unpackShape(words.zw), piece.w);
  var position = vec3f(place.x, shape.z, place.y);
  if (any(corner != ringed)) {
    let beyond = max(abs(place.x), abs(place.y)) - grid.half;
    let slack = mix(${SLACK.near}.0, ${SLACK.far}.0, saturate(beyond / grid.blend / ${SLACK.blends}));
    position.y -= 0.05 + 1.5 * slack * frame.lodErrorPixels * distance(position, frame.eye) / frame.focalPixels;
  }
  let normal = vec3f(shape.x, sqrt(saturate(1 - dot(shape.xy, shape.xy))), shape.y);
  return GroundPoint(frame.viewProjection * vec4f(position, 1), position, normal);
}

@fragment
fn groundFragment(point: GroundPoint) -> @location(0) vec4f {
  let soil = soilAt(point.position, point.normal, frame.focalPixels * point.clip.w);
  return shadeMatte(soil.albedo, soil.normal, point.position);
}
`;
