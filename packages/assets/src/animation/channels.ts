import { TRS_OFFSET, TRS_WIDTH, type TrsPath } from '@muster/shared';
import type { SourceChannel, SourceNode } from '../source.ts';

/** Exporters leave about this much noise in a value that should be constant, as a share of its size. */
const NOISE = 2e-6;

export function restOf(node: SourceNode, path: TrsPath): number[] {
  return node.rest.slice(TRS_OFFSET[path], TRS_OFFSET[path] + TRS_WIDTH[path]);
}

/** Whether the channel does nothing but repeat its node's rest. Exporters write many that do. */
export function staysAtRest(
  { path, interpolation, times, values }: SourceChannel,
  node: SourceNode,
): boolean {
  const rest = restOf(node, path);
  const width = rest.length;
  const tolerance = Math.hypot(...rest) * NOISE;
  const cubic = interpolation === 'CUBICSPLINE';
  for (let at = 0; at < times.length * width * (cubic ? 3 : 1); at++) {
    const isTangent = cubic && Math.floor(at / width) % 3 !== 1;
    if (Math.abs(values[at] - (isTangent ? 0 : rest[at % width])) > tolerance) return false;
  }
  return true;
}

export function constantChannel(node: number, path: TrsPath, values: readonly number[]): SourceChannel {
  return { node, path, interpolation: 'STEP', times: new Float32Array(1), values: Float32Array.from(values) };
}
