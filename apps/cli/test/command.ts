import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { afterAll, onTestFinished, vi } from 'vitest';

/** The bundle, since that is what users run. */
export const MUSTER = [process.execPath, fileURLToPath(new URL('../dist/muster.js', import.meta.url))];

const STILL_CLASSIC = ['--scene', 'classic', '--day-length', '0'];

/** Slower than `@muster/testing`'s, since a try here asks another process, and a room expels a client that floods it. */
export const eventually = (check) => vi.waitFor(check, { timeout: 120_000, interval: 100 });

/** Headers with the token that a server printed. */
export const asAdmin = ({ stdout }) => ({
  authorization: `Bearer ${/admin token.*: (\S+)/.exec(stdout)[1]}`,
});

const KEEP_PRIORITY = `--import=${new URL('keep-priority.mjs', import.meta.url).href}`;

/** The environment of a command that may be a load test. */
export const commandEnvironment = () => ({ ...process.env, NODE_OPTIONS: KEEP_PRIORITY });

export function runMuster(args, [program, ...first] = MUSTER) {
  return new Promise((resolve) => {
    execFile(program, [...first, ...args], { env: commandEnvironment() }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

/** Serves on a free port of this machine until the test ends. Unless `args` say otherwise, it is `classic`, under a sun that stands still. */
export function serve(args = [], command = MUSTER) {
  return serveAsTyped([...STILL_CLASSIC, ...args], command);
}

/** As `serve`, for several tests of a file. It starts when the returned function is first called. */
export function shareServer(args = []) {
  let server, stop;
  afterAll(() => stop?.());
  return () => (server ??= serveAsTyped([...STILL_CLASSIC, ...args], MUSTER, (given) => (stop = given)));
}

export async function serveAsTyped(args, [program, ...first] = MUSTER, atEnd = onTestFinished) {
  const child = spawn(program, [...first, 'serve', '--port', '0', '--log-level', 'warn', ...args]);
  const exited = once(child, 'exit');
  const server = { url: '', stdout: '', stderr: '', child, exited };
  atEnd(async () => {
    child.kill('SIGKILL');
    await exited;
  });
  child.stdout.on('data', (text) => (server.stdout += text));
  child.stderr.on('data', (text) => (server.stderr += text));
  const greeted = new Promise((resolve) => {
    child.stdout.on('data', (text) => (server.url ||= /http:\S+/.exec(text)?.[0]) && resolve());
  });
  await Promise.race([greeted, exited]);
  if (!server.url) throw new Error(`The server did not start: ${server.stderr}`);
  return server;
}
