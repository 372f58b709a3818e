// npm runs this before it packs the project or installs it from git.
// pnpm runs it after every install too, where a build would be wasted and would call pnpm again.
import { rmSync } from 'node:fs';

// npm 10 runs it even under `--ignore-scripts`.
const { npm_config_user_agent: client, npm_config_ignore_scripts: ignoresScripts } = process.env;
if (!client?.startsWith('pnpm') && ignoresScripts !== 'true') {
  // A build restored from Turborepo's cache leaves the files of other builds in place.
  rmSync('apps/cli/dist', { recursive: true, force: true });
  await import('./build.js');
}
