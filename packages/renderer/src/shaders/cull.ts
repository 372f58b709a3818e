import { colorWgsl } from './color.ts';
import { debugColorsWgsl } from './debug-colors.ts';
import { heightsWgsl } from './heights.ts';
import { IndexedDraw, layoutsWgsl } from './layouts.ts';
import { motionWgsl } from './motion.ts';
import { visibilityWgsl } from './visibility.ts';

export const cullWgsl = /* wgsl */ `
${layoutsWgsl}
${colorWgsl}
${debugColorsWgsl}
${motionWgsl}
${visibilityWgsl}

@group(0) @binding(0) var<uniform> frame: Frame;
@group(0) @binding(1) var<storage> instances: array<Instance>;
@group(0) @binding(2) var<storage> batches: array<Batch>;
@group(0) @binding(3) var<storage> lods: array<Lod>;
@group(0) @binding(4) var<storage, read_write> commands: array<atomic<u32>>;
@group(0) @binding(5) var<storage, read_write> lists: array<u32>;
@group(0) @binding(6) var<storage, read_write> drawn: array<Drawn>;
${heightsWgsl('terrain', 0, 7)}

// A radius, in texels of a shadow map.
const SMALLEST_CASTER = 0.5;
// The sine of the steepest look upwards that an impostor's level views can stand in for.
const LOWEST_IMPOSTOR_VIEW = -0.25;
// At a larger error a card is magnified, and its blur shows more than a rough mesh does. So it is allowed
// no more than this, or half of the meshes' error if that is more.
const SHARP_CARD_PIXELS = 2.25;

@compute @workgroup_size(WORKGROUP_SIZE)
fn cull(@builtin(global_invocation_id) id: vec3u) {
  let row = id.x;
  if (row >= frame.rowCount || instances[row].batch == NO_BATCH) { return; }
  let instance = instances[row];
  let batch = batches[instance.batch];
  let scale = abs(instance.scale);
  let largestScale = max(scale.x, max(scale.y, scale.z));

  var out: Drawn;
  out.transform = placeInstance(instance);
  let center = vec4f(batch.center, 1) * out.transform;
  let radius = batch.radius * largestScale;
  let pixelsPerMetre = frame.focalPixels / max(distance(center, frame.eye) - radius, frame.near);
  var isDrawn = false;
  var isSkinned = false;
  out.shade = unpack4x8unorm(instance.shade).zyx * (255.0 / 128);

  if (frame.cullsNothing != 0 || inView(center, radius)) {
    let upwards = vec4f(0, 1, 0, 0) * out.transform;
    let isAbove = dot(normalize(frame.eye - center), upwards) >= LOWEST_IMPOSTOR_VIEW * scale.y;
    let level = chooseLevel(batch, largestScale * pixelsPerMetre, isAbove);
    let lod = lods[batch.firstLod + level];
    append(lod, row);
    isDrawn = true;
    isSkinned = lod.level != IMPOSTOR;
    if (frame.debugColors == SHOW_LOD) {
      out.shade = lodColor(select(IMPOSTOR_LEVEL, min(lod.level, IMPOSTOR_LEVEL - 1), isSkinned));
    }
  }
  if (batch.castsShadow != 0 && frame.cascadeCount > 0) {
    let depths = shadowDepths(center, radius);
    var start = 0.0;
    for (var cascade = 0u; cascade < frame.cascadeCount; cascade++) {
      let end = frame.cascadeEnds[cascade];
      let shows = depths.x <= end && depths.y >= start && inCascade(cascade, center, radius);
      if (shows || frame.cullsNothing != 0) {
        let lod = lods[batch.firstLod + batch.lodCount + cascade];
        append(lod, row);
        isDrawn = true;
        isSkinned = isSkinned || lod.level != IMPOSTOR;
      }
      start = end * (1 - CASCADE_BLEND);
    }
  }
  if (!isDrawn) { return; }

  out.entity = instance.entity;
  out.tint = unpackColor(instance.tint);
  let current = sampleTrack(instance.current);
  let faded = sampleTrack(instance.faded);
  let weight = fadeWeight(instance);
  out.frames = vec4u(current.frames, faded.frames) * batch.boneCount;
  out.frameWeights = vec4f(current.weights * weight, faded.weights * (1 - weight));
  out.pose = NO_POSE;
  if (isSkinned && batch.poseCapacity > 0 && radius * pixelsPerMetre >= batch.minPosedPixels) {
    out.pose = requestPose(batch, row);
  }
  drawn[row] = out;
}

// The coarsest that is right to within the allowed error. An impostor, if there is one, is the last.
fn chooseLevel(batch: Batch, pixelsPerMetre: f32, allowsImpostor: bool) -> u32 {
  let cardError = clamp(SHARP_CARD_PIXELS, frame.lodErrorPixels / 2, frame.lodErrorPixels);
  for (var level = batch.lodCount - 1; level > 0; level--) {
    let lod = lods[batch.firstLod + level];
    let allowed = select(frame.lodErrorPixels, select(0, cardError, allowsImpostor), lod.level == IMPOSTOR);
    if (lod.error * pixelsPerMetre < allowed) { return level; }
  }
  return 0;
}

fn inCascade(cascade: u32, center: vec3f, radius: f32) -> bool {
  let square = frame.cascades[cascade];
  let within = (vec4f(center, 1) * frame.sunAxes - square.xyz) * square.w;
  let reach = radius * square.w;
  return all(vec3f(abs(within.xy), -within.z) <= vec3f(0.5 + reach)) && reach >= SMALLEST_CASTER * frame.shadowTexel;
}

// Each material of a level has its own draw, and they share one list.
fn append(lod: Lod, row: u32) {
  for (var section = 0u; section < lod.commandCount; section++) {
    let command = lod.firstCommand + section * ${IndexedDraw.words};
    let slot = atomicAdd(&commands[command + ${IndexedDraw.at.instanceCount}], 1);
    if (section == 0) { lists[lod.list + slot] = row; }
  }
}

fn requestPose(batch: Batch, row: u32) -> u32 {
  let slot = atomicAdd(&commands[batch.poseCounter], 1);
  if (slot >= batch.poseCapacity) { return NO_POSE; }
  lists[batch.poseList + slot] = row;
  return batch.firstPose + slot * batch.boneCount;
}
`;
