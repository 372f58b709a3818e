import { vec3n } from 'wgpu-matrix';
import { type Clip, type Pose, wave } from '../pose.ts';

/** At ease but ready, with the shield side leading. */
export const STANCE: Pose = {
  shift: [0, -0.028, 0],
  hips: [0, -0.14, 0],
  chest: [-0.02, -0.1, 0],
  head: [0, 0, 0],
  feet: {
    Left: { position: [0.18, 0, 0.07], pitch: 0, yaw: 0.15 },
    Right: { position: [-0.22, 0, -0.09], pitch: 0, yaw: -0.42 },
  },
  arms: {
    Left: { wrist: [0.01, -0.27, 0.23], elbow: [0.9, -0.3, -0.5], weapon: [-0.08, 1, 0] },
    Right: { wrist: [-0.12, -0.31, 0.18], elbow: [-0.4, 0, -1], weapon: [-0.26, 0.8, 0.55] },
  },
};

/** Two breaths, while the weight passes from foot to foot and the head looks along the line. */
export const idle: Clip = {
  name: 'Idle',
  duration: 4,
  loops: true,
  speed: 0,
  poseAt(phase) {
    // Each motion is zero as the clip starts, so that it starts in the stance.
    const swell = (cycles: number, lag: number): number =>
      wave(phase * cycles, 0.25 + lag) - wave(0, 0.25 + lag);
    const [sway, breath, lateBreath] = [swell(1, 0), swell(2, 0), swell(2, 0.08)];
    const glance = Math.tanh(sway * 2.5) * Math.abs(sway) ** 0.5;
    const { Left, Right } = STANCE.arms;
    return {
      shift: vec3n.add(STANCE.shift, [sway * 0.032, breath * 0.006, sway * 0.008]),
      hips: vec3n.add(STANCE.hips, [0, sway * 0.04, sway * 0.04]),
      chest: vec3n.add(STANCE.chest, [-breath * 0.025, glance * 0.06, -swell(1, 0.05) * 0.025]),
      head: vec3n.add(STANCE.head, [-lateBreath * 0.02, glance * 0.32, 0]),
      feet: STANCE.feet,
      arms: {
        Left: { ...Left, wrist: vec3n.addScaled(Left.wrist, [0.004, 0.01, 0], lateBreath) },
        Right: {
          ...Right,
          wrist: vec3n.addScaled(Right.wrist, [-0.006, 0.01, 0.004], lateBreath),
          weapon: vec3n.addScaled(Right.weapon, [0, 0.04, -0.03], swell(2, 0.16)),
        },
      },
    };
  },
};
