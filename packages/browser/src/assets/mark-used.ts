import { MeshRenderer, ModelRenderer, type World } from '@muster/shared';

/** Returns a function that sets `lastUsed`, by asset, to `now` for every asset that an entity names. */
export function createUseMarker(world: World, lastUsed: Float64Array): (now: number) => void {
  const meshes = world.columns(MeshRenderer);
  const models = world.columns(ModelRenderer);
  const hasMesh = world.maskOf(MeshRenderer);
  const hasModel = world.maskOf(ModelRenderer);

  return (now) => {
    const { masks, rowCount } = world;
    const { asset: meshAsset } = meshes;
    const { asset: modelAsset } = models;
    for (let row = 0; row < rowCount; row++) {
      if (masks[row] & hasModel) lastUsed[modelAsset[row]] = now;
      else if (masks[row] & hasMesh) lastUsed[meshAsset[row]] = now;
    }
  };
}
