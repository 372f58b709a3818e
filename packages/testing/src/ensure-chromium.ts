// `npm test` runs this first, so that the browser and shader tests have what they need.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { findChromium } from './find-chromium.ts';
import { warnOrFail } from './guards.ts';
import { canUseApt, installWithApt, run, runScript } from './install.ts';

function installWithPlaywright(): void {
  console.log("Installing Playwright's download of Chromium.");
  const folder = dirname(createRequire(import.meta.url).resolve('playwright-core/package.json'));
  run(process.execPath, [join(folder, 'cli.js'), 'install', '--no-shell', 'chromium']);
}

/** In a process of its own, since Dawn looks for the Vulkan loader only once. */
function dawnHasAdapter(): boolean {
  const dawn = JSON.stringify(new URL('dawn.ts', import.meta.url).href);
  const probe = `await (await import(${dawn})).requestDawnAdapter(); process.exit(0);`;
  return spawnSync(process.execPath, ['--input-type=module', '--eval', probe]).status === 0;
}

function ensureChromium(): void {
  if (!findChromium()) {
    console.log('The browser and shader tests need Chromium, and there is none on PATH or in CHROME_PATH.');
    if (canUseApt) installWithApt('chromium', 'libvulkan1');
    if (!findChromium()) installWithPlaywright();
    const installed = findChromium();
    if (!installed) return warnOrFail('Chromium could not be installed. Install it, or set CHROME_PATH.');
    console.log(`Installed Chromium at ${installed}.`);
  }
  if (dawnHasAdapter()) return;
  console.log('The shader tests need a Vulkan loader, and Dawn finds no adapter.');
  if (canUseApt) installWithApt('libvulkan1');
  if (!dawnHasAdapter()) warnOrFail('Dawn has no adapter. Install the Vulkan loader (libvulkan1 on Debian).');
}

runScript(ensureChromium);
