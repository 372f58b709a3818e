import {
  type BoneFrame,
  computeMatrices,
  frameOf,
  type Pose,
  restPose,
  type RiggedModel,
  skinPositions,
} from '@muster/shared';
import { staysAtRest } from '../animation/channels.ts';
import { evaluateChannels } from '../animation/trs.ts';
import { boxOf } from '../geometry/measure.ts';
import { buildLods } from '../lod/lods.ts';
import type { ModelSource } from '../source.ts';
import { boundsOfFrames, measureBoneBoxes } from './bone-boxes.ts';
import { castClips, type Casting, GAIT_ROLES } from './casting.ts';
import { withFeatures } from './features.ts';
import { measureFootprint } from './fit.ts';
import { withHands } from './hands.ts';
import { finishKind } from './kinds.ts';
import { checkBones, checkFinite } from './limits.ts';
import { type BakeOptions, checkOptions, USUAL_ROLES } from './options.ts';
import { chooseParts } from './parts.ts';
import { applyPlacement, choosePlacement, guessFacing, standingFigure } from './place.ts';
import { buildRig, type Rig } from './rig.ts';
import { guessClip } from './roles.ts';
import { type Motion, sampleMotion, withoutSteps } from './sample.ts';
import { placeSphere, roundSource, subdivideSphere } from './sphere.ts';
import { withStrike } from './strike.ts';
import { measureTravel, warnOfNoStride } from './travel.ts';
import { markClips, withTraversal } from './traversals.ts';

export interface BakeResult {
  readonly model: RiggedModel;
  /** For each of the model's clips, its index in the source. -1 for the rest pose of a source with none. */
  readonly sourceClips: readonly number[];
  /** Sentences for the user. They do not name the file. */
  readonly warnings: string[];
}

const MOST_LEVELS = { animated: 5, model: 4, mesh: 4 };
const NO_CLIPS: Casting = { clips: [], roles: {} };

export async function bakeModel(whole: ModelSource, options: BakeOptions): Promise<BakeResult> {
  checkOptions(options);
  const { kind } = options;
  const animated = kind === 'animated';
  const warnings = [...whole.warnings];
  const shown = chooseParts(markClips(whole, options), options, warnings);
  const { source, sphere } = options.sphere ? roundSource(shown, warnings) : { source: shown };
  const chosen = animated ? castClips(source, options, warnings) : NO_CLIPS;
  const casting = dropStillChannels(source, chosen);
  const built = buildRig(
    source.nodes,
    source.parts,
    findMovingNodes(source, casting),
    standingPose(source, casting),
  );
  // A sphere is fitted by the shape that is drawn, which is larger than its coarse mesh.
  const rig = sphere
    ? { ...built, body: subdivideSphere(built.mesh, sphere, sphere.errors.length - 1) }
    : built;
  checkBones(source, rig);

  const motion = bakeMotion(source, rig, casting, options, warnings);
  const matrices = computeMatrices(motion.skeleton, motion.clips);
  const rest = computeMatrices(motion.skeleton, []);
  const footprint = measureFootprint(standingFigure(rig, motion, casting));
  checkFinite(source, [rig.mesh.vertices.positions, matrices, [footprint]]);

  const frames = animated ? framesOfRoles(matrices, motion, casting) : [rest];
  const detail = await buildLods(
    rig.mesh,
    rest,
    frames,
    options.lods === false || sphere ? 1 : MOST_LEVELS[kind],
    source,
  );
  const bounds = animated
    ? boundsOfFrames(measureBoneBoxes(detail.vertices, rig.bones.length), matrices)
    : boxOf(skinPositions(detail.vertices, rest));
  checkFinite(
    source,
    [bounds.min, bounds.max].map((corner) => Float32Array.from(corner)),
  );

  const { vertices, skeleton } = finishKind(kind, { ...detail, skeleton: motion.skeleton }, rest);
  const model: RiggedModel = {
    name: source.name,
    kind,
    ...detail,
    vertices,
    skeleton,
    boneCount: kind === 'mesh' ? 0 : skeleton.bones.length,
    matrices: { animated: matrices, model: computeMatrices(skeleton, []), mesh: new Float32Array(0) }[kind],
    images: source.images,
    clips: motion.clips,
    roles: casting.roles,
    ...(chosen.standIns && { standIns: chosen.standIns }),
    bounds,
    footprint,
    ...(sphere && placeSphere(sphere, skeleton.placement.scale, rest, kind)),
  };
  return {
    model: withFeatures(withStrike(withHands(model), warnings), warnings),
    sourceClips: chosen.clips.map((clip) => source.clips.indexOf(clip)),
    warnings,
  };
}

/** Samples the clips, takes their travel out, and fits the model. */
function bakeMotion(
  source: ModelSource,
  rig: Rig,
  casting: Casting,
  { fps, fit, facing }: BakeOptions,
  warnings: string[],
): Motion {
  const { clips, roles } = casting;
  const sampled = sampleMotion(source, rig, clips, fps);
  const isGait = (clip: number): boolean =>
    GAIT_ROLES.some((role) => roles[role] === clip) &&
    !clips[clip].traversal &&
    !guessClip([clips[clip]], 'idle');
  const travels = measureTravel(
    withoutSteps(source, rig, clips, sampled, isGait),
    rig.body.vertices,
    isGait,
    (clip) => clips[clip].traversal !== undefined,
  );
  warnOfNoStride(casting, travels, isGait, warnings);
  facing ??= fit ? guessFacing(casting, travels, warnings) : 0;
  const placement = choosePlacement(source, standingFigure(rig, sampled, casting), facing, fit);
  const placed = applyPlacement(rig, sampled, travels, placement);
  const riseOf = (clip: number) =>
    travels[clip].rise?.map((y) => Number((y * placement.scale).toFixed(4)) + 0) ?? [];
  return {
    ...placed,
    clips: placed.clips.map((clip, index) => withTraversal(clip, clips[index], riseOf(index))),
  };
}

function dropStillChannels({ nodes }: ModelSource, { clips, roles }: Casting): Casting {
  const moving = clips.map((clip) => ({
    ...clip,
    channels: clip.channels.filter((channel) => !staysAtRest(channel, nodes[channel.node])),
  }));
  return { clips: moving, roles };
}

/** The nodes that get a bone if a rigid part hangs from them. In a static model, every part has its own. */
function findMovingNodes({ joints, parts }: ModelSource, { clips }: Casting): Set<number> {
  if (clips.length === 0) return new Set(parts.map(({ node }) => node));
  return new Set([...joints, ...clips.flatMap(({ channels }) => channels.map(({ node }) => node))]);
}

function standingPose({ nodes }: ModelSource, { clips, roles }: Casting): Pose {
  const idle = clips.at(roles.idle ?? 0);
  return evaluateChannels(idle?.channels ?? [], idle?.start ?? 0, restPose(nodes));
}

/** Simpler meshes are made for the poses that a crowd mostly shows. */
function framesOfRoles(matrices: Float32Array, { skeleton, clips }: Motion, { roles }: Casting): BoneFrame[] {
  const usual = USUAL_ROLES.flatMap((role) => roles[role] ?? []);
  return [...new Set(usual.length > 0 ? usual : Object.values(roles))].flatMap((clip) =>
    Array.from({ length: clips[clip].frameCount }, (_, frame) =>
      frameOf(matrices, skeleton.bones.length, clips[clip].firstFrame + frame),
    ),
  );
}
