import {
  Animator,
  type Asset,
  currentPhase,
  ModelRenderer,
  Motion,
  Transform,
  type TrueCharacter,
  type Truth,
  type TruthRequest,
  type World,
} from '@muster/shared';

/** Reads the world itself and none of the stream's state, or a fault in the stream would hide itself. */
export function sampleWorld(
  world: World,
  assets: readonly Asset[],
  time: number,
  { firstRow, rowCount }: TruthRequest,
): Pick<Truth, 'population' | 'characters'> {
  const streamed = world.maskOf(Transform, Motion);
  const animated = world.maskOf(ModelRenderer, Animator);
  const { x, z, yaw } = world.columns(Transform);
  const { asset } = world.columns(ModelRenderer);
  const animators = world.columns(Animator);
  const characters: TrueCharacter[] = [];
  let population = 0;

  for (let row = 0; row < world.rowCount; row++) {
    if ((world.masks[row] & streamed) !== streamed) continue;
    population++;
    if (row < firstRow || row >= firstRow + rowCount) continue;
    const pose =
      (world.masks[row] & animated) === animated
        ? {
            asset: asset[row],
            clip: animators.clip[row],
            phase: currentPhase(animators, row, assets[asset[row]].clips, time),
          }
        : null;
    characters.push({ entity: world.entities[row], x: x[row], z: z[row], yaw: yaw[row], pose });
  }
  return { population, characters };
}
