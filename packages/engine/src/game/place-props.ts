import { type Asset, groundHeightAt, type Level } from '@muster/shared';
import type { StaticProp } from './definition.ts';

/** A copy of the level, since rooms share one that came from a file. */
export function placeProps(
  level: Level,
  props: Readonly<Record<string, StaticProp>>,
  assets: Readonly<Record<string, Asset>>,
): Level {
  const placed = Object.entries(props).flatMap(([name, { at = [], solid = true }]) =>
    at.map(({ x, z, yaw = 0, scale = 1, tint = 0xffffff }) => ({
      asset: assets[name].index,
      x,
      y: groundHeightAt(level.terrain, x, z),
      z,
      yaw,
      scale,
      tint,
      radius: solid ? assets[name].footprint * scale : 0,
    })),
  );
  const { modelSolids = [] } = level;
  const wrapped = Object.keys(props).flatMap((name) => {
    const { index, hulls } = assets[name];
    return hulls && !modelSolids.some(({ asset }) => asset === index) ? { asset: index, solids: hulls } : [];
  });
  return { ...level, props: [...level.props, ...placed], modelSolids: [...modelSolids, ...wrapped] };
}
