import { cp, mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { explainFileError } from '@muster/assets';
import { PACKAGE_DIRECTORY } from '@muster/engine/directories';
import { InputError, printable } from '@muster/shared';
import { create as createTarball } from 'tar';
import manifest from '../../../package.json' with { type: 'json' };

const TEMPLATE = join(PACKAGE_DIRECTORY, 'apps/cli/template');
/** The name `muster` in npm's registry is someone else's, so a project gets a copy of this very package. */
const TARBALL = `muster-${manifest.version}.tgz`;

/** Writes a small game into a folder that is new, or has none of its files. */
export async function init(folder: string): Promise<void> {
  const generated = { 'package.json': describeProject(), '.gitignore': 'node_modules/\ndist/\n' };
  try {
    await mkdir(folder, { recursive: true });
    const present = await readdir(folder);
    const wanted = [...(await readdir(TEMPLATE)), ...Object.keys(generated), TARBALL];
    const taken = wanted.filter((name) => present.some((other) => other.toLowerCase() === name));
    if (taken.length > 0) {
      throw new InputError(
        `${folder} already has ${taken.join(', ')}. Nothing was written: choose another folder.`,
      );
    }
    await packSelf(join(folder, TARBALL));
    await cp(TEMPLATE, folder, { recursive: true });
    for (const [name, text] of Object.entries(generated)) await writeFile(join(folder, name), text);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${folder}: ${explainFileError(error)}`, { cause: error });
  }
  console.log(
    `Wrote a game in ${printable(folder)}. To play it, go there and run:\n\n  npm install\n  npm start`,
  );
}

function describeProject(): string {
  const project = {
    private: true,
    type: 'module',
    scripts: { start: 'vite build --logLevel error && node game.js' },
    dependencies: { muster: `file:${TARBALL}` },
    devDependencies: { vite: '^8' },
  };
  return `${JSON.stringify(project, null, 2)}\n`;
}

/** As `npm pack` would. That would also try to build it again, which an installed copy cannot. */
async function packSelf(file: string): Promise<void> {
  const paths = [
    'package.json',
    'README.md',
    'LICENSE',
    ...manifest.files.map((path) => path.replace(/\/\*.*/, '')),
  ];
  // A checkout has the manual's pictures too, which outweigh the package.
  const filter = (path: string): boolean => path !== 'docs/images';
  await createTarball(
    { file, cwd: PACKAGE_DIRECTORY, prefix: 'package', gzip: true, portable: true, filter },
    paths,
  );
}
