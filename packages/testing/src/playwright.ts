import { createRequire } from 'node:module';
import type * as Playwright from 'playwright-core';

/** Loaded on demand, since that takes longer than most files of tests do. */
export function loadPlaywright(): typeof Playwright {
  return createRequire(import.meta.url)('playwright-core') as typeof Playwright;
}
