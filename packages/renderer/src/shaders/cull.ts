import { colorWgsl } from './color.ts';
import { heightsWgsl } from './heights.ts';
import { IndexedDraw, layoutsWgsl, PoseDispatch, ShadowDraw } from './layouts.ts';
import { motionWgsl } from './motion.ts';
import { shadowPlaneWgsl } from './shadow-plane.ts';
import { shadowShapeWgsl } from './shadow.ts';

export const cullWgsl = /* wgsl */ `
${layoutsWgsl}
${colorWgsl}
${motionWgsl}
${shadowShapeWgsl}
${shadowPlaneWgsl}

@group(0) @binding(0) var<uniform> frame: Frame;
@group(0) @binding(1) var<storage> instances: array<Instance>;
@group(0) @binding(2) var<storage> batches: array<Batch>;
@group(0) @binding(3) var<storage> lods: array<Lod>;
@group(0) @binding(4) var<storage, read_write> commands: array<atomic<u32>>;
@group(0) @binding(5) var<storage, read_write> lists: array<u32>;
@group(0) @binding(6) var<storage, read_write> drawn: array<Drawn>;
${heightsWgsl('terrain', 0, 7)}

// A radius on screen.
const MIN_SHADOW_PIXELS = 0.5;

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
  out.shadowRadius = batch.footprint * max(scale.x, scale.z);
  out.shadowLength = batch.height * scale.y * shadowStretch();
  let center = vec4f(batch.center, 1) * out.transform;
  // Straight down from the centre, so that a rolling ball's shadow stays under it.
  out.shadowOrigin = vec4f(0, batch.center.y, 0, 1) * out.transform;
  out.shadowOrigin.y -= (batch.center.y - batch.bottom) * scale.y;
  let ground = terrainAt(out.shadowOrigin.xz);
  let onTerrain = instance.elevated != 0 || (terrain.isGiven != 0 && out.shadowOrigin.y < ground + STANDING_HEIGHT);
  if (onTerrain) { out.shadowOrigin.y = ground; }
  let radius = batch.radius * largestScale;
  let visible = inView(center, radius);
  let shadowed = shadowInView(out);
  if (!visible && !shadowed) { return; }

  if (shadowed) {
    if (onTerrain) {
      let plane = fitShadowPlane(out, ground);
      out.shadowOrigin.y = plane.height;
      out.shadowSlope = plane.slope;
    }
    // The shadows' command and list come first in their buffers.
    lists[atomicAdd(&commands[${ShadowDraw.at.instanceCount}], 1)] = row;
  }
  if (visible) {
    let pixelsPerMetre = frame.focalPixels / max(distance(center, frame.eye) - radius, frame.near);
    appendToLod(chooseLod(batch, largestScale * pixelsPerMetre), row);
    out.tint = decodeSrgb(unpack4x8unorm(instance.tint).zyx);
    let current = sampleTrack(instance.current);
    let faded = sampleTrack(instance.faded);
    let weight = fadeWeight(instance);
    out.frames = vec4u(current.frames, faded.frames) * batch.boneCount;
    out.frameWeights = vec4f(current.weights * weight, faded.weights * (1 - weight));
    out.pose = NO_POSE;
    if (batch.poseCapacity > 0 && radius * pixelsPerMetre >= batch.minPosedPixels) {
      out.pose = requestPose(batch, row);
    }
  }
  drawn[row] = out;
}

fn inView(center: vec3f, radius: f32) -> bool {
  let offset = center - frame.eye;
  let depth = dot(offset, frame.forward);
  let aside = abs(vec2f(dot(offset, frame.right), dot(offset, frame.up)));
  let outside = (aside - depth * frame.spread) * inverseSqrt(1 + frame.spread * frame.spread);
  // The fog is complete at the far distance, so nothing is seen to vanish there.
  return all(outside <= vec2f(radius)) && depth + radius >= frame.near && length(offset) - radius <= frame.far;
}

fn shadowInView(object: Drawn) -> bool {
  let halfLength = object.shadowLength / 2;
  let center = object.shadowOrigin + shadowDirection() * halfLength;
  return object.shadowRadius * frame.focalPixels > MIN_SHADOW_PIXELS * distance(center, frame.eye)
    // On a slope, its far end may be as much higher or lower as it is long.
    && inView(center, object.shadowLength * 1.2 + object.shadowRadius * SHADOW_REACH);
}

fn chooseLod(batch: Batch, pixelsPerMetre: f32) -> Lod {
  var level = batch.lodCount - 1;
  while (level > 0 && lods[batch.firstLod + level].error * pixelsPerMetre >= frame.lodErrorPixels) { level--; }
  return lods[batch.firstLod + level];
}

// Each material of a level has its own draw, and they share one list.
fn appendToLod(lod: Lod, row: u32) {
  for (var section = 0u; section < lod.commandCount; section++) {
    let command = lod.firstCommand + section * ${IndexedDraw.words};
    let slot = atomicAdd(&commands[command + ${IndexedDraw.at.instanceCount}], 1);
    if (section == 0) { lists[lod.list + slot] = row; }
  }
}

fn requestPose(batch: Batch, row: u32) -> u32 {
  let slot = atomicAdd(&commands[batch.poseCommand + ${PoseDispatch.at.requested}], 1);
  if (slot >= batch.poseCapacity) { return NO_POSE; }
  lists[batch.poseList + slot] = row;
  let workgroups = ((slot + 1) * batch.boneCount + WORKGROUP_SIZE - 1) / WORKGROUP_SIZE;
  atomicMax(&commands[batch.poseCommand + ${PoseDispatch.at.x}], workgroups);
  return batch.firstPose + slot * batch.boneCount;
}
`;
