export { addPointerControls } from './camera/pointer-controls.ts';
export { type CameraMode, CameraRig, type Handling, type Vantage } from './camera/rig.ts';
export { CanvasSize } from './canvas-size.ts';
export { Graphics, type GraphicsOptions, type GraphicsStatus } from './graphics/graphics.ts';
export { isQualityChoice, type Quality, type QualityChoice } from './graphics/quality.ts';
export { mount, type MountOptions, type Progress } from './mount.ts';
export type { GroundClick, Session, Stats } from './session.ts';
export { spawnLevel } from './spawn-level.ts';
