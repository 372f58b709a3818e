import { InputError } from '@muster/shared';
import { loadDawn } from '@muster/testing';
import type { Size } from './options.ts';

/** What a canvas prefers on most desktops. */
export const FORMAT = 'bgra8unorm';

export interface AdapterFacts {
  readonly adapter: string;
  readonly isSoftware: boolean;
}

export interface Gpu {
  readonly device: GPUDevice;
  readonly target: GPUTexture;
  /** Waits for all submitted work, and throws if WebGPU refused any, since such a frame would be fast. */
  finish(): Promise<void>;
}

// Dawn crashes if this is collected while a device lives.
let dawn: GPU | undefined;

function requestAdapter(): Promise<GPUAdapter | null> {
  dawn ??= loadDawn(['disable-dawn-features=timestamp_quantization']);
  return dawn.requestAdapter({ powerPreference: 'high-performance' });
}

export async function describeAdapter(): Promise<AdapterFacts | null> {
  const adapter = await requestAdapter();
  if (!adapter) return null;
  const { device, description, isFallbackAdapter } = adapter.info;
  const name = `${device} (${description})`;
  if (!adapter.features.has('timestamp-query')) throw new InputError(`${name} has no timestamp queries.`);
  return { adapter: name, isSoftware: isFallbackAdapter };
}

/** Lends a device with WebGPU's default limits, and no feature but timestamps. */
export async function withGpu<Result>(size: Size, work: (gpu: Gpu) => Promise<Result>): Promise<Result> {
  const adapter = await requestAdapter();
  if (!adapter) throw new InputError('Dawn no longer finds the adapter.');
  const requiredFeatures: GPUFeatureName[] = ['timestamp-query', 'core-features-and-limits'];
  const device = await adapter.requestDevice({ label: 'bench', requiredFeatures });
  let problem: string | undefined;
  device.addEventListener('uncapturederror', ({ error }) => (problem ??= error.message));
  void device.lost.then(({ message }) => (problem ??= `The device was lost. ${message}`));
  const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC;
  const target = device.createTexture({ label: 'target', size, format: FORMAT, usage });

  async function finish(): Promise<void> {
    await device.queue.onSubmittedWorkDone();
    if (problem !== undefined) throw new Error(problem);
  }

  try {
    return await work({ device, target, finish });
  } finally {
    device.destroy();
  }
}
