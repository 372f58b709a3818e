import type { Vec } from '../math.ts';
import { spline } from '../spline.ts';
import type { ArmPose, Clip, FootPose } from './pose.ts';
import type { Side } from './skeleton.ts';

type Curve<T> = (seconds: number) => T;
type Key = [seconds: number, values: Vec];
type ArmKey = [seconds: number, wrist: Vec, elbow: Vec, weapon: Vec];
/** `step` is ahead of the foot's rest and `aside` to its left. A foot that goes aside turns that way too. */
type FootKey = [seconds: number, height: number, step: number, pitch: number, aside?: number];

interface Tracks {
  readonly track: (rest: Vec, ...keys: Key[]) => Curve<Vec>;
  readonly armTrack: (rest: ArmPose, ...keys: ArmKey[]) => Curve<ArmPose>;
  readonly footTrack: (rest: FootPose, ...keys: FootKey[]) => Curve<FootPose>;
}

/**
 * Makes curves over seconds that start at `rest` and pass through their keys. They are back at `rest` at
 * `returnAt`, or without it hold their last key.
 */
export function createTracks(returnAt?: number): Tracks {
  function track(rest: Vec, ...keys: Key[]): Curve<Vec> {
    return spline([[0, rest], ...keys, ...(returnAt === undefined ? [] : [[returnAt, rest] as const])]);
  }

  function armTrack(rest: ArmPose, ...keys: ArmKey[]): Curve<ArmPose> {
    const curve = track(
      [...rest.wrist, ...rest.elbow, ...rest.weapon],
      ...keys.map(([seconds, ...values]): Key => [seconds, values.flat()]),
    );
    return (seconds) => {
      const values = curve(seconds);
      return { wrist: values.slice(0, 3), elbow: values.slice(3, 6), weapon: values.slice(6) };
    };
  }

  function footTrack(rest: FootPose, ...keys: FootKey[]): Curve<FootPose> {
    const curve = track(
      [0, 0, 0, 0],
      ...keys.map(([seconds, height, step, pitch, aside = 0]): Key => [
        seconds,
        [height, step, pitch, aside],
      ]),
    );
    return (seconds) => {
      const [height, step, pitch, aside] = curve(seconds);
      const [x, , z] = rest.position;
      return { position: [x + aside, height, z + step], pitch, yaw: rest.yaw + aside * 3 };
    };
  }

  return { track, armTrack, footTrack };
}

interface PoseCurves extends Readonly<Record<'shift' | 'hips' | 'chest' | 'head', Curve<Vec>>> {
  readonly topple?: Curve<Vec>;
  readonly updraft?: Curve<Vec>;
  readonly feet: Readonly<Record<Side, Curve<FootPose>>>;
  readonly arms: Readonly<Record<Side, Curve<ArmPose>>>;
}

/** A clip that plays its curves once. */
export function oneShot(name: string, duration: number, curves: PoseCurves): Clip {
  const { shift, topple, updraft, hips, chest, head, feet, arms } = curves;
  return {
    name,
    duration,
    loops: false,
    speed: 0,
    updraftAt: updraft && ((phase) => updraft(phase * duration)[0]),
    poseAt(phase) {
      const seconds = phase * duration;
      return {
        shift: shift(seconds),
        topple: topple?.(seconds)[0],
        hips: hips(seconds),
        chest: chest(seconds),
        head: head(seconds),
        feet: { Left: feet.Left(seconds), Right: feet.Right(seconds) },
        arms: { Left: arms.Left(seconds), Right: arms.Right(seconds) },
      };
    },
  };
}
