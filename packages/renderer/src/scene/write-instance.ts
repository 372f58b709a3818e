import {
  Animator,
  CHANGE,
  type Clip,
  Elevation,
  MeshRenderer,
  ModelRenderer,
  Motion,
  Transform,
  type World,
} from '@muster/shared';
import type { GpuAsset } from '../assets/gpu-asset.ts';
import { Instance, PARTIAL, Time, Track } from '../shaders/layouts.ts';
import type { Words } from '../shaders/struct.ts';
import { batchId } from './batch-id.ts';

/** Packs the `CHANGE` to a row as an `Instance` that starts at word `base`. */
export type WriteInstance = (row: number, change: number, out: Words, base: number) => void;

export function createInstanceWriter(world: World, assets: ReadonlyMap<number, GpuAsset>): WriteInstance {
  const transform = world.columns(Transform);
  const motion = world.columns(Motion);
  const elevation = world.columns(Elevation);
  const animator = world.columns(Animator);
  const meshRenderer = world.columns(MeshRenderer);
  const modelRenderer = world.columns(ModelRenderer);
  const hasTransform = world.maskOf(Transform);
  const hasMotion = world.maskOf(Motion);
  const hasElevation = world.maskOf(Elevation);
  const hasAnimator = world.maskOf(Animator);
  const hasModel = world.maskOf(ModelRenderer);
  const hasRenderer = world.maskOf(MeshRenderer, ModelRenderer);
  const { at } = Instance;

  function writePlace(row: number, { f32 }: Words, base: number): void {
    f32[base + at.position] = transform.x[row];
    f32[base + at.position + 2] = transform.z[row];
    f32[base + at.angles + 1] = transform.yaw[row];
  }

  function writeShape(row: number, { f32 }: Words, base: number): void {
    f32[base + at.position + 1] = transform.y[row];
    f32[base + at.angles] = transform.pitch[row];
    f32[base + at.angles + 2] = transform.roll[row];
    f32[base + at.scale] = transform.scaleX[row];
    f32[base + at.scale + 1] = transform.scaleY[row];
    f32[base + at.scale + 2] = transform.scaleZ[row];
  }

  function writeMotion(row: number, out: Words, base: number): void {
    out.f32[base + at.velocity] = motion.vx[row];
    out.f32[base + at.velocity + 1] = motion.vz[row];
    out.f32[base + at.correction] = motion.offsetX[row];
    out.f32[base + at.correction + 1] = motion.offsetYaw[row];
    out.f32[base + at.correction + 2] = motion.offsetZ[row];
    writeTime(out, base + at.since, motion.since[row]);
  }

  function writeElevation(row: number, out: Words, base: number): void {
    out.u32[base + at.elevated] = 1;
    out.f32[base + at.position + 1] = elevation.height[row];
    out.f32[base + at.climb] = elevation.climb[row];
    out.f32[base + at.gravity] = elevation.gravity[row];
    writeTime(out, base + at.leapStart, elevation.since[row]);
  }

  function writeAnimator(row: number, clips: readonly Clip[], out: Words, base: number): void {
    const { clip, phase, anchor, rate, loop, fromClip, fromPhase, fromAnchor, fromRate, fromLoop } = animator;
    writeTrack(out, base + at.current, clips[clip[row]], phase[row], anchor[row], rate[row], loop[row]);
    const faded = clips[fromClip[row]];
    writeTrack(out, base + at.faded, faded, fromPhase[row], fromAnchor[row], fromRate[row], fromLoop[row]);
    writeTime(out, base + at.fadeStart, animator.fadeStart[row]);
    out.f32[base + at.fadeDuration] = animator.fadeDuration[row];
  }

  return (row, change, out, base) => {
    // Zeros are in no batch, and stand still on the first baked frame.
    out.u32.fill(0, base, base + Instance.words);
    out.u32[base + at.entity] = row;
    const isWhole = change === CHANGE.everything;
    if (!isWhole) out.u32[base + at.batch] = PARTIAL + change;
    const mask = world.masks[row];
    if (!(mask & hasTransform && mask & hasRenderer)) return;
    const renderer = mask & hasModel ? modelRenderer : meshRenderer;
    const asset = assets.get(renderer.asset[row]);
    if (!asset) return;

    if (change & CHANGE.placement) writePlace(row, out, base);
    if (change & CHANGE.placement && mask & hasMotion) writeMotion(row, out, base);
    if (change & CHANGE.animation && mask & hasAnimator) writeAnimator(row, asset.model.clips, out, base);
    if (!isWhole) return;

    const mirrored = transform.scaleX[row] * transform.scaleY[row] * transform.scaleZ[row] < 0;
    out.u32[base + at.batch] = batchId(renderer.asset[row], mirrored);
    out.u32[base + at.entity] = world.entities[row];
    out.u32[base + at.tint] = renderer.tint[row];
    out.u32[base + at.shade] = renderer.shade[row];
    writeShape(row, out, base);
    if (mask & hasElevation) writeElevation(row, out, base);
  };
}

export function writeTime(out: Words, base: number, time: number): void {
  const seconds = Math.floor(time);
  out.i32[base + Time.at.seconds] = seconds;
  out.f32[base + Time.at.fraction] = time - seconds;
}

function writeTrack(
  out: Words,
  base: number,
  clip: Clip | undefined,
  phase: number,
  anchor: number,
  rate: number,
  loop: number,
): void {
  if (!clip) return;
  const { at } = Track;
  out.u32[base + at.firstFrame] = clip.firstFrame;
  out.u32[base + at.lastFrame] = clip.frameCount - 1;
  out.f32[base + at.phase] = clip.duration === 0 ? 1 : phase;
  if (clip.duration === 0) return;
  const cyclesPerSecond = rate / clip.duration;
  writeTime(out, base + at.anchor, anchor);
  out.f32[base + at.cyclesPerSecond] = cyclesPerSecond;
  // Storing it in a u32 drops the whole cycles.
  out.u32[base + at.fixedCyclesPerSecond] = Math.round(cyclesPerSecond * 2 ** 32);
  out.u32[base + at.loops] = loop;
}
