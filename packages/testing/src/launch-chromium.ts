import { type Browser, chromium } from 'playwright-core';
import { findChromium } from './find-chromium.ts';

const QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

// With any of these missing, the device is lost at the first canvas frame.
const SOFTWARE_WEBGPU_FLAGS = [
  '--enable-unsafe-webgpu',
  '--enable-features=Vulkan',
  '--use-vulkan=swiftshader',
  '--use-angle=swiftshader',
];

export interface LaunchOptions {
  /** True gives pages a software WebGPU adapter. False gives them no adapter. */
  webgpu: boolean;
}

/** Headless. Give each tab its own context, or the earlier tabs drop to one frame a second. */
export async function launchChromium({ webgpu }: LaunchOptions): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('Chromium was not found. Run `npm test`, or set CHROME_PATH.');
  const args = [...QUIET_FLAGS, ...(webgpu ? SOFTWARE_WEBGPU_FLAGS : ['--disable-gpu'])];
  return chromium.launch({ executablePath, args });
}
