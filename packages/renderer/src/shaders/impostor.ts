import { ATLAS_BLOCKS, ATLAS_LEVELS, impostorViewsWgsl } from './impostor-views.ts';

/** Part of the objects' module. A card shows two poses, weighted, so it interpolates and fades as a mesh does. */
export const impostorWgsl = /* wgsl */ `
${impostorViewsWgsl}

// The diffuse map is the atlas's colours and coverage, and the normal map its normals and tint masks.
@group(2) @binding(0) var<storage> impostorPoses: array<ImpostorPose>;
// By baked frame: 3.5 is halfway from the atlas's fourth pose to its fifth.
@group(2) @binding(1) var<storage> impostorPositions: array<f32>;

// Without MSAA, a pixel is covered or it is not.
override coversSamples: bool = false;

struct Card {
  @builtin(position) clip: vec4f,
  // From -1 to 1 across each of the two cells.
  @location(0) within: vec4f,
  @location(1) @interpolate(flat) cellCenters: vec4f,
  // The second pose's weight, the mip level, and 1 on the highlighted entity.
  @location(2) @interpolate(flat) blend: vec3f,
  @location(3) position: vec3f,
  @location(4) @interpolate(flat) tint: vec3f,
  // Its alpha is how far towards the sun the card is tested, so as not to lie in its own shadow.
  @location(5) @interpolate(flat) shade: vec4f,
  @location(6) @interpolate(flat) normalX: vec3f,
  @location(7) @interpolate(flat) normalY: vec3f,
  @location(8) @interpolate(flat) normalZ: vec3f,
}

struct PosePair { poses: vec2u, weight: f32 }

fn choosePoses(frames: vec4u, weights: vec4f) -> PosePair {
  let baked = frames / material.boneCount;
  let faded = weights.z + weights.w;
  let current = mix(impostorPositions[baked.x], impostorPositions[baked.y], weights.y / max(1 - faded, 1e-6));
  if (faded <= 0) { return PosePair(vec2u(u32(current), u32(ceil(current))), fract(current)); }
  return PosePair(vec2u(round(vec2f(current, impostorPositions[baked.z]))), faded);
}

fn cellCenter(pose: u32, cell: vec2f) -> vec2f {
  return vec2f(vec2u(pose % ${ATLAS_BLOCKS}, pose / ${ATLAS_BLOCKS}) * BLOCK_CELLS) + cell + 0.5;
}

@vertex
fn impostor(@builtin(vertex_index) index: u32, @location(0) row: u32) -> Card {
  let transform = drawn[row].transform;
  let pair = choosePoses(drawn[row].frames, drawn[row].frameWeights);
  let pose = impostorPoses[pair.poses.x];
  let center = vec4f(pose.center, 1) * transform;
  var toViewer = frame.toSun;
  var pixelsPerMetre = frame.focalPixels;
  if (!castsShadow) {
    let range = distance(frame.eye, center);
    toViewer = (frame.eye - center) / range;
    pixelsPerMetre /= range;
  }
  let normals = normalMatrix(transform);
  let view = nearestView(normalize(normals * toViewer));
  let first = extentOf(pose, view.axes);
  let second = extentOf(impostorPoses[pair.poses.y], view.axes);
  let low = min(first.center - first.halfSize, second.center - second.halfSize);
  let high = max(first.center + first.halfSize, second.center + second.halfSize);
  let corner = mix(low.xy, high.xy, vec2f(vec2u(index & 1, index >> 1)));
  // The card lies as the nearest view saw it, and the real camera foreshortens it.
  var position = vec4f(view.axes * vec3f(corner, first.center.z), 1) * transform;

  let scale = length(vec3f(transform[0].y, transform[1].y, transform[2].y));
  let reach = first.halfSize.z * scale;
  // The sun's card stands back, so that a mesh's sunny side is not behind it.
  if (castsShadow) { position -= toViewer * reach * 0.4; }
  // A corner that would sink into the ground slides up its ray.
  let sunk = center.y - pose.halfSize.y * scale - position.y;
  position += toViewer * clamp(sunk / max(toViewer.y, 0.01), 0, reach * 1.4);

  let texelsPerPixel = CELL_TEXELS / (2 * max(first.halfSize.x, first.halfSize.y) * scale * pixelsPerMetre);
  // A hard edge needs finer texels, or thin limbs would vanish.
  let level = clamp(floor(log2(texelsPerPixel) - select(0.75, 0.0, coversSamples)), 0, ${ATLAS_LEVELS - 1});
  var out: Card;
  out.clip = project(position);
  out.within = vec4f((corner - first.center.xy) / first.halfSize.xy, (corner - second.center.xy) / second.halfSize.xy);
  out.cellCenters = vec4f(cellCenter(pair.poses.x, view.cell), cellCenter(pair.poses.y, view.cell));
  out.blend = vec3f(pair.weight, level, f32(drawn[row].entity == frame.highlighted));
  if (castsShadow) { return out; }
  out.position = position;
  out.tint = drawn[row].tint;
  out.shade = vec4f(drawn[row].shade, min(pose.halfSize.x + pose.halfSize.z, 2 * pose.halfSize.y) * scale / 8);
  out.normalX = normals[0];
  out.normalY = normals[1];
  out.normalZ = normals[2];
  return out;
}

struct CardSample { uvs: vec4f, weights: vec2f }

fn sampleCard(card: Card) -> CardSample {
  let inside = vec2f(vec2(all(abs(card.within.xy) <= vec2f(1.001)), all(abs(card.within.zw) <= vec2f(1.001))));
  // Half a texel short of the next cell.
  let edge = vec4f(1 - exp2(card.blend.y) / CELL_TEXELS);
  let cells = card.cellCenters + clamp(card.within, -edge, edge) * vec4f(0.5, -0.5, 0.5, -0.5);
  return CardSample(cells * material.cellSize.xyxy, inside * vec2f(1 - card.blend.x, card.blend.x));
}

fn cardPaint(at: CardSample, level: f32) -> vec4f {
  return textureSampleLevel(diffuseMap, diffuseSampler, at.uvs.xy, level) * at.weights.x
    + textureSampleLevel(diffuseMap, diffuseSampler, at.uvs.zw, level) * at.weights.y;
}

// As many of MSAA's four samples as are covered. Cards start at different ones, so that two thin ones add up.
fn coveredSamples(coverage: f32, card: Card) -> u32 {
  let mask = ((1u << u32(coverage * 4 + 0.5)) - 1) << (u32(card.cellCenters.x + card.cellCenters.y) & 3);
  return mask | (mask >> 4);
}

// A mesh's samples are averaged after encoding, where white does not outshine a team's colour as it would in linear light.
fn tintBy(tint: vec3f, share: f32) -> vec3f {
  if (!encodesSrgb) { return mix(vec3f(1), tint, share); }
  let encoded = mix(vec3f(1), sqrt(tint), share);
  return encoded * encoded;
}

struct CardFragment { @location(0) color: vec4f, @builtin(sample_mask) samples: u32 }

@fragment
fn shadeImpostor(card: Card) -> CardFragment {
  let at = sampleCard(card);
  let paint = cardPaint(at, card.blend.y);
  if (paint.a < select(0.5, 0.125, coversSamples)) { discard; }
  // Both maps are premultiplied by coverage.
  let form = (
    textureSampleLevel(normalMap, normalSampler, at.uvs.xy, card.blend.y) * at.weights.x +
    textureSampleLevel(normalMap, normalSampler, at.uvs.zw, card.blend.y) * at.weights.y
  ) / paint.a;
  let mean = form.xyz * 2 - 1;
  let turned = mean * mat3x3f(card.normalX, card.normalY, card.normalZ);
  // It keeps its length, or an uneven scale would change how brightly it is lit.
  let normal = turned * sqrt(dot(mean, mean) / max(dot(turned, turned), 1e-30));
  var albedo = vec3f(1);
  if (frame.debugColors != SHOW_LOD) { albedo *= paint.rgb / paint.a * tintBy(card.tint, saturate(form.a)); }
  let sunlight = sunlightAt(card.position + frame.toSun * card.shade.a, (normal + frame.toSun / 2) * SHADOW_LIFT);
  let color = light(albedo, card.shade.rgb, normal, card.position, sunlight, card.blend.z);
  return CardFragment(color, select(1, coveredSamples(paint.a, card), coversSamples));
}

@fragment
fn impostorShadow(card: Card) {
  if (cardPaint(sampleCard(card), card.blend.y).a < 0.5) { discard; }
}
`;
