import { GroundGrid, PATCH_CELLS, SLACK } from './ground-layout.ts';
import { groundSurfaceWgsl } from './ground-surface.ts';
import { heightsWgsl } from './heights.ts';
import { sceneWgsl } from './scene.ts';

/** Every patch is one grid of vertices. Its outermost ring hangs down, to hide the cracks between sizes of patch. */
export const groundWgsl = /* wgsl */ `
${sceneWgsl}
${GroundGrid.wgsl}

@group(1) @binding(0) var<uniform> grid: GroundGrid;
${heightsWgsl('terrain', 1, 1)}
${heightsWgsl('surroundings', 1, 2)}
${groundSurfaceWgsl}

const PATCH_CELLS = ${PATCH_CELLS}u;

struct GroundPoint {
  @builtin(position) clip: vec4f,
  @location(0) position: vec3f,
  @location(1) normal: vec3f,
}

fn beyondTerrain(place: vec2f) -> f32 {
  return max(abs(place.x), abs(place.y)) - terrain.size / 2;
}

// The twin of landscapeHeightAt.
fn landscapeAt(place: vec2f) -> f32 {
  let beyond = beyondTerrain(place);
  if (beyond <= 0) { return terrainAt(place); }
  if (beyond >= grid.blend) { return surroundingsAt(place); }
  return mix(terrainAt(place), surroundingsAt(place), smoothstep(0, grid.blend, beyond));
}

// The normal, and then the height. Neither depends on the patch, so patches agree where they meet.
fn shapeAt(place: vec2f) -> vec4f {
  let widest = surroundings.size / f32(surroundings.samples - 1);
  let step = vec2f(mix(grid.unit, widest, saturate(beyondTerrain(place) / grid.blend)), 0);
  let fall = vec2f(landscapeAt(place - step) - landscapeAt(place + step), landscapeAt(place - step.yx) - landscapeAt(place + step.yx));
  return vec4f(normalize(vec3f(fall.x, 2 * step.x, fall.y)), landscapeAt(place));
}

// A patch is its first column, its first line and the side of its cells, in the grid's units, and then how like its
// parent it still is.
@vertex
fn groundVertex(@builtin(vertex_index) index: u32, @location(0) piece: vec4f) -> GroundPoint {
  let ringed = vec2f(vec2u(index % (PATCH_CELLS + 3), index / (PATCH_CELLS + 3))) - 1;
  let corner = clamp(ringed, vec2f(0), vec2f(f32(PATCH_CELLS)));
  let place = (piece.xy + corner * piece.z) * grid.unit - terrain.size / 2;
  var shape = shapeAt(place);
  // A vertex that the parent lacks is in the middle of one of its edges.
  let toEnd = corner % 2 * vec2f(1, -1) * piece.z * grid.unit;
  if (piece.w > 0 && any(toEnd != vec2f(0))) {
    shape = mix(shape, (shapeAt(place + toEnd) + shapeAt(place - toEnd)) / 2, piece.w);
  }
  var position = vec3f(place.x, shape.w, place.y);
  if (any(corner != ringed)) {
    let slack = mix(${SLACK.near}.0, ${SLACK.far}.0, saturate(beyondTerrain(place) / grid.blend / ${SLACK.blends}));
    position.y -= 0.05 + 1.5 * slack * frame.lodErrorPixels * distance(position, frame.eye) / frame.focalPixels;
  }
  return GroundPoint(frame.viewProjection * vec4f(position, 1), position, shape.xyz);
}

@fragment
fn groundFragment(point: GroundPoint) -> @location(0) vec4f {
  let soil = soilAt(point.position, point.normal, frame.focalPixels * point.clip.w);
  return shadeMatte(soil.albedo, soil.normal, point.position);
}
`;
