import { defineStruct, f32, u32, vec3f } from '../shaders/struct.ts';

export const SPHERE_WORKGROUP_SIZE = 64;

/** One subdivision. The counts are of the level that is split, and the firsts are in the list of all corners. */
export const Split = defineStruct('Split', {
  centre: vec3f,
  radius: f32,
  vertexCount: u32,
  edgeCount: u32,
  triangleCount: u32,
  firstCorner: u32,
  firstSplitCorner: u32,
});

/**
 * Splits each triangle into four, in the order that @muster/assets does. Edge `e` gives vertex `vertexCount + e`
 * and edges `2e` and `2e + 1`, and each triangle gives three edges more, so neighbours agree with no search.
 */
export const splitSphereWgsl = /* wgsl */ `
${Split.wgsl}

@group(0) @binding(0) var<uniform> split: Split;
@group(0) @binding(1) var<storage, read_write> indices: array<u32>;
// For each corner, the edge to the next one, times 2. Of all the sides on one edge, one has 1 added, and makes its vertex.
@group(0) @binding(2) var<storage, read_write> sides: array<u32>;
@group(0) @binding(3) var<storage, read_write> positions: array<array<f32, 3>>;
@group(0) @binding(4) var<storage, read_write> normals: array<array<f32, 3>>;
@group(0) @binding(5) var<storage, read_write> uvs: array<vec2f>;
@group(0) @binding(6) var<storage, read_write> colors: array<u32>;

@compute @workgroup_size(${SPHERE_WORKGROUP_SIZE})
fn splitTriangles(@builtin(global_invocation_id) id: vec3u) {
  if (id.x >= split.triangleCount) { return; }
  let first = split.firstCorner + id.x * 3;
  let corners = vec3u(indices[first], indices[first + 1], indices[first + 2]);
  let nextCorners = corners.yzx;
  let own = vec3u(sides[first], sides[first + 1], sides[first + 2]);
  let edges = own / 2;
  let isMaker = own % 2;
  let middles = split.vertexCount + edges;
  // The even half of an edge is the one at its lower vertex, whichever way a side runs along it.
  let isReversed = vec3u(corners > nextCorners);
  let firstHalves = (edges * 2 + isReversed) * 2 + isMaker;
  let secondHalves = (edges * 2 + 1 - isReversed) * 2 + isMaker;
  let inner = (split.edgeCount * 2 + id.x * 3 + vec3u(0, 1, 2)) * 2;

  let firstChild = split.firstSplitCorner + id.x * 12;
  for (var side = 0u; side < 3; side++) {
    if (isMaker[side] == 1) { makeMiddle(middles[side], corners[side], nextCorners[side]); }
    let before = (side + 2) % 3;
    let at = firstChild + side * 3;
    setCorner(at, corners[side], firstHalves[side]);
    setCorner(at + 1, middles[side], inner[side] + 1);
    setCorner(at + 2, middles[before], secondHalves[before]);
    setCorner(firstChild + 9 + side, middles[side], inner[(side + 1) % 3]);
  }
}

fn setCorner(corner: u32, vertex: u32, side: u32) {
  indices[corner] = vertex;
  sides[corner] = side;
}

// The same either way round, so the two sides of a seam meet exactly.
fn makeMiddle(middle: u32, a: u32, b: u32) {
  let normal = normalize(offsetOf(a) + offsetOf(b));
  let position = split.centre + normal * split.radius;
  positions[middle] = array(position.x, position.y, position.z);
  normals[middle] = array(normal.x, normal.y, normal.z);
  uvs[middle] = (uvs[a] + uvs[b]) / 2;
  colors[middle] = pack4x8unorm((unpack4x8unorm(colors[a]) + unpack4x8unorm(colors[b])) / 2);
}

fn offsetOf(vertex: u32) -> vec3f {
  let position = positions[vertex];
  return vec3f(position[0], position[1], position[2]) - split.centre;
}
`;

/** What `listEdges` does on the CPU. */
export const listEdgesWgsl = /* wgsl */ `
@group(0) @binding(0) var<uniform> triangleCount: u32;
@group(0) @binding(1) var<storage> triangles: array<array<u32, 3>>;
@group(0) @binding(2) var<storage, read_write> lines: array<array<u32, 6>>;

@compute @workgroup_size(${SPHERE_WORKGROUP_SIZE})
fn listEdges(@builtin(global_invocation_id) id: vec3u) {
  if (id.x >= triangleCount) { return; }
  let corners = triangles[id.x];
  lines[id.x] = array(corners[0], corners[1], corners[1], corners[2], corners[2], corners[0]);
}
`;
