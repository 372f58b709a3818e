import { CORRECTION_SPEED, MAX_CORRECTION_SECONDS, MIN_CORRECTION_SECONDS } from '@muster/shared';

/** The GPU's twin of `drawnPlacement`, `heightAboveGround` and `sampleAnimation`. */
export const motionWgsl = /* wgsl */ `
fn secondsSince(then: Time) -> f32 {
  return f32(frame.now.seconds - then.seconds) + (frame.now.fraction - then.fraction);
}

fn heightAboveGround(instance: Instance) -> f32 {
  let elapsed = max(0, secondsSince(instance.leapStart));
  return max(0, instance.position.y + (instance.climb - instance.gravity * elapsed / 2) * elapsed);
}

fn placeInstance(instance: Instance) -> mat3x4f {
  let elapsed = secondsSince(instance.since);
  let atSpeed = length(instance.correction.xz) / ${CORRECTION_SPEED};
  let seconds = clamp(atSpeed, ${MIN_CORRECTION_SECONDS}, ${MAX_CORRECTION_SECONDS});
  let correction = instance.correction * saturate(1 - elapsed / seconds);
  let moved = instance.velocity * elapsed + correction.xz;
  var position = instance.position + vec3f(moved.x, 0, moved.y);
  if (instance.elevated != 0) { position.y = terrainAt(position.xz) + heightAboveGround(instance); }
  let angles = instance.angles + vec3f(0, correction.y, 0);
  let s = sin(angles);
  let c = cos(angles);
  let pitch = mat3x3f(1, 0, 0, 0, c.x, s.x, 0, -s.x, c.x);
  let yaw = mat3x3f(c.y, 0, -s.y, 0, 1, 0, s.y, 0, c.y);
  let roll = mat3x3f(c.z, s.z, 0, -s.z, c.z, 0, 0, 0, 1);
  let axes = yaw * pitch * roll;
  let scale = instance.scale;
  return transpose(mat4x3f(axes[0] * scale.x, axes[1] * scale.y, axes[2] * scale.z, position));
}

fn trackPhase(track: Track) -> f32 {
  if (track.loops == 0) {
    return saturate(track.phase + secondsSince(track.anchor) * track.cyclesPerSecond);
  }
  // Whole cycles overflow out of the product, so a loop that began days ago keeps its precision.
  let wrapped = bitcast<u32>(frame.now.seconds - track.anchor.seconds) * track.fixedCyclesPerSecond;
  let rest = (frame.now.fraction - track.anchor.fraction) * track.cyclesPerSecond;
  return fract(track.phase + f32(wrapped) * 0x1p-32f + rest);
}

struct TrackSample { frames: vec2u, weights: vec2f }

fn sampleTrack(track: Track) -> TrackSample {
  let position = trackPhase(track) * f32(track.lastFrame);
  let index = u32(position);
  let ratio = position - f32(index);
  return TrackSample(track.firstFrame + vec2u(index, min(index + 1, track.lastFrame)), vec2f(1 - ratio, ratio));
}

fn fadeWeight(instance: Instance) -> f32 {
  if (instance.fadeDuration <= 0) { return 1; }
  return smoothstep(0, 1, secondsSince(instance.fadeStart) / instance.fadeDuration);
}
`;
