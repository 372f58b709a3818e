import type { Point3, Rotation } from '@muster/shared';
import type { Responses } from './channels.ts';
import type { Ledge } from './ledges/ledge.ts';
import type { BodyShape } from './shapes.ts';

/** A static body never changes. A stationary one stays put, but can be switched on and off. */
export type Mobility = 'static' | 'stationary' | 'movable';

/** The world's axes. */
export interface AxisLocks {
  readonly x?: boolean;
  readonly y?: boolean;
  readonly z?: boolean;
}

export interface Breakable {
  /** The body breaks in a step in which the strain at its position is above this. */
  readonly threshold: number;
  /** What takes its place. Default nothing. */
  readonly pieces?: readonly PieceOptions[];
}

/**
 * A simulated body, placed in the frame of the one that breaks. It inherits that one's velocity, and by default an
 * equal share of its mass.
 */
export type PieceOptions = Omit<
  BodyOptions,
  'mobility' | 'simulated' | 'velocity' | 'angularVelocity' | 'asleep'
>;

/** How a body is made. All but its shape has a default. */
export interface BodyOptions {
  readonly shape: BodyShape;
  /** Metres. Default the origin. */
  readonly position?: Readonly<Point3>;
  /** Default none. */
  readonly rotation?: Readonly<Rotation>;
  /** Default 'movable' if `mass` or `simulated` is given, and else 'static'. */
  readonly mobility?: Mobility;
  /** For a movable body. Default true. If false, only `moveTo` moves it. */
  readonly simulated?: boolean;
  /** Default 'prop' for a movable body, and else 'world'. */
  readonly channel?: string;
  /** Where it differs from its channel. Default nowhere. */
  readonly responses?: Responses;
  /** Default true. */
  readonly enabled?: boolean;
  /** Default 0.6. A contact has the mean of the two bodies'. */
  readonly friction?: number;
  /** The share of its speed that a bounce keeps. Default 0. A contact has the greater of the two bodies'. */
  readonly restitution?: number;
  /** Default unbreakable. */
  readonly breakable?: Breakable;
  /** Whether characters may hurdle, vault and mantle it. For a box, cylinder, hull or mesh. Default false. */
  readonly traversable?: boolean;
  /** Anything of yours, such as the game object that it stands for. */
  readonly userData?: unknown;

  // The rest matters only to a simulated body.

  /** Kilograms. Default 1. */
  readonly mass?: number;
  /** Default true. */
  readonly gravity?: boolean;
  /** Per second: speed falls by a factor of e in 1 / damping seconds. Default 0. */
  readonly linearDamping?: number;
  /** Per second. Default 0.05. A ball needs 2 or so to stop rolling soon. */
  readonly angularDamping?: number;
  /** Default none. */
  readonly lockMovement?: AxisLocks;
  /** Default none. */
  readonly lockRotation?: AxisLocks;
  /** Keeps a fast, small body from passing through other moving ones. Default false. */
  readonly continuous?: boolean;
  /** Metres a second. Default none. */
  readonly velocity?: Readonly<Point3>;
  /** Radians a second about each axis. Default none. */
  readonly angularVelocity?: Readonly<Point3>;
  /** Starts asleep, until something disturbs it. Default false. */
  readonly asleep?: boolean;
}

/** Its points and rotation are its own, and change in place: copy what you keep. */
export interface Body {
  readonly shape: BodyShape;
  readonly position: Readonly<Point3>;
  readonly rotation: Readonly<Rotation>;
  readonly mobility: Mobility;
  readonly isSimulated: boolean;
  readonly channel: string;
  /** Kilograms. Infinite for a body that is not simulated and was given none. */
  readonly mass: number;
  readonly isTraversable: boolean;
  /** The edges of its tops, as it now lies. None unless it is traversable. */
  readonly ledges: readonly Ledge[];
  /** By `remove`, or by being broken or killed. It can then still be read, and changes to it do nothing. */
  readonly isRemoved: boolean;
  userData: unknown;
  /** A body that is switched off collides with nothing and stays where it is. */
  enabled: boolean;

  /** As of the latest step. */
  readonly overlapping: ReadonlySet<Body>;
  onOverlapBegin: ((other: Body) => void) | null;
  onOverlapEnd: ((other: Body) => void) | null;

  /** Puts a movable body there at once, with no sweep. A simulated one wakes, and keeps its velocity. */
  moveTo(position: Readonly<Point3>, rotation?: Readonly<Rotation>): void;
  remove(): void;

  // Only a simulated body can have the rest changed. Others have no velocity, and are never asleep.

  /** Metres a second. */
  velocity: Readonly<Point3>;
  /** Radians a second about each axis. */
  angularVelocity: Readonly<Point3>;
  /** Newtons at its centre of mass, in every step until it is set again. */
  force: Readonly<Point3>;
  /** Newton metres, in every step until it is set again. */
  torque: Readonly<Point3>;
  gravity: boolean;
  readonly isAsleep: boolean;
  /** Newton seconds, at a point in the world. Default its centre of mass. */
  addImpulse(impulse: Readonly<Point3>, at?: Readonly<Point3>): void;
  /** Newton metre seconds. */
  addAngularImpulse(impulse: Readonly<Point3>): void;
  /** Stops it where it is, even in the air, until something disturbs it. */
  sleep(): void;
  wake(): void;
}
