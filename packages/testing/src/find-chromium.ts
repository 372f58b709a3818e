import { existsSync } from 'node:fs';
import which from 'which';
import { loadPlaywright } from './playwright.ts';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

/** The path of Chromium: `CHROME_PATH`, else the first on `PATH`, else Playwright's download. */
export function findChromium(): string | null {
  const chosen = process.env.CHROME_PATH;
  if (chosen) {
    const path = which.sync(chosen, { nothrow: true });
    if (!path) throw new Error(`CHROME_PATH is ${chosen}, which is not a program`);
    return path;
  }
  for (const command of COMMANDS) {
    const path = which.sync(command, { nothrow: true });
    if (path) return path;
  }
  const downloaded = loadPlaywright().chromium.executablePath();
  return existsSync(downloaded) ? downloaded : null;
}
