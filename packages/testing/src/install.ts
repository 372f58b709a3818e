import { spawnSync } from 'node:child_process';
import which from 'which';

export const canUseApt = process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true }) !== null;

export function run(command: string, args: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, args, { stdio: ['ignore', 'inherit', 'inherit'], env }).status === 0;
}

export function installWithApt(...packages: string[]): void {
  console.log(`Installing ${packages.join(' and ')} with apt-get.`);
  // One unreachable source fails the update, yet the others may hold the packages.
  run('apt-get', ['update', '-qq']);
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages]);
}

/** Runs a script's one job, and reports its failure with no stack. */
export function runScript(job: () => void): void {
  try {
    job();
  } catch (error) {
    console.error((error as Error).message);
    process.exitCode = 1;
  }
}
