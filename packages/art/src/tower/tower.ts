import type { Mesh, Node, vec4 } from '@gltf-transform/core';
import { TAU, turn } from '../math.ts';
import { ModelWriter } from '../model-writer.ts';
import type { Shape } from '../modelling/shape.ts';
import { tessellate } from '../modelling/tessellate.ts';
import { arrowSlit, banner, door, pennant, roof } from './fittings.ts';
import { base, battlements, shaft, SHAFT_RADIUS } from './masonry.ts';
import { stoneFinish, tilesFinish } from '../props/paints.ts';

/** A round stone tower, about 8 m tall and 4 m wide, with its door towards +Z. */
export function createTowerGlb(): Promise<Uint8Array> {
  const writer = new ModelWriter('Tower', { Stone: stoneFinish(), Tiles: tilesFinish() });
  const mesh = (name: string, shapes: Shape[]): Mesh => writer.mesh(name, tessellate(shapes));
  /** Sets a part `y` above its parent, `radius` out from the axis, and facing outward `turns` from +Z. */
  const attach = (part: Mesh, parent: Node | undefined, y: number, radius = 0, turns = 0): Node =>
    writer
      .node(part.getName(), parent)
      .setMesh(part)
      .setTranslation([Math.sin(turns * TAU) * radius, y, Math.cos(turns * TAU) * radius])
      .setRotation(turn(0, turns * TAU) as vec4);

  const baseNode = attach(mesh('Base', base()), undefined, 0);
  attach(mesh('Door', door()), baseNode, 0, 1.86);
  const shaftNode = attach(mesh('Shaft', shaft()), baseNode, 0.7);
  const [windowMesh, bannerMesh] = [mesh('Window', arrowSlit()), mesh('Banner', banner())];
  for (const [turns, y] of [
    [0, 2.05],
    [0.375, 1.5],
    [0.625, 1.5],
  ])
    attach(windowMesh, shaftNode, y, SHAFT_RADIUS, turns);
  for (const turns of [0.1875, 0.5, 0.8125]) attach(bannerMesh, shaftNode, 2.9, SHAFT_RADIUS + 0.09, turns);
  const battlementsNode = attach(mesh('Battlements', battlements()), shaftNode, 3.5);
  const roofNode = attach(mesh('Roof', roof()), battlementsNode, 1.4);
  attach(mesh('Pennant', pennant()), roofNode, 2.31, 0, 0.06);
  return writer.toGlb();
}
