import {
  type AssetKind,
  type ClipRole,
  countFrames,
  drawnLodsOf,
  type RiggedModel,
  trianglesOf,
} from '@muster/shared';

export interface BakeSummary {
  readonly kind: AssetKind;
  /** Of the baked file. */
  readonly bytes: number;
  readonly bones: number;
  readonly frames: number;
  /** Metres to one of the file's units. */
  readonly scale: number;
  /** Degrees about +Y. */
  readonly turn: number;
  readonly clips: readonly { name: string; duration: number }[];
  /** The name of each role's clip. */
  readonly roles: Partial<Record<ClipRole, string>>;
  /** The roles that it has no clip of its own for. */
  readonly standIns: readonly ClipRole[];
  /** `error` is in metres. */
  readonly lods: readonly { triangles: number; error: number }[];
}

export function summarizeBake(model: RiggedModel, bytes: number): BakeSummary {
  const { kind, boneCount, clips, roles, standIns = [], skeleton } = model;
  return {
    kind,
    bytes,
    bones: boneCount,
    frames: countFrames(clips),
    scale: skeleton.placement.scale,
    turn: (skeleton.placement.yaw * 180) / Math.PI,
    clips: clips.map(({ name, duration }) => ({ name, duration })),
    roles: Object.fromEntries(Object.entries(roles).map(([role, clip]) => [role, clips[clip].name])),
    standIns,
    lods: drawnLodsOf(model).map((lod) => ({ triangles: trianglesOf(lod), error: lod.error })),
  };
}
