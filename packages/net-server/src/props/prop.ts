import type { Body, BodyOptions, HingeOptions, JointOptions, PieceOptions } from '@muster/physics';
import type { PropLook, Shape } from '@muster/shared';

interface PropParts {
  readonly shape: Shape;
  /** Default none: it is not drawn. */
  readonly look?: PropLook;
  /** Seconds after which it is removed. A piece's start when it breaks off. Default for ever. */
  readonly lifetime?: number;
  /**
   * Whether the crowd makes way for it while it is near the ground. Default: if it is movable and at least 0.3 m thick
   * along two of its axes and 0.1 m along the third.
   */
  readonly avoided?: boolean;
  /** Default unbreakable. */
  readonly breakable?: {
    /** It breaks when the strain at its position is above this. */
    readonly threshold: number;
    /** Placed in its own frame. Default none. */
    readonly pieces?: readonly PropPieceOptions[];
  };
}

/** What `arena.props.spawn` takes: a body's options, and how it looks. */
export interface PropOptions extends Omit<BodyOptions, keyof PropParts | 'mobility'>, PropParts {
  /** A stationary prop stays put, and is switched with `body.enabled`. Default 'movable'. */
  readonly mobility?: 'stationary' | 'movable';
}

/** One of the props that take a broken one's place. Its position and rotation are in that one's frame. */
export interface PropPieceOptions extends Omit<PieceOptions, keyof PropParts>, PropParts {}

/** A body that every client is shown. Whatever is done to `body`, removing it included, reaches them. */
export interface Prop {
  /** Counts from 1, and is never used again in its arena. */
  readonly id: number;
  readonly body: Body;
  readonly look: PropLook | undefined;
}

interface Joined {
  readonly prop: Prop;
  /** Default the world. */
  readonly to?: Prop;
}

export type PropJointOptions = Joined &
  (Omit<HingeOptions, 'body' | 'to'> | Omit<Exclude<JointOptions, HingeOptions>, 'body' | 'to'>);
