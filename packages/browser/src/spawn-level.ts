import {
  type Asset,
  type Level,
  Light,
  MeshRenderer,
  ModelRenderer,
  Transform,
  type World,
} from '@muster/shared';

export function spawnLevel(world: World, level: Level, assets: readonly Asset[]): void {
  const sun = world.spawn();
  world.add(sun, Transform, level.sun);
  world.add(sun, Light);

  for (const { asset, x, y, z, yaw, scale, tint } of level.props) {
    const prop = world.spawn();
    world.add(prop, Transform, { x, y, z, yaw, scaleX: scale, scaleY: scale, scaleZ: scale });
    world.add(prop, assets[asset].kind === 'mesh' ? MeshRenderer : ModelRenderer, { asset, tint });
  }
}
