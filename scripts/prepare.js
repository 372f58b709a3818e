// npm runs this before it packs the project or installs it from git, on whatever Node the user has.
// pnpm runs it after every install too, where a build would be wasted and would call pnpm again.
import { execSync } from 'node:child_process';

if (!process.env.npm_config_user_agent?.startsWith('pnpm')) {
  execSync('npm run build', { stdio: ['ignore', process.stderr, process.stderr] });
}
