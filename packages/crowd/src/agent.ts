import { CATEGORIES, type ColumnsOf, defineComponent, NO_CLIP, NO_ENTITY } from '@muster/shared';

export const ORDER = { none: 0, go: 1, follow: 2, flee: 3 } as const;

/** What `Agent.way` holds in place of a node. */
export const WAY = {
  /** Straight to the goal. */
  goal: -1,
  /** Nowhere yet: the character stands until it has a route. */
  unknown: -2,
  /** The route ends short of the goal. */
  deadEnd: -3,
  /** A follower has caught up. */
  beside: -4,
  /** Over a link, after which its route still holds. */
  across: -5,
} as const;

/** Which queue a character waits in for its route. */
export const WAITING = { no: 0, forPlan: 1, forSearch: 2 } as const;

/** Metres per second squared, for one who is in the air. */
export const GRAVITY = 9.81;

export const NO_FIELD = -1;
const MAX_TEAMS = 31;
/** Half of a person's width at the shoulders, in metres. */
export const DEFAULT_RADIUS = 0.25;

/** What a character intends. Clients see only the result. Games read it, and change it through orders. */
export const Agent = defineComponent(
  'agent',
  {
    /** Metres. */
    radius: {
      type: 'f32',
      initial: DEFAULT_RADIUS,
      range: [0.05, 1.5],
      editable: true,
      unit: 'm',
      category: CATEGORIES.crowd,
    },
    team: { type: 'u8', range: [0, MAX_TEAMS - 1], editable: true, category: CATEGORIES.crowd },
    /** Whether others avoid it, and neighbour queries find it. */
    solid: { type: 'u8', initial: 1, editable: true, format: 'boolean', category: CATEGORIES.crowd },
    /** Ticks until its behaviours are woken. Zero for never. */
    sleepTicks: { type: 'u32' },

    order: { type: 'u8', choices: ORDER, category: CATEGORIES.crowd },
    /** Metres per second. Zero without an order. */
    speed: { type: 'f32', unit: 'm/s', category: CATEGORIES.crowd },
    /** The point that it was given, or its target's. Its goal is the nearest to that where it fits. */
    askedX: { type: 'f32' },
    askedZ: { type: 'f32' },
    goalX: { type: 'f32', unit: 'm', category: CATEGORIES.crowd },
    goalZ: { type: 'f32', unit: 'm', category: CATEGORIES.crowd },
    /** The metres from the goal or the target at which the order is met. */
    within: { type: 'f32', unit: 'm' },
    /** Whom it follows or flees. */
    target: { type: 'i32', initial: NO_ENTITY, category: CATEGORIES.crowd },
    /** The yaw that it turns to while it stands, if `isTurning`. */
    wantedYaw: { type: 'f32' },
    isTurning: { type: 'u8', format: 'boolean' },

    /** The flow field that it shares. */
    field: { type: 'i32', initial: NO_FIELD },
    waiting: { type: 'u8', saved: false, choices: WAITING },
    isQueuedForSearch: { type: 'u8', saved: false, format: 'boolean' },
    /** The node that it heads for, or a `WAY`, and its own spot beside that node. */
    way: { type: 'i32', initial: WAY.unknown },
    wayX: { type: 'f32' },
    wayZ: { type: 'f32' },
    /** Metres, as planned. */
    routeLength: { type: 'f32' },
    /** The fewest metres to its spot at any check of its progress, and how many checks in a row it has failed. */
    wayLeft: { type: 'f32' },
    stalls: { type: 'u8' },
    /** The bearing that it takes round a knot of people. Zero for none. */
    bypass: { type: 'u8' },

    /** The direction of its spot, and the metres per second that it would go there at, were it alone. */
    courseX: { type: 'f32' },
    courseZ: { type: 'f32' },
    urge: { type: 'f32' },
    /** The direction away from the nearest wall, and the least metres from its body to any wall. */
    wallX: { type: 'f32' },
    wallZ: { type: 'f32' },
    wallGap: { type: 'f32' },
    /** The unit vector of its yaw. */
    facingX: { type: 'f32' },
    facingZ: { type: 'f32' },
    /** Metres per second that the feet are asked for, straight ahead. */
    pace: { type: 'f32' },
    /** A velocity that the feet have no part in: a shove from a neighbour, or a knock-back. */
    shoveX: { type: 'f32' },
    shoveZ: { type: 'f32' },
    isShoved: { type: 'u8', format: 'boolean' },
    /** Until a knock-back lands. */
    airTicks: { type: 'u16' },
    /** Whether a link has it, and `crossLinks` alone moves it and plays its clips. */
    isCrossing: { type: 'u8', format: 'boolean' },

    /** The pace that the gait was last set for, and the speed that it gives. */
    gaitPace: { type: 'f32' },
    stride: { type: 'f32' },
    /** Whether it is in a plain loop, with no fade, action or flight, so that `stride` is all of its motion. */
    isSteady: { type: 'u8', format: 'boolean' },
    /** A one-shot clip that is waiting to start. */
    nextAction: { type: 'i32', initial: NO_CLIP, refers: 'clip' },
    /** Whether the latest action stays on its last frame. */
    holdsAction: { type: 'u8', format: 'boolean' },
    /** Since the current clip began. It stops counting once the character is steady. */
    clipTicks: { type: 'u32' },
  },
  { category: CATEGORIES.internals },
);

/** A character's columns that a game may read. It changes them through orders. */
export interface AgentColumns {
  /** Metres. */
  readonly radius: Float32Array;
  readonly team: Uint8Array;
  /** Metres per second. Zero without an order. */
  readonly speed: Float32Array;
  readonly goalX: Float32Array;
  readonly goalZ: Float32Array;
  /** The entity that it follows or flees. */
  readonly target: Int32Array;
}
/** @internal The engine sees them all. */
export interface AgentColumns extends ColumnsOf<typeof Agent> {}

/**
 * A disc that the crowd makes way for. It needs a `Transform`. The crowd moves it by its `Motion`, and without one it
 * is parked, and not streamed.
 */
export const MovingObstacle = defineComponent(
  'movingObstacle',
  {
    /** Metres. */
    radius: { type: 'f32', initial: 1, range: [0, 50], unit: 'm' },
  },
  { category: CATEGORIES.crowd },
);
