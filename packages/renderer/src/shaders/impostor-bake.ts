import { bonesWgsl } from './bones.ts';
import { colorWgsl } from './color.ts';
import { impostorViewsWgsl, VIEW_COUNT } from './impostor-views.ts';
import { layoutsWgsl } from './layouts.ts';
import { materialBindingsWgsl } from './objects.ts';
import { transformsWgsl } from './transforms.ts';

/** Draws one pose from every view, into a block of cells. An instance is `pose * VIEW_COUNT + view`. */
export const impostorBakeWgsl = /* wgsl */ `
${layoutsWgsl}
${colorWgsl}
${transformsWgsl}
${bonesWgsl}
${impostorViewsWgsl}

@group(0) @binding(0) var<storage> poses: array<ImpostorPose>;
// By pose: its first matrix in the bone texture.
@group(0) @binding(1) var<storage> firstMatrices: array<u32>;
${materialBindingsWgsl}

struct Vertex {
  @builtin(instance_index) instance: u32,
  @location(1) position: vec3f,
  @location(2) normal: vec3f,
  @location(3) uv: vec2f,
  @location(4) color: vec4f,
}

struct Point {
  @builtin(position) clip: vec4f,
  @location(0) normal: vec3f,
  @location(1) @interpolate(perspective, centroid) uv: vec2f,
  @location(2) @interpolate(perspective, centroid) color: vec4f,
}

@vertex
fn mesh(vertex: Vertex) -> Point {
  return placeInCell(vertex, mat3x4f(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0));
}

@vertex
fn model(vertex: Vertex, @location(5) joints: vec4u) -> Point {
  return placeInCell(vertex, bakedMatrix(joints.x));
}

@vertex
fn animated(vertex: Vertex, @location(5) joints: vec4u, @location(6) weights: vec4f) -> Point {
  return placeInCell(vertex, blendBone(joints, weights, firstMatrices[vertex.instance / ${VIEW_COUNT}]));
}

fn placeInCell(vertex: Vertex, matrix: mat3x4f) -> Point {
  let view = viewAtIndex(f32(vertex.instance % ${VIEW_COUNT}));
  let extent = extentOf(poses[vertex.instance / ${VIEW_COUNT}], view.axes);
  let within = (vec4f(vertex.position, 1) * matrix * view.axes - extent.center) / extent.halfSize;
  let inBlock = (view.cell + 0.5 + within.xy * vec2f(0.5, -0.5)) / f32(BLOCK_CELLS);
  return Point(
    vec4f(inBlock.x * 2 - 1, 1 - inBlock.y * 2, 0.5 + within.z * 0.4, 1),
    normalize(transformNormal(matrix, vertex.normal)),
    vertex.uv,
    vec4f(decodeSrgb(vertex.color.rgb), vertex.color.a),
  );
}

struct Texels { @location(0) paint: vec4f, @location(1) form: vec4f }

@fragment
fn record(point: Point, @builtin(front_facing) front: bool) -> Texels {
  let texel = textureSample(diffuseMap, diffuseSampler, point.uv);
  if (texel.a < material.alphaCutoff) { discard; }
  let normal = normalize(point.normal) * select(-1.0, 1.0, front);
  return Texels(vec4f(point.color.rgb * texel.rgb * material.diffuse, 1), vec4f(normal / 2 + 0.5, point.color.a));
}
`;
