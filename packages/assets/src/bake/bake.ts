import {
  type AssetKind,
  type BakedModel,
  type BakedVertices,
  type Box,
  type ClipRole,
  InputError,
} from '@muster/shared';
import { restPose, sampleClip } from '../animation/trs.ts';
import { boxOf } from '../geometry/measure.ts';
import { buildLods } from '../lod/lods.ts';
import type { ModelSource, SourceClip } from '../source.ts';
import { applyPlacement, type Fit, fitFigure, measureFootprint } from './fit.ts';
import { chooseHeldItems } from './held-items.ts';
import { finishVertices } from './kinds.ts';
import { checkFinite, checkFittable, checkSize } from './limits.ts';
import { buildRig, poseRig, type Rig } from './rig.ts';
import { type Casting, castRoles, guessClip, isSidestep } from './roles.ts';
import { type Frame, skinPositions } from './skinning.ts';
import { measureStride, removeRootMotion, STILL, type Velocity } from './travel.ts';

export interface BakeOptions {
  readonly kind: AssetKind;
  /** What an `animated` model needs clips for. Default: idle, walk, run and attack. */
  readonly roles?: readonly ClipRole[];
  /** The names of clips to bake after those of the roles. Default: none. */
  readonly extraClips?: readonly string[];
  /** Baked frames a second, at least. Default: 30. */
  readonly fps?: number;
  /** Scales the standing model to this size, stands it on y = 0 and centres it. Default: the file's units. */
  readonly fit?: Fit;
  /** Keeps every item of a hand that holds several at once. Default: false. */
  readonly allParts?: boolean;
}

export interface BakeResult {
  readonly model: BakedModel;
  /** Sentences for the user. They do not name the file. */
  readonly warnings: string[];
}

interface Take {
  readonly clip: SourceClip;
  readonly frames: readonly Frame[];
  readonly velocity: Velocity;
}

const DEFAULT_ROLES: readonly ClipRole[] = ['idle', 'walk', 'run', 'attack'];
const MOST_LEVELS = { animated: 5, model: 4, mesh: 4 };

export async function bakeModel(source: ModelSource, options: BakeOptions): Promise<BakeResult> {
  const { kind, fit, roles = DEFAULT_ROLES, extraClips = [], fps = 30 } = options;
  const animated = kind === 'animated';
  checkOptions(source, { fps, ...fit }, animated && roles.length === 0);
  const warnings = [...source.warnings];
  const parts = options.allParts ? source.parts : chooseHeldItems(source, warnings);
  const casting: Casting = animated
    ? withClips(castRoles(source.clips, roles, warnings), source, extraClips)
    : { clips: [], roles: {} };
  const moving = animated ? casting.clips.flatMap((clip) => clip.channels) : parts;
  const rig = buildRig(source.nodes, parts, new Set(moving.map(({ node }) => node)));
  checkSize(source, rig, casting, fps);

  const { vertices, indices } = rig.mesh;
  const [rest] = poseRig(rig, source.nodes, [restPose(source.nodes)]);
  const takes = recordTakes(source, rig, casting, fps);
  const frames = takes.flatMap((take) => take.frames);
  const standing = animated ? takes[casting.roles.idle ?? 0].frames[0] : rest;
  const figure = () => ({ positions: skinPositions(vertices, standing), indices, isCharacter: animated });

  let scale = 1;
  if (fit) {
    const unfitted = figure();
    checkFittable(source, unfitted);
    const gait = takes[casting.roles.walk ?? casting.roles.run ?? -1] as Take | undefined;
    const yaw = gait && !isSidestep(gait.clip) ? yawToFaceForward(gait.velocity, warnings) : 0;
    const placement = fitFigure(unfitted, fit, yaw);
    applyPlacement(placement, vertices.positions, [rest, ...frames]);
    scale = placement.scale;
  }

  const shown = animated ? frames : [rest];
  const bounds = boundsOf(vertices, shown);
  const footprint = measureFootprint(figure());
  checkFinite(source, [vertices.positions, ...shown, bounds.min, bounds.max, [footprint]]);
  const detail = await buildLods(rig.mesh, rest, shown, MOST_LEVELS[kind]);
  let firstFrame = 0;
  const model: BakedModel = {
    name: source.name,
    kind,
    ...detail,
    ...finishVertices(kind, detail.vertices, shown),
    materials: source.materials,
    images: source.images,
    clips: takes.map(({ clip, frames: { length }, velocity }) => ({
      name: clip.name,
      duration: clip.duration,
      firstFrame: (firstFrame += length) - length,
      frameCount: length,
      groundSpeed: Math.hypot(velocity.x, velocity.z) * scale,
    })),
    roles: casting.roles,
    bounds,
    footprint,
  };
  return { model, warnings };
}

function checkOptions(source: ModelSource, amounts: Record<string, number>, lacksRoles: boolean): void {
  for (const [name, value] of Object.entries(amounts)) {
    if (!(value > 0 && value < Infinity))
      throw new InputError(`The ${name} of a bake must be above 0, not ${value}.`);
  }
  if (lacksRoles) throw new InputError('An animated model needs at least one role.');
  if (source.parts.length === 0) throw new InputError(`${source.name}: It has no triangles to draw.`);
}

function withClips({ clips, roles }: Casting, source: ModelSource, names: readonly string[]): Casting {
  const missing = names.find((name) => !source.clips.some((clip) => clip.name === name));
  if (missing !== undefined) throw new InputError(`${source.name}: It has no clip named "${missing}".`);
  const extra = source.clips.filter((clip) => names.includes(clip.name) && !clips.includes(clip));
  return { clips: [...clips, ...extra], roles };
}

function recordTakes({ nodes }: ModelSource, rig: Rig, { clips, roles }: Casting, fps: number): Take[] {
  return clips.map((clip, index) => {
    const frames = poseRig(rig, nodes, sampleClip(nodes, clip, fps).poses);
    let velocity = removeRootMotion(rig.mesh.vertices, frames, clip.duration);
    const isGait = (index === roles.walk || index === roles.run) && !guessClip([clip], 'idle');
    // A single bone has no feet.
    if (velocity === STILL && isGait && rig.bones.length > 1) {
      velocity = measureStride(rig.mesh.vertices, frames, clip.duration);
    }
    return { clip, frames, velocity };
  });
}

/** glTF characters should face +Z. One that walks along another axis is turned, by right angles only. */
function yawToFaceForward({ x, z }: Velocity, warnings: string[]): number {
  const quarters = Math.round(Math.atan2(x, z) / (Math.PI / 2));
  if (quarters === 0) return 0;
  warnings.push(
    `It walks towards ${['-Z', '-X', '+Z', '+X', '-Z'][quarters + 2]}, and is turned to face +Z.`,
  );
  return (-quarters * Math.PI) / 2;
}

function boundsOf(vertices: BakedVertices, frames: readonly Frame[]): Box {
  const positions = new Float32Array(vertices.count * 3);
  return frames.reduce((box, frame) => boxOf(skinPositions(vertices, frame, positions), box), boxOf([]));
}
