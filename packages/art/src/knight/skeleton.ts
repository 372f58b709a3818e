import { clamp, type Vec } from '../math.ts';
import type { Skin } from '../modelling/shape.ts';

export type Side = 'Left' | 'Right';
export const SIDES: readonly Side[] = ['Left', 'Right'];
/** Which way along X each side lies. */
export const OUTWARD = { Left: 1, Right: -1 } as const;

export interface Joint {
  readonly parent?: string;
  /** In the bind pose, where the limbs hang straight down and no joint is rotated. */
  readonly position: Vec;
}

export const LEG_X = 0.115;
export const ARM_X = 0.3;
/** Where the sole rolls on the ground, in metres ahead of the ankle. */
export const HEEL_Z = -0.09;
export const BALL_Z = 0.12;

function limbs(side: Side): Record<string, Joint> {
  const [arm, leg] = [ARM_X * OUTWARD[side], LEG_X * OUTWARD[side]];
  return {
    [`${side}Shoulder`]: { parent: 'Chest', position: [arm * 0.8, 1.26, 0] },
    [`${side}Arm`]: { parent: `${side}Shoulder`, position: [arm, 1.23, 0] },
    [`${side}Forearm`]: { parent: `${side}Arm`, position: [arm, 0.98, 0] },
    [`${side}Hand`]: { parent: `${side}Forearm`, position: [arm, 0.76, 0] },
    [`${side}Thigh`]: { parent: 'Hips', position: [leg, 0.8, 0] },
    [`${side}Shin`]: { parent: `${side}Thigh`, position: [leg, 0.46, 0] },
    [`${side}Foot`]: { parent: `${side}Shin`, position: [leg, 0.12, 0] },
    [`${side}Toe`]: { parent: `${side}Foot`, position: [leg, 0, BALL_Z] },
  };
}

/** Parents come before their children. */
export const JOINTS: Readonly<Record<string, Joint>> = {
  Hips: { position: [0, 0.84, 0] },
  Spine: { parent: 'Hips', position: [0, 0.96, 0] },
  Chest: { parent: 'Spine', position: [0, 1.08, 0] },
  Neck: { parent: 'Chest', position: [0, 1.3, 0] },
  Head: { parent: 'Neck', position: [0, 1.37, 0] },
  Plume: { parent: 'Head', position: [0, 1.7, -0.04] },
  PlumeTip: { parent: 'Plume', position: [0, 1.72, -0.22] },
  FrontTabard: { parent: 'Hips', position: [0, 0.88, 0.15] },
  FrontHem: { parent: 'FrontTabard', position: [0, 0.7, 0.17] },
  BackTabard: { parent: 'Hips', position: [0, 0.88, -0.15] },
  BackHem: { parent: 'BackTabard', position: [0, 0.7, -0.17] },
  ...limbs('Left'),
  ...limbs('Right'),
};

/** Weights that pass from each joint to the next as `value` rises through their stops. */
export function blendAlong(value: number, stops: readonly (readonly [at: number, joint: string])[]): Skin {
  const next = clamp(stops.findLastIndex(([at]) => at <= value) + 1, 1, stops.length - 1);
  const [[from, lower], [to, upper]] = [stops[next - 1], stops[next]];
  const ratio = clamp((value - from) / (to - from));
  return lower === upper ? { [lower]: 1 } : { [lower]: 1 - ratio, [upper]: ratio };
}
