import { requestDawnAdapter } from './dawn.ts';
import { findChromium } from './find-chromium.ts';
import { findRedis } from './redis.ts';

/** For `describe.skipIf(lacksChromium('the page'))`. Warns when it is true, and throws instead under `CI=true`. */
export function lacksChromium(suite: string): boolean {
  if (findChromium()) return false;
  warnOrFail(`Cannot test ${suite}: Chromium was not found on PATH or in CHROME_PATH.`);
  return true;
}

/** As `lacksChromium`, for suites that run WebGPU in Node: `describe.skipIf(await lacksDawn('shaders'))`. */
export async function lacksDawn(suite: string): Promise<boolean> {
  try {
    await requestDawnAdapter();
    return false;
  } catch (error) {
    warnOrFail(`Cannot test ${suite}: ${(error as Error).message}`);
    return true;
  }
}

/** As `lacksChromium`, for suites that call `startRedis`. */
export function lacksRedis(suite: string): boolean {
  if (findRedis()) return false;
  warnOrFail(`Cannot test ${suite}: redis-server was not found on PATH.`);
  return true;
}

export function warnOrFail(problem: string): void {
  if (process.env.CI === 'true') throw new Error(`${problem} Under CI=true that is a failure.`);
  const rule = '!'.repeat(80);
  // Vitest drops the console output of a file whose tests are all skipped.
  process.stderr.write(`\n${rule}\nSKIPPING TESTS. ${problem}\n${rule}\n\n`);
}
