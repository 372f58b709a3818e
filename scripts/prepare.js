// npm runs this before it packs the project or installs it from git.
// pnpm runs it after every install too, where a build would be wasted and would call pnpm again.
import { rmSync } from 'node:fs';

if (!process.env.npm_config_user_agent?.startsWith('pnpm')) {
  // A build restored from Turborepo's cache leaves the files of other builds in place.
  rmSync('apps/cli/dist', { recursive: true, force: true });
  await import('./build.js');
}
