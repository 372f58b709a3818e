// Installs and builds, on whatever Node the user has. Standard output is left to the command that follows.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

// A first run takes long enough to want progress. Later ones speak only if they fail.
const output = existsSync('apps/cli/dist') ? 'pipe' : process.stderr;
const { status, stdout, stderr } = spawnSync('npx -y pnpm@12.30.1 run bundle', {
  shell: true,
  stdio: ['ignore', output, output],
  env: { TURBO_TELEMETRY_DISABLED: '1', ...process.env },
  encoding: 'utf8',
});
if (status !== 0) {
  console.error(`${stdout ?? ''}${stderr ?? ''}Muster could not be installed and built.`);
  process.exitCode = 1;
}
