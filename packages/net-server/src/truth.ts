import {
  Animator,
  type Asset,
  CELL_SIZE,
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
import { HYSTERESIS, type Viewer } from './stream/viewer.ts';

/** Metres past a view's radius that the cells which it follows may reach. */
const FRINGE = HYSTERESIS + CELL_SIZE * Math.SQRT2;

/** Characters come from the world itself and not from the stream's state, or a fault there would hide itself. */
export function sampleTruth(
  world: World,
  assets: readonly Asset[],
  { index: tick, time }: Tick,
  { view, viewRadius, isUnconstrained }: Viewer,
  { firstRow, rowCount, limit }: TruthRequest,
): Truth {
  const streamed = world.maskOf(Transform, Motion);
  const animated = world.maskOf(ModelRenderer, Animator);
  const elevated = world.maskOf(Elevation);
  const { x, z, yaw } = world.columns(Transform);
  const characters: TrueCharacter[] = [];
  const elsewhere: number[] = [];
  const reach = limit === undefined ? Infinity : viewRadius + FRINGE;
  let endRow = firstRow + rowCount;

  for (let row = firstRow; row < Math.min(endRow, world.rowCount); row++) {
    const mask = world.masks[row];
    if ((mask & streamed) !== streamed) continue;
    if ((x[row] - view.x) ** 2 + (z[row] - view.z) ** 2 > reach ** 2) {
      elsewhere.push(world.entities[row]);
      continue;
    }
    const height = mask & elevated ? heightAboveGround(world.columns(Elevation), row, time) : null;
    const pose = (mask & animated) === animated ? poseOf(world, assets, row, time) : null;
    characters.push({ entity: world.entities[row], x: x[row], z: z[row], yaw: yaw[row], height, pose });
    if (characters.length === limit) endRow = row + 1;
  }
  return {
    tick,
    time,
    view,
    viewRadius: viewRadius === Infinity ? null : viewRadius,
    unconstrained: isUnconstrained,
    rowCount: world.rowCount,
    population: world.count(Transform, Motion),
    endRow,
    elsewhere,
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
