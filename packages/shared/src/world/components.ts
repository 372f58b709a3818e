import { type Component, defineComponent } from './component.ts';

const MILLISECOND = 0.001;
const WHITE = 0xffffff;

/** Fractions of a clip. A power of two, so that a Float32 holds every step exactly. */
export const PHASE_STEP = 1 / 16384;
export const RATE_STEP = 1 / 64;
export const NO_CLIP = -1;
export const NO_TIME_OF_DAY = -1;

/** The inspector's headings for the engine's own fields, in its order. A game's come before them. */
export const CATEGORIES = {
  placement: 'Placement',
  look: 'Look',
  animation: 'Animation',
  crowd: 'Crowd',
  /** It starts closed. */
  internals: 'Internals',
} as const;

/**
 * Scale, then roll about Z, pitch about X and yaw about Y, then translation. Models face +Z, so a yaw of
 * `atan2(dx, dz)` faces along (dx, dz). Cameras and lights point along their -Z, as in glTF.
 * `x`, `z` and `yaw` are not flagged: the stream sends them with `Motion`, only as precisely as needed.
 */
export const Transform = defineComponent(
  'transform',
  {
    x: { type: 'f32', editable: true, unit: 'm' },
    y: { type: 'f32', replicated: true, step: 0.01, unit: 'm' },
    z: { type: 'f32', editable: true, unit: 'm' },
    yaw: { type: 'f32', editable: true, unit: 'rad' },
    pitch: { type: 'f32', replicated: true, step: 0.01, editable: true, unit: 'rad' },
    roll: { type: 'f32', replicated: true, step: 0.01, editable: true, unit: 'rad' },
    scaleX: { type: 'f32', initial: 1, replicated: true, step: 0.01, editable: true },
    scaleY: { type: 'f32', initial: 1, replicated: true, step: 0.01, editable: true },
    scaleZ: { type: 'f32', initial: 1, replicated: true, step: 0.01, editable: true },
  },
  { category: CATEGORIES.placement },
);

/** Velocity over the ground. The server streams exactly the entities that have it. */
export const Motion = defineComponent(
  'motion',
  {
    vx: { type: 'f32', unit: 'm/s', category: CATEGORIES.placement },
    vz: { type: 'f32', unit: 'm/s', category: CATEGORIES.placement },
    /** On a client, when the transform was true. */
    since: { type: 'time', saved: false },
    /** On a client, the drawn place minus the corrected one at `since`. It fades out, so nobody pops. */
    offsetX: { type: 'f32', saved: false },
    offsetZ: { type: 'f32', saved: false },
    offsetYaw: { type: 'f32', saved: false },
  },
  { category: CATEGORIES.internals },
);

/**
 * Stands an entity on the terrain, in place of `Transform.y`. A leap is one event, as a clip is: the height at
 * `since`, then a parabola that ends on the ground. `heightAboveGround` reads it.
 */
export const Elevation = defineComponent(
  'elevation',
  {
    /** Metres above the ground. */
    height: {
      type: 'f32',
      range: [0, Infinity],
      replicated: true,
      unit: 'm',
      category: CATEGORIES.placement,
    },
    /** Metres per second, upwards. */
    climb: { type: 'f32', replicated: true, unit: 'm/s' },
    /** Metres per second squared, downwards. */
    gravity: { type: 'f32', replicated: true, unit: 'm/s²' },
    since: { type: 'time', replicated: true },
  },
  { category: CATEGORIES.internals },
);

/** Draws an asset of kind `mesh`. */
export const MeshRenderer = defineComponent(
  'meshRenderer',
  {
    asset: { type: 'u16', replicated: true, refers: 'asset' },
    /** 0xRRGGBB in sRGB, multiplied into the vertices that the asset marks as team-coloured. */
    tint: {
      type: 'u32',
      initial: WHITE,
      range: [0, WHITE],
      replicated: true,
      editable: true,
      format: 'color',
    },
    /** 0xRRGGBB, multiplied into every vertex in linear light. 0x80 leaves a channel as it is, and 0xff doubles it. */
    shade: {
      type: 'u32',
      initial: 0x808080,
      range: [0, WHITE],
      replicated: true,
      editable: true,
      format: 'color',
    },
  },
  { category: CATEGORIES.look },
);

