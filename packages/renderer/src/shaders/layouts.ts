import { Atmosphere } from './atmosphere.ts';
import { defineStruct, f32, i32, mat3x4f, mat4x4f, u32, vec2f, vec3f, vec4f, vec4u } from './struct.ts';

export const WORKGROUP_SIZE = 128;
/** Three texels each, which fits the narrowest texture that WebGPU allows. */
export const MATRICES_PER_TEXTURE_ROW = 2048;
/** Zero, so that a row that was never uploaded is not drawn. */
export const NO_BATCH = 0;
/** A change to a part of a row has this, plus its `CHANGE`, in place of a batch. */
export const PARTIAL = 2 ** 20;
/** In place of the number of a level of detail. */
export const IMPOSTOR = 0xffff;
export const MAX_CASCADES = 4;
/** How far a cascade reaches along the sun's rays, in its own sides. All but half of one is towards the sun. */
export const CASCADE_DEPTH = 2.5;

/** Room time. One f32 would be a frame out after three days. */
export const Time = defineStruct('Time', { seconds: i32, fraction: f32 });

export const Frame = defineStruct('Frame', {
  /** The camera is everything before `cullsNothing`. */
  viewProjection: mat4x4f,
  /** The camera's axes. It looks along `forward`. */
  right: vec3f,
  near: f32,
  up: vec3f,
  far: f32,
  forward: vec3f,
  /** How many pixels a metre covers, one metre away. */
  focalPixels: f32,
  eye: vec3f,
  lodErrorPixels: f32,
  /** The tangents of half the field of view, across and up. */
  spread: vec2f,
  cullsNothing: u32,
  debugColors: u32,
  /** In a uniform, core WGSL needs a struct, and whatever follows it, to start on a multiple of 16 bytes. */
  now: Time,
  toSun: vec3f,
  rowCount: u32,
  sunColor: vec3f,
  changeCount: u32,
  ambientColor: vec3f,
  highlighted: u32,
  air: Atmosphere,
  /** The sun's right, up and backward axes. */
  sunAxes: mat3x4f,
  /** A column for each: its centre along `sunAxes`, and one over its side. */
  cascades: mat4x4f,
  /** Depths along `cascadePlane`, which is the camera that they were fitted to. */
  cascadeEnds: vec4f,
  cascadePlane: vec4f,
  cascadeCount: u32,
  /** One over a shadow map's side. */
  shadowTexel: f32,
});

/** One playing clip, already looked up in its model's clip table. */
export const Track = defineStruct('Track', {
  firstFrame: u32,
  /** Counted from `firstFrame`. */
  lastFrame: u32,
  phase: f32,
  anchor: Time,
  cyclesPerSecond: f32,
  /** The fraction of `cyclesPerSecond` out of 2³², whose product with whole seconds wraps as a phase does. */
  fixedCyclesPerSecond: u32,
  loops: u32,
});

/** A row of the world, as it was last uploaded. */
export const Instance = defineStruct('Instance', {
  position: vec3f,
  /** Or just its row, if nothing lives there. */
  entity: u32,
  /** Pitch, yaw and roll. */
  angles: vec3f,
  batch: u32,
  scale: vec3f,
  tint: u32,
  velocity: vec2f,
  since: Time,
  /** X, yaw and Z. */
  correction: vec3f,
  fadeDuration: f32,
  fadeStart: Time,
  /** With an `Elevation`, the position's Y is its height, and these are the rest of it. */
  elevated: u32,
  climb: f32,
  gravity: f32,
  leapStart: Time,
  shade: u32,
  current: Track,
  faded: Track,
});

/** What culling works out for a row that some pass draws. A `mat3x4f` holds an affine transform's rows: `vec4f(p, 1) * m`. */
export const Drawn = defineStruct('Drawn', {
  transform: mat3x4f,
  /** The first matrices of four baked frames: a frame and the next, for each track. */
  frames: vec4u,
  frameWeights: vec4f,
  /** Linear. */
  tint: vec3f,
  /** Its first matrix in the palette, or `NO_POSE`. */
  pose: u32,
  /** Linear. It multiplies every vertex. */
  shade: vec3f,
  entity: u32,
});

/** The instances of one asset that share a winding. A `command` is a word in the indirect buffer. */
export const Batch = defineStruct('Batch', {
  center: vec3f,
  radius: f32,
  firstLod: u32,
  lodCount: u32,
  /** If so, a `Lod` for each cascade follows the others. */
  castsShadow: u32,
  boneCount: u32,
  /** Zero unless it is animated. */
  poseCapacity: u32,
  /** The radius on screen below which an instance leaves the palette to nearer ones. */
  minPosedPixels: f32,
  firstPose: u32,
  poseList: u32,
  /** It counts the instances that asked for a pose, which may be more than got one. */
  poseCounter: u32,
});

export const Lod = defineStruct('Lod', {
  /** Among the asset's levels, or `IMPOSTOR`. */
  level: u32,
  error: f32,
  /** Where its visible rows start in the lists. */
  list: u32,
  firstCommand: u32,
  commandCount: u32,
});

export const Material = defineStruct('Material', {
  ambient: vec3f,
  alphaCutoff: f32,
  diffuse: vec3f,
  shininess: f32,
  specular: vec3f,
  normalScale: f32,
  emissive: vec3f,
  /** These two are an impostor's: its model's, and a cell's share of its atlas. */
  boneCount: u32,
  cellSize: vec2f,
});

/** A `Terrain` is this, and then its heights. */
export const HeightsHeader = defineStruct('Heights', { size: f32, samples: u32, isGiven: u32 });

/** WebGPU fixes it. Shaders reach it as atomic words. */
export const IndexedDraw = defineStruct('IndexedDraw', {
  indexCount: u32,
  instanceCount: u32,
  firstIndex: u32,
  baseVertex: i32,
  firstInstance: u32,
});

export const layoutsWgsl = /* wgsl */ `
${[Time, Atmosphere, Frame, Track, Instance, Drawn, Batch, Lod, Material].map((struct) => struct.wgsl).join('\n')}
${HeightsHeader.wgsl.replace(' }', ', values: array<f32> }')}

const WORKGROUP_SIZE = ${WORKGROUP_SIZE}u;
const NO_BATCH = ${NO_BATCH}u;
const IMPOSTOR = ${IMPOSTOR}u;
const CASCADE_DEPTH = ${CASCADE_DEPTH};
// The share of a cascade's depth over which it fades into the next.
const CASCADE_BLEND = 0.12;
const NO_POSE = 0xffffffffu;
`;
