import type { Browser } from 'playwright-core';
import { findChromium } from './find-chromium.ts';
import { loadPlaywright } from './playwright.ts';

const QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

const DISABLED_FEATURES = [
  // Pages of the browser's own, which cost a second of CPU in each context.
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxPopup',
  // Each test opens a new context, so a process that is started ahead for the last one is never used.
  'SpareRendererForSitePerProcess',
  // Chromium reads only the last such list, so these of Playwright's are repeated.
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'ThirdPartyStoragePartitioning',
];

// With any of these missing, the device is lost at the first canvas frame.
const SOFTWARE_WEBGPU_FLAGS = [
  '--enable-unsafe-webgpu',
  '--enable-features=Vulkan',
  '--use-vulkan=swiftshader',
  '--use-angle=swiftshader',
];

// The software GPU would otherwise compile shaders to paint the page's text and its 2D canvases.
const CPU_PAINTING_FLAGS = ['--disable-gpu-rasterization', '--disable-accelerated-2d-canvas'];

export interface LaunchOptions {
  /** True gives pages a software WebGPU adapter. False gives them no adapter. */
  webgpu: boolean;
}

/** Headless. Give each tab its own context, or the earlier tabs drop to one frame a second. */
export async function launchChromium({ webgpu }: LaunchOptions): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('Chromium was not found. Run `npm test`, or set CHROME_PATH.');
  const args = [
    ...QUIET_FLAGS,
    `--disable-features=${DISABLED_FEATURES.join()}`,
    ...(webgpu ? [...SOFTWARE_WEBGPU_FLAGS, ...CPU_PAINTING_FLAGS] : ['--disable-gpu']),
  ];
  return loadPlaywright().chromium.launch({ executablePath, args });
}
