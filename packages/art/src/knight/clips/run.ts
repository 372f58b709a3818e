import { strideFeet } from '../gait.ts';
import { type Clip, wave } from '../pose.ts';

const SPEED = 3.5;
const DURATION = 2 / 3;

const feetAt = strideFeet({
  stride: SPEED * DURATION,
  stance: 0.3,
  landing: 0.27,
  track: 0.12,
  carry: [0.9, 0.7],
  keys: [
    [0, [-0.2, 0]],
    [0.06, [0, 0]],
    [0.14, [0, 0]],
    [0.3, [0.95, 0]],
    [0.42, [1.45, 0.17]],
    [0.55, [1.35, 0.21]],
    [0.72, [0.6, 0.13]],
    [0.88, [-0.15, 0.085]],
    [1, [-0.2, 0]],
  ],
});

/** A charge, shield forward and sword up. The left heel lands at phase 0. */
export const run: Clip = {
  name: 'Run',
  duration: DURATION,
  loops: true,
  speed: SPEED,
  poseAt(phase) {
    const leftLeads = wave(phase, -0.1);
    const onLeft = wave(phase, 0.15);
    const rise = wave(phase * 2, 0.78);
    const swing = wave(phase, -0.08);
    const lateSwing = wave(phase, 0.02);
    return {
      shift: [onLeft * 0.016, -0.05 + rise * 0.036, 0.02],
      hips: [0.16, -leftLeads * 0.17, onLeft * 0.05],
      chest: [0.27 - wave(phase * 2, 0.9) * 0.035, swing * 0.22, -onLeft * 0.03],
      head: [0.07 - wave(phase * 2) * 0.02, swing * 0.03, 0],
      feet: feetAt(phase),
      arms: {
        Left: {
          wrist: [0.02 + swing * 0.035, -0.2 - swing * 0.03, 0.22 - swing * 0.08],
          elbow: [0.9, -0.4, -0.5],
          weapon: [-0.02, 1, -0.1],
        },
        Right: {
          wrist: [-0.12 + swing * 0.03, -0.24 + swing * 0.07, 0.12 + swing * 0.19],
          elbow: [-0.45, -0.4, -1],
          weapon: [-0.22, 0.85 + lateSwing * 0.15, 0.42 - lateSwing * 0.4],
        },
      },
    };
  },
};
