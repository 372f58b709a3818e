import { type Inspection, inspectModelFile, type ModelFileOptions } from '@muster/assets';
import { counted } from '@muster/shared';
import { describeBake, figure, line, table } from './report.ts';
import { printJson, printLines } from '../output.ts';

export interface InspectOptions extends ModelFileOptions {
  readonly clip?: string;
  readonly time?: number;
  readonly json?: boolean;
}

export async function inspect(file: string, flags: InspectOptions): Promise<void> {
  const report = await inspectModelFile(file, flags);
  await (flags.json ? printJson(report) : printLines(describe(report)));
}

function describe(report: Inspection): string[] {
  const { name, triangles, joints, nodes, parts, clips, bake, pose, warnings } = report;
  const vector = (values: readonly number[]): string => `(${values.map(figure).join(', ')})`;
  const moment = pose?.time === null ? 'At rest' : `"${pose?.clip}" at ${figure(pose?.time ?? 0)} s`;
  return [
    line(
      'Model',
      `${name}: ${counted(triangles, 'triangle')}, ${counted(joints, 'joint')}, ${counted(nodes, 'node')}`,
    ),
    ...table(
      'Parts',
      parts.map((part) => [
        part.name,
        counted(part.triangles, 'triangle'),
        part.material,
        part.shown ? '' : 'left out',
      ]),
    ),
    ...table(
      'Maps',
      report.materials
        .filter(({ colorMap, normalMap }) => colorMap || normalMap)
        .map((material) => [
          material.name,
          material.colorMap ? 'colour' : '',
          material.normalMap ? 'normals' : '',
        ]),
    ),
    ...table(
      'Clips',
      clips.map((clip, index) => [
        String(index),
        clip.name,
        `${clip.duration.toFixed(2)} s`,
        bake === null ? '' : clip.frames > 0 ? counted(clip.frames, 'frame') : 'not baked',
        describeMotion(clip),
      ]),
    ),
    ...table(
      'Events',
      clips.flatMap((clip) =>
        clip.events.map((event) => [
          clip.name,
          event.name,
          `at ${figure(event.time)} s`,
          event.guessed ? 'guessed' : '',
        ]),
      ),
    ),
    ...table('Traversals', clips.flatMap(describeMarks)),
    ...(bake ? describeBake({ ...report, ...bake }) : []),
    ...(pose ? [line('Pose', `${moment}: from ${vector(pose.min)} to ${vector(pose.max)}`)] : []),
    ...table(
      'Warnings',
      warnings.map((warning) => [warning]),
    ),
  ];
}

function describeMotion({ groundSpeed, travel }: Inspection['clips'][number]): string {
  const speed = groundSpeed > 0 ? `${groundSpeed.toFixed(2)} m/s` : '';
  return travel > 0 ? `${speed}, ${travel.toFixed(2)} m of root motion` : speed;
}

function describeMarks({ name, traversal }: Inspection['clips'][number]): string[][] {
  if (!traversal) return [];
  const { entry, contacts, obstacle, hands } = traversal;
  return [
    [
      name,
      `enter ${entry.map(figure).join(' to ')} s`,
      Object.entries(contacts)
        .map(([contact, time]) => `${contact} ${figure(time)} s`)
        .join(', '),
      `${figure(obstacle.distance)} m away, ${figure(obstacle.height)} high, ${figure(obstacle.depth)} deep`,
      `${counted(hands, 'hand')} on the ledge`,
    ],
  ];
}
