export type { DecodedImage, DecodeImage, RgbaPixels } from './assets/image-texture.ts';
export { requestDevice } from './device.ts';
export type { AssetOptions, DebugView, RendererOptions } from './options.ts';
export type { RenderStats } from './passes/stats.ts';
export { createRenderer, type Renderer } from './renderer.ts';
