import { heightsWgsl } from './heights.ts';
import { GroundGrid, PATCH_CELLS, SURROUNDINGS_SLACK } from './layouts.ts';
import { sceneWgsl } from './scene.ts';

/** Every patch is one grid of vertices. Its outermost ring hangs down, to hide the cracks between sizes of patch. */
export const groundWgsl = /* wgsl */ `
${sceneWgsl}
${GroundGrid.wgsl}

@group(1) @binding(0) var<uniform> grid: GroundGrid;
${heightsWgsl('terrain', 1, 1)}
${heightsWgsl('surroundings', 1, 2)}
@group(1) @binding(3) var grass: texture_2d<f32>;
@group(1) @binding(4) var grassSampler: sampler;

const PATCH_CELLS = ${PATCH_CELLS}u;

struct GroundPoint {
  @builtin(position) clip: vec4f,
  @location(0) position: vec3f,
  @location(1) normal: vec3f,
}

// The twin of landscapeHeightAt.
fn landscapeAt(place: vec2f) -> f32 {
  let beyond = max(abs(place.x), abs(place.y)) - terrain.size / 2;
  if (beyond <= 0) { return terrainAt(place); }
  if (beyond >= grid.blend) { return surroundingsAt(place); }
  return mix(terrainAt(place), surroundingsAt(place), smoothstep(0, grid.blend, beyond));
}

// A patch is its first column, its first line and the side of its cells, in the grid's units.
@vertex
fn groundVertex(@builtin(vertex_index) index: u32, @location(0) piece: vec3f) -> GroundPoint {
  let ringed = vec2f(vec2u(index % (PATCH_CELLS + 3), index / (PATCH_CELLS + 3))) - 1;
  let corner = clamp(ringed, vec2f(0), vec2f(f32(PATCH_CELLS)));
  let place = (piece.xy + corner * piece.z) * grid.unit - terrain.size / 2;
  let side = piece.z * grid.unit;
  var position = vec3f(place.x, landscapeAt(place), place.y);
  // Two more heights and not four, since vertices are most of what a software GPU pays for.
  let normal = vec3f(position.y - landscapeAt(place + vec2f(side, 0)), side, position.y - landscapeAt(place + vec2f(0, side)));
  if (any(corner != ringed)) {
    position.y -= 0.05 + ${SURROUNDINGS_SLACK} * frame.lodErrorPixels * distance(position, frame.eye) / frame.focalPixels;
  }
  return GroundPoint(frame.viewProjection * vec4f(position, 1), position, normalize(normal));
}

@fragment
fn groundFragment(point: GroundPoint) -> @location(0) vec4f {
  const rock = vec3f(0.22, 0.2, 0.15);
  // Turned against each other, so that their repeats never line up.
  let meadow = textureSample(grass, grassSampler, mat2x2f(0.8, 0.6, -0.6, 0.8) * point.position.xz / 310).rgb;
  let grain = textureSample(grass, grassSampler, point.position.xz / 7).a;
  let normal = normalize(point.normal);
  let bare = 1 - smoothstep(0.72, 0.84, normal.y + (grain - 0.5) * 0.15);
  let albedo = mix(meadow, rock, bare) * (0.6 + 0.8 * grain);
  return shadeMatte(albedo, normal, point.position);
}
`;