/** Draws an asset of kind `model`, or one of kind `animated` when the entity also has an `Animator`. */
export const ModelRenderer = defineComponent('modelRenderer', MeshRenderer.fields, {
  category: CATEGORIES.look,
});

/**
 * How far a streamed entity's look may stray from its scale, tint and shade, in per cent either way. Each client
 * works the look out from the entity's id, so the server's columns keep the plain values.
 */
export const Variety = defineComponent(
  'variety',
  {
    height: { type: 'u8', initial: 8, range: [0, 50], replicated: true, editable: true, unit: '%' },
    /** Its width, besides what follows from its height. */
    build: { type: 'u8', initial: 6, range: [0, 50], replicated: true, editable: true, unit: '%' },
    /** How dark and how faded its team's colour is. The hue stays. */
    tint: { type: 'u8', initial: 20, range: [0, 50], replicated: true, editable: true, unit: '%' },
    /** How bright and how warm its whole body is. */
    shade: { type: 'u8', initial: 20, range: [0, 50], replicated: true, editable: true, unit: '%' },
  },
  { category: CATEGORIES.look },
);

/** Two tracks, each a clip and its phase at an anchor time, and the fade between them. */
export const Animator = defineComponent(
  'animator',
  {
    clip: { type: 'u16', replicated: true, refers: 'clip', category: CATEGORIES.animation },
    phase: { type: 'f32', range: [0, 1], replicated: true, step: PHASE_STEP },
    anchor: { type: 'time', replicated: true },
    rate: { type: 'f32', initial: 1, replicated: true, step: RATE_STEP, category: CATEGORIES.animation },
    loop: {
      type: 'u8',
      initial: 1,
      range: [0, 1],
      replicated: true,
      format: 'boolean',
      category: CATEGORIES.animation,
    },

    fromClip: { type: 'u16', replicated: true, refers: 'clip' },
    fromPhase: { type: 'f32', range: [0, 1], replicated: true, step: PHASE_STEP },
    fromAnchor: { type: 'time', replicated: true },
    fromRate: { type: 'f32', initial: 1, replicated: true, step: RATE_STEP },
    fromLoop: { type: 'u8', initial: 1, range: [0, 1], replicated: true, format: 'boolean' },

    fadeStart: { type: 'time', replicated: true },
    /** Seconds. Zero shows the current clip alone. */
    fadeDuration: { type: 'f32', range: [0, 60], replicated: true, step: MILLISECOND, unit: 's' },

    /** A request that waits for the fade to end, since two tracks cannot blend three poses. */
    queuedClip: { type: 'i32', initial: NO_CLIP, refers: 'clip' },
    queuedPhase: { type: 'f32' },
    queuedRate: { type: 'f32' },
    queuedLoop: { type: 'u8', format: 'boolean' },
    queuedFade: { type: 'f32', unit: 's' },
  },
  { category: CATEGORIES.internals },
);

/** The lens of the entity that a renderer draws from. */
export const Camera = defineComponent('camera', {
  /** Vertical, in radians. */
  fieldOfView: { type: 'f32', initial: 0.8, range: [0.01, 3.1], unit: 'rad' },
  near: { type: 'f32', initial: 0.1, range: [0.001, Infinity], unit: 'm' },
  far: { type: 'f32', initial: 2000, range: [0.001, Infinity], unit: 'm' },
});

/** A directional light. Colours are 0xRRGGBB in sRGB. */
export const Light = defineComponent('light', {
  color: { type: 'u32', initial: 0xfff1dc, range: [0, WHITE], format: 'color' },
  intensity: { type: 'f32', initial: 1, range: [0, Infinity] },
  ambientColor: { type: 'u32', initial: 0xc4d9ff, range: [0, WHITE], format: 'color' },
  ambientIntensity: { type: 'f32', initial: 0.45, range: [0, Infinity] },
  /** Hours after midnight, for the sky and the haze. `setTimeOfDay` sets it. Without one, the sky is clear and blue. */
  timeOfDay: { type: 'f32', initial: NO_TIME_OF_DAY, range: [NO_TIME_OF_DAY, 24], unit: 'h' },
});

export const BUILT_IN_COMPONENTS: readonly Component[] = [
  Transform,
  Motion,
  Elevation,
  MeshRenderer,
  ModelRenderer,
  Animator,
  Camera,
  Light,
  Variety,
];
