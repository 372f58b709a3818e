export type { CameraMode, CameraRig, Vantage } from './camera/rig.ts';
export { mount, type MountOptions, type Progress } from './mount.ts';
export { isQuality, type Quality } from './quality.ts';
export type { Session, Stats } from './session.ts';
