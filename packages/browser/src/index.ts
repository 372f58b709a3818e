export { addPointerControls } from './camera/pointer-controls.ts';
export { type CameraMode, CameraRig, type Handling, type Vantage } from './camera/rig.ts';
export { createImageDecoder } from './decode-image.ts';
export { findGpu } from './find-gpu.ts';
export { fitCanvas } from './fit-canvas.ts';
export { type GpuCanvas, openGpuCanvas } from './gpu-canvas.ts';
export { mount, type MountOptions, type Progress } from './mount.ts';
export { isQuality, type Quality, settingsFor } from './quality.ts';
export type { GroundClick, Session, Stats } from './session.ts';
