import {
  type Box,
  type ClipEvent,
  type ClipRole,
  readBakedModel,
  type RiggedModel,
  type TraversalMarks,
} from '@muster/shared';
import { bakeModel } from '../bake/bake.ts';
import { findClip } from '../bake/find-clip.ts';
import type { BakeOptions } from '../bake/options.ts';
import { chooseParts } from '../bake/parts.ts';
import { lengthOfTravel } from '../bake/traversals.ts';
import { boxOf } from '../geometry/measure.ts';
import type { OpenModel } from '../open.ts';
import { prepareModel, resolveOptions } from '../prepare.ts';
import { countPartTriangles, type ModelSource, type SourceClip } from '../source.ts';
import { writeBakedModel } from '../write.ts';
import { poseInFileUnits } from './pose.ts';
import { type BakeSummary, summarizeBake } from './summary.ts';

const TIME_IGNORED = 'A time needs a clip, so the pose is the rest pose.';

export interface PoseRequest {
  /** A name, an index or a role. Default: the rest pose. */
  readonly clip?: string;
  /** In the file's seconds. Default: the clip's start. */
  readonly time?: number;
}

export interface InspectedClip {
  readonly name: string;
  readonly start: number;
  readonly duration: number;
  /** Baked frames. Zero for a clip that is not baked. */
  readonly frames: number;
  /** Metres a second. */
  readonly groundSpeed: number;
  /** Metres from its start to its end, which are taken out as root motion. */
  readonly travel: number;
  readonly events: readonly Required<ClipEvent>[];
  /** Its marks, and how many hands the bake found on the ledge. Null if it is not marked. */
  readonly traversal: (TraversalMarks & { readonly hands: number }) | null;
}

/** What a file holds, and what a bake makes of it. */
export interface Inspection {
  readonly name: string;
  /** Of every part, shown or not. */
  readonly triangles: number;
  readonly joints: number;
  readonly nodes: number;
  readonly parts: readonly { name: string; triangles: number; material: string; shown: boolean }[];
  readonly materials: readonly { name: string; colorMap: boolean; normalMap: boolean }[];
  readonly clips: readonly InspectedClip[];
  readonly roles: Partial<Record<ClipRole, string>>;
  readonly standIns: BakeSummary['standIns'];
  readonly lods: BakeSummary['lods'];
  /** Null for a file with no triangles, such as a clip library. */
  readonly bake: Pick<BakeSummary, 'kind' | 'bytes' | 'bones' | 'frames' | 'scale' | 'turn'> | null;
  readonly pose: (Box & { clip: string | null; time: number | null }) | null;
  readonly warnings: readonly string[];
}

export async function inspectModel(
  open: OpenModel,
  base: BakeOptions,
  request: PoseRequest = {},
): Promise<Inspection> {
  const { source } = open;
  const options = resolveOptions(open, base);
  const clip = request.clip === undefined ? null : findClip(source, request.clip, options.cast);
  const contents = {
    name: source.name,
    triangles: countPartTriangles(source.parts),
    joints: source.joints.length,
    nodes: source.nodes.length,
    materials: [...new Set(source.parts.map(({ material }) => source.materials[material]))].map(
      ({ name, diffuseMap, normalMap }) => ({ name, colorMap: !!diffuseMap, normalMap: !!normalMap }),
    ),
  };
  if (source.parts.length === 0) {
    const warnings = [
      ...source.warnings,
      'It has no triangles, so it can only lend its clips, with --clips.',
    ];
    const clips = source.clips.map((each) => inspectClip(each));
    return {
      ...contents,
      parts: [],
      clips,
      roles: {},
      standIns: [],
      lods: [],
      bake: null,
      pose: null,
      warnings,
    };
  }

  const baked = await prepareModel(open, base);
  const bytes = await writeBakedModel(baked.model);
  const model = await readBakedModel(bytes);
  const { roles, standIns, lods, kind, bones, frames, scale, turn } = summarizeBake(model, bytes.length);
  const bakedIndex = (each: SourceClip): number => baked.sourceClips.indexOf(source.clips.indexOf(each));
  const parts = inspectParts(source, options);

  const index = clip ? bakedIndex(clip) : 0;
  const posed =
    index >= 0 && parts.every(({ shown }) => shown)
      ? { model, index }
      : await bakeWhole(source, options, clip);
  const time = clip && (request.time ?? clip.start);
  const box = boxOf(poseInFileUnits(posed.model, time === null ? undefined : { clip: posed.index, time }));
  return {
    ...contents,
    parts,
    clips: source.clips.map((each) => inspectClip(each, model.clips[bakedIndex(each)])),
    roles,
    standIns,
    lods,
    bake: { kind, bytes: bytes.length, bones, frames, scale, turn },
    pose: { ...box, clip: clip?.name ?? null, time },
    warnings: [...baked.warnings, ...(!clip && request.time !== undefined ? [TIME_IGNORED] : [])],
  };
}

/** The same bake with every part shown, and with `clip` as clip number `index`. */
async function bakeWhole(source: ModelSource, usual: BakeOptions, clip: SourceClip | null) {
  const extraClips = clip ? [source.clips.indexOf(clip)] : [];
  const { model, sourceClips } = await bakeModel(source, {
    ...usual,
    extraClips,
    allParts: true,
    lods: false,
    // With its hidden parts, it may be no sphere.
    sphere: false,
  });
  const index = sourceClips.indexOf(extraClips[0]);
  return { model: await readBakedModel(await writeBakedModel(model)), index };
}

function inspectParts(source: ModelSource, options: BakeOptions): Inspection['parts'] {
  const shown = new Set(chooseParts(source, options, []).parts.map((part) => part.indices));
  return source.parts.map(({ node, indices, material }) => ({
    name: source.nodes[node].name,
    triangles: indices.length / 3,
    material: source.materials[material].name,
    shown: shown.has(indices),
  }));
}

function inspectClip(
  { name, start, duration, events: given = [], traversal }: SourceClip,
  baked?: RiggedModel['clips'][number],
): InspectedClip {
  const { frameCount = 0, groundSpeed = 0, events = given } = baked ?? {};
  const marks = baked?.traversal ?? traversal?.marks;
  return {
    name,
    start,
    duration,
    frames: frameCount,
    groundSpeed,
    travel: baked ? lengthOfTravel(baked) : 0,
    events: events.map((event) => ({ ...event, guessed: event.guessed ?? false })),
    traversal: marks
      ? {
          entry: marks.entry,
          contacts: marks.contacts,
          obstacle: marks.obstacle,
          hands: baked?.traversal?.hands.length ?? 0,
        }
      : null,
  };
}
