import { existsSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { findChromium } from './find-chromium.ts';

// The package's own types would declare WebGPU a second time, beside TypeScript's.
interface Dawn {
  create: (options: string[]) => GPU;
  globals: object;
}

// Dawn crashes if this is collected while a device lives.
let gpu: GPU | undefined;

/**
 * An adapter from Dawn in Node. On Linux it is Chromium's SwiftShader, unless `VK_ICD_FILENAMES` names another
 * driver. Also defines WebGPU's globals, such as `GPUBufferUsage`.
 */
export async function requestDawnAdapter(): Promise<GPUAdapter> {
  gpu ??= startDawn();
  const adapter = await gpu.requestAdapter();
  if (!adapter) throw new Error('Dawn found no adapter. On Linux it needs Chromium and libvulkan1.');
  return adapter;
}

export interface DawnDevice {
  readonly device: GPUDevice;
  /** The message of every uncaptured WebGPU error so far. */
  readonly errors: string[];
}

/** A device with WebGPU's default limits, unless `request` asks for others. Destroy it, or Node may not exit. */
export async function createDawnDevice(
  request = (adapter: GPUAdapter): Promise<GPUDevice> => adapter.requestDevice({ label: 'Dawn' }),
): Promise<DawnDevice> {
  const device = await request(await requestDawnAdapter());
  const errors: string[] = [];
  device.addEventListener('uncapturederror', (event) => errors.push(event.error.message));
  return { device, errors };
}

function startDawn(): GPU {
  const driver = findSwiftShader();
  if (driver) process.env.VK_ICD_FILENAMES ??= driver;
  slowDawnsPolling();
  return loadDawn();
}

/**
 * While anything is pending, Dawn polls from an endless chain of `setImmediate`, and so takes a core from the software
 * GPU that it waits for. Its callback is the only native function without a name.
 */
function slowDawnsPolling(): void {
  globalThis.setImmediate = new Proxy(setImmediate, {
    apply(original, _this, call: Parameters<typeof setImmediate>) {
      const [callback] = call;
      const isDawns = callback.name === '' && callback.toString().includes('[native code]');
      return isDawns ? setTimeout(callback, 1) : original(...call);
    },
  });
}

/** Dawn on the machine's own drivers, from the file that `DAWN_NODE` names or else the `webgpu` package. Keep the result. */
export function loadDawn(options: string[] = []): GPU {
  // Without it, Vulkan's search for a Wayland display prints errors.
  process.env.XDG_RUNTIME_DIR ??= tmpdir();
  const { create, globals } = createRequire(import.meta.url)(process.env.DAWN_NODE ?? 'webgpu') as Dawn;
  Object.assign(globalThis, globals);
  return create(options);
}

/** The path of the Vulkan driver that comes with Chromium, for `VK_ICD_FILENAMES`. */
export function findSwiftShader(): string | undefined {
  const command = findChromium();
  if (!command) return undefined;
  const path = realpathSync(command);
  // Distributions put a launcher script in bin/, and the browser itself in lib/.
  const folders = ['.', `../lib/${basename(path)}`, '../lib/chromium', '../lib64/chromium-browser'];
  return folders.map((folder) => join(dirname(path), folder, 'vk_swiftshader_icd.json')).find(existsSync);
}
