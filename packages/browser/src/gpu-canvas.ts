import { requestDevice } from '@muster/renderer';
import { fitCanvas } from './fit-canvas.ts';

/**
 * More would only add delay. A software GPU that is never idle also starves other tabs: beside two that draw,
 * a third may never finish loading.
 */
const MAX_FRAMES_IN_FLIGHT = { hardware: 2, software: 1 };

export interface GpuCanvas {
  readonly device: GPUDevice;
  readonly format: GPUTextureFormat;
  /** The texture to draw this frame on, or null while the GPU is still busy with earlier frames. */
  beginFrame(): GPUTexture | null;
  /** Call it once the frame is submitted. */
  endFrame(): void;
}

/** Gives a canvas a device of its own. */
export async function openGpuCanvas(
  canvas: HTMLCanvasElement,
  adapter: GPUAdapter,
  maxPixelRatio: number,
): Promise<GpuCanvas> {
  const context = canvas.getContext('webgpu');
  if (!context) throw new Error('The canvas already has a context of another kind');
  const device = await requestDevice(adapter);
  const format = navigator.gpu.getPreferredCanvasFormat();
  context.configure({ device, format });
  const maxInFlight = MAX_FRAMES_IN_FLIGHT[adapter.info.isFallbackAdapter ? 'software' : 'hardware'];
  let framesInFlight = 0;
  const done = (): number => framesInFlight--;

  return {
    device,
    format,
    beginFrame() {
      if (framesInFlight === maxInFlight) return null;
      fitCanvas(canvas, maxPixelRatio);
      return context.getCurrentTexture();
    },
    endFrame() {
      framesInFlight++;
      device.queue.onSubmittedWorkDone().then(done, done);
    },
  };
}
