export type { DecodedImage, DecodeImage, RgbaPixels } from './assets/image-texture.ts';
export { isSoftware, requestDevice } from './device.ts';
export { CASCADE_COLORS, type DebugView, LOD_COLORS } from './debug-view.ts';
export type { AssetOptions, RendererOptions, TerrainOptions } from './options.ts';
export type { PassTimes } from './passes/pass-timer.ts';
export type { PickHit } from './passes/picker.ts';
export { QUALITIES, type RenderQuality, type ShadowQuality } from './quality.ts';
export type { RenderStats } from './passes/stats.ts';
export { createRenderer, type Renderer } from './renderer.ts';
