import { type Asset, type Level, MeshRenderer, ModelRenderer, Transform, type World } from '@muster/shared';

export function spawnLevel(world: World, level: Level, assets: readonly Asset[]): void {
  for (const { asset, x, y, z, yaw, scale, tint } of level.props) {
    const prop = world.spawn();
    world.add(prop, Transform, { x, y, z, yaw, scaleX: scale, scaleY: scale, scaleZ: scale });
    world.add(prop, assets[asset].kind === 'mesh' ? MeshRenderer : ModelRenderer, { asset, tint });
  }
}
