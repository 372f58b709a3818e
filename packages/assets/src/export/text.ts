import { counted, type TrsPath } from '@muster/shared';
import type { SourceClip } from '../source.ts';
import type { Peak } from './compare.ts';
import { trsAt } from './json.ts';
import type { ExportedNode, ExportedTree } from './tree.ts';

/** A deeper node shows its depth as a number, or the indentation of a long chain would grow as its square. */
const DEEPEST_INDENT = 32;
const PATHS: readonly TrsPath[] = ['translation', 'rotation', 'scale'];

export function* treeAsText({ source, clip, fps, nodes, error }: ExportedTree): Generator<string> {
  const animated = nodes.flatMap(({ samples }) => samples ?? []);
  const label = (one: SourceClip) => `${source.clips.indexOf(one)} "${one.name}"`;
  yield `${source.name}: ${counted(nodes.length, 'node')}, ${counted(source.clips.length, 'clip')}`;
  if (clip) {
    const changing = counted(animated.length, 'animated node');
    yield `Clip ${label(clip)}: ${seconds(clip.start)} to ${seconds(clip.start + clip.duration)}, ${changing}`;
    const others = source.clips.filter((other) => other !== clip).map(label);
    if (others.length > 0) yield `Other clips, for --clip: ${others.join(', ')}`;
  }
  yield '';
  for (const node of nodes) yield* describeNode(node);
  if (animated.length === 0) return;

  const total = animated.reduce((sum, { times }) => sum + times.length, 0);
  yield '';
  yield `Largest error of lerp and slerp between samples, at ${fps} fps (${counted(total, 'sample')}):`;
  for (const path of PATHS) {
    const peak = error[path];
    yield `  ${path.padEnd(12)}${peak ? `${describePeak(path, peak)}, in ${peak.node}` : 'never changes'}`;
  }
}

function* describeNode({ name, depth, childCount, transform, held, samples, error }: ExportedNode) {
  const indent = '  '.repeat(Math.min(depth, DEEPEST_INDENT));
  const title = depth > DEEPEST_INDENT ? `[depth ${depth}] ${name}` : name;
  const children = counted(childCount, 'child', 'children');
  yield `${indent}${title} (${children})  ${describeTrs(transform, 0)}${held ? '  held by the clip' : ''}`;
  if (!samples) return;

  const { start, end, times, values } = samples;
  const peaks = PATHS.flatMap((path) => (error[path] ? `${path} ${describePeak(path, error[path])}` : []));
  const span = `start ${seconds(start)}, end ${seconds(end)}, ${counted(times.length, 'sample')}`;
  yield `${indent}  | ${span}; largest error: ${peaks.join(', ')}`;
  for (const [sample, time] of times.entries()) {
    yield `${indent}  | ${time.toFixed(4)} s  ${describeTrs(values, sample)}`;
  }
}

function describeTrs(values: Float64Array, index: number): string {
  const { translation, rotation, scale } = trsAt(values, index);
  const list = (numbers: number[]) => numbers.map((value) => Number(value.toFixed(6))).join(', ');
  return `T(${list(translation)}) R(${list(rotation)}) S(${list(scale)})`;
}

function describePeak(path: TrsPath, { value, time }: Peak): string {
  const shown = path === 'rotation' ? (value * 180) / Math.PI : value;
  const rounded = Number(Number(shown.toFixed(6)).toPrecision(3));
  return `${rounded}${path === 'rotation' ? '°' : ''} at ${seconds(time)}`;
}

function seconds(time: number): string {
  return `${Number(time.toFixed(4))} s`;
}
