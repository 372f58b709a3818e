// `muster/renderer`: draws a world with WebGPU.
export { createRenderer, type Renderer, type RendererOptions, requestDevice } from '@muster/renderer';
