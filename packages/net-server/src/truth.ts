import {
  Animator,
  type Asset,
  currentPhase,
  Elevation,
  heightAboveGround,
  ModelRenderer,
  Motion,
  type Tick,
  Transform,
  type TrueCharacter,
  type Truth,
  type TruthRequest,
  type World,
} from '@muster/shared';
import type { Viewer } from './stream/viewer.ts';

/** Characters come from the world itself and not from the stream's state, or a fault there would hide itself. */
export function sampleTruth(
  world: World,
  assets: readonly Asset[],
  { index: tick, time }: Tick,
  { view, viewRadius, isUnconstrained }: Viewer,
  { firstRow, rowCount }: TruthRequest,
): Omit<Truth, 'recentTickMs'> {
  const streamed = world.maskOf(Transform, Motion);
  const animated = world.maskOf(ModelRenderer, Animator);
  const elevated = world.maskOf(Elevation);
  const { x, z, yaw } = world.columns(Transform);
  const characters: TrueCharacter[] = [];

  for (let row = firstRow; row < Math.min(firstRow + rowCount, world.rowCount); row++) {
    const mask = world.masks[row];
    if ((mask & streamed) !== streamed) continue;
    const height = mask & elevated ? heightAboveGround(world.columns(Elevation), row, time) : null;
    const pose = (mask & animated) === animated ? poseOf(world, assets, row, time) : null;
    characters.push({ entity: world.entities[row], x: x[row], z: z[row], yaw: yaw[row], height, pose });
  }
  return {
    tick,
    time,
    view,
    viewRadius: viewRadius === Infinity ? null : viewRadius,
    unconstrained: isUnconstrained,
    rowCount: world.rowCount,
    population: world.count(Transform, Motion),
    characters,
  };
}

function poseOf(world: World, assets: readonly Asset[], row: number, time: number): TrueCharacter['pose'] {
  const animators = world.columns(Animator);
  const asset = world.columns(ModelRenderer).asset[row];
  const clip = animators.clip[row];
  const clips = assets.at(asset)?.clips ?? [];
  return { asset, clip, phase: clip < clips.length ? currentPhase(animators, row, clips, time) : NaN };
}
