// The package as a user gets it. The suites that `package.test.ts` imports share this one install.
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll } from 'vitest';

export const ROOT = fileURLToPath(new URL('../../../..', import.meta.url));

/** What the suites' projects depend on, besides Muster. */
const OTHER_PACKAGES = ['node@20', '@types/node@20', 'vite@8', 'three@0.188'];

/** As from a user's shell, with none of the settings that npm and pnpm hand to their scripts. */
export const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !name.startsWith('npm_') && name !== 'NODE_PATH'),
);

/** Outside the checkout, so that nothing resolves to the workspace. A project in a folder below finds `muster`. */
export const folder = realpathSync(mkdtempSync(join(tmpdir(), 'muster-')));
export const NODE_20 = join(folder, 'node_modules/.bin/node');
export const INSTALLED_MUSTER = [NODE_20, join(folder, 'node_modules/.bin/muster')];
export const tarball = { path: '', files: [] };

export async function run(cwd, program, ...args) {
  try {
    return (await promisify(execFile)(program, args, { cwd, env })).stdout;
  } catch (error) {
    throw new Error(`${error.message}${error.stdout}`);
  }
}

/** Writes files, given as text or JSON, into a new folder that can import the package. */
export function writeProject(name, files) {
  for (const [file, content] of Object.entries(files)) {
    const path = join(folder, name, file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content));
  }
  return join(folder, name);
}

beforeAll(async () => {
  // The build is there already, and other tests may be running it.
  const [{ filename, files }] = JSON.parse(
    await run(ROOT, 'npm', 'pack', '--json', '--ignore-scripts', '--pack-destination', folder),
  );
  Object.assign(tarball, { path: join(folder, filename), files: files.map(({ path }) => path) });
  writeProject('.', { 'package.json': { type: 'module' } });
  await run(
    folder,
    'npm',
    'install',
    '--no-audit',
    '--no-fund',
    '--prefer-offline',
    filename,
    ...OTHER_PACKAGES,
  );
}, 300_000);

afterAll(() => rmSync(folder, { recursive: true, force: true }));
