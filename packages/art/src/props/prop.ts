import { TAU, times, turn } from '../math.ts';
import { type Finish, ModelWriter } from '../model-writer.ts';
import { place, type Shape } from '../modelling/shape.ts';
import { tessellate } from '../modelling/tessellate.ts';

/** How many metres a standing prop reaches below y = 0, so that no gap shows under it on a slope. */
export const FOUNDATION_DEPTH = 1;

/** With no map, the plain paints show their own colours. */
export const UNTEXTURED = { Tiles: { roughness: 1 } };

/** A model of one part. */
export function writeProp(
  name: string,
  finishes: Readonly<Record<string, Finish>>,
  shapes: readonly Shape[],
): Promise<Uint8Array> {
  const writer = new ModelWriter(name, finishes);
  writer.node(name).setMesh(writer.mesh(name, tessellate(shapes)));
  return writer.toGlb();
}

export function moved(shapes: readonly Shape[], x: number, y: number, z: number, yaw = 0): Shape[] {
  return shapes.map((shape) => place(shape, [x, y, z], turn(0, yaw)));
}

/** Copies, turned evenly about the Y axis. */
export function around(count: number, shapes: readonly Shape[]): Shape[] {
  return times(count, (index) => moved(shapes, 0, 0, 0, (index / count) * TAU)).flat();
}
