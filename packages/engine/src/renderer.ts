// `muster/renderer`: draws a world with WebGPU.
export {
  createRenderer,
  type DebugView,
  QUALITIES,
  type Renderer,
  type RendererOptions,
  type RenderQuality,
  type RenderStats,
  requestDevice,
} from '@muster/renderer';
export { setTimeOfDay, spawnSun } from '@muster/shared';
