import { type Box, InputError, restPose, worldMatrices } from '@muster/shared';
import { mat4d, vec3d } from 'wgpu-matrix';
import type { BakeOptions } from '../bake/options.ts';
import { chooseParts } from '../bake/parts.ts';
import { sizeOf } from '../geometry/measure.ts';
import { formatCount } from '../limits.ts';
import type { OpenModel } from '../open.ts';
import { resolveOptions } from '../prepare.ts';

export const MOST_LEVEL_METRES = 1000;

interface Measured {
  readonly name: string;
  readonly bounds: Box;
}

export function checkLevelSize(model: Measured): void {
  if (!(Math.max(...sizeOf(model.bounds)) > MOST_LEVEL_METRES)) return;
  throw new InputError(
    `${describeSize(model)}, and a level's limit is ${formatCount(MOST_LEVEL_METRES)} m each way. ` +
      'Make it smaller with --level-scale (in code, "scale"): 0.01 if it is in centimetres.',
  );
}

/** Refuses a level that is too large before it is baked, by its rigid parts. */
export function checkLevelSource(open: OpenModel, base: BakeOptions): void {
  const options = resolveOptions(open, base);
  if (!options.fit || !('scale' in options.fit)) return;
  const { scale } = options.fit;
  const { name, nodes, parts } = chooseParts(open.source, options, []);
  const worlds = worldMatrices(nodes, restPose(nodes));
  const [min, max, point] = [
    vec3d.create(Infinity, Infinity, Infinity),
    vec3d.create(-Infinity, -Infinity, -Infinity),
    vec3d.create(),
  ];
  for (const {
    node,
    skin,
    vertices: { positions },
  } of parts) {
    if (skin) continue;
    const matrix = mat4d.multiply(mat4d.uniformScaling(scale), worlds[node]);
    for (let at = 0; at < positions.length; at += 3) {
      vec3d.transformMat4(
        vec3d.set(positions[at], positions[at + 1], positions[at + 2], point),
        matrix,
        point,
      );
      vec3d.min(min, point, min);
      vec3d.max(max, point, max);
    }
  }
  checkLevelSize({ name, bounds: { min: [min[0], min[1], min[2]], max: [max[0], max[1], max[2]] } });
}

export function describeSize({ name, bounds }: Measured): string {
  const [width, height, depth] = sizeOf(bounds).map(formatMetres);
  return `${name}: It is ${width} × ${depth} m and ${height} m high`;
}

export function formatMetres(length: number): string {
  return length.toLocaleString('en', { maximumSignificantDigits: length < 100 ? 2 : 4 });
}
