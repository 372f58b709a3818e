import { strideFeet } from '../gait.ts';
import { type Clip, wave } from '../pose.ts';

const SPEED = 1.3;
const DURATION = 0.9;

const feetAt = strideFeet({
  stride: SPEED * DURATION,
  stance: 0.6,
  landing: 0.32,
  track: 0.125,
  carry: [1, 1],
  keys: [
    [0, [-0.36, 0]],
    [0.12, [0, 0]],
    [0.3, [0, 0]],
    [0.5, [0.3, 0]],
    [0.6, [0.8, 0]],
    [0.68, [0.85, 0.022]],
    [0.8, [0.25, 0.025]],
    [0.92, [-0.28, 0.015]],
    [1, [-0.36, 0]],
  ],
});

/** A swaggering march. The left heel lands at phase 0. */
export const walk: Clip = {
  name: 'Walk',
  duration: DURATION,
  loops: true,
  speed: SPEED,
  poseAt(phase) {
    const leftLeads = wave(phase);
    const onLeft = wave(phase, 0.27);
    const rise = wave(phase * 2, 0.58);
    const swing = wave(phase, 0.04);
    const lateSwing = wave(phase, 0.12);
    return {
      shift: [onLeft * 0.024, -0.025 + rise * 0.016, 0],
      hips: [0.02, -leftLeads * 0.13, wave(phase, 0.2) * 0.045],
      chest: [0.035 - wave(phase * 2, 0.7) * 0.018, swing * 0.13, -onLeft * 0.03],
      head: [0.01 - wave(phase * 2, 0.8) * 0.012, swing * 0.02, 0],
      feet: feetAt(phase),
      arms: {
        Left: {
          wrist: [0.045, -0.29 - swing * 0.025, 0.17 - swing * 0.06],
          elbow: [0.8, -0.2, -0.7],
          weapon: [-0.06, 1, 0.05],
        },
        Right: {
          wrist: [-0.1 + swing * 0.015, -0.365 + swing * 0.05, 0.07 + swing * 0.18],
          elbow: [-0.35, 0, -1],
          weapon: [-0.16, 0.5 + swing * 0.2 + lateSwing * 0.14, 0.82 - lateSwing * 0.14],
        },
      },
    };
  },
};
