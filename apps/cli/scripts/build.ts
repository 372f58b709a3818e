// Bundles the command, the entries, their types and the page into `dist`, which is all that the published package holds.
import { appendFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { build } from 'vite';
import { entriesFor, EXTERNAL } from './manifest.ts';

const license = { fileName: 'THIRD-PARTY-LICENSES.md' };
// V8 folds a module's constants into the hot loops only if they stay `const`.
const output = { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js', topLevelVar: false };

// Each side is one build, so that its entries share one copy of every module.
await build({
  logLevel: 'warn',
  ssr: { noExternal: true, external: EXTERNAL },
  plugins: [
    {
      // `colyseus` is this workspace's name for the core, and the transport must share one copy of it.
      name: 'colyseus-alias',
      enforce: 'pre',
      resolveId: (source) => (source === 'colyseus' ? { id: '@colyseus/core', external: true } : null),
    },
    {
      // An entry is kept whole. The demo gets a copy of the list, or every command would load the server.
      name: 'entries-for-the-demo',
      enforce: 'pre',
      async resolveId(source, importer) {
        const entry = /^muster(\/|$)/.test(source) && (await this.resolve(source, importer));
        return entry ? { id: `${entry.id}?demo`, moduleSideEffects: false } : null;
      },
    },
  ],
  build: {
    ssr: true,
    target: 'node20.19',
    license,
    rolldownOptions: { input: { muster: 'src/main.ts', ...entriesFor('node') }, output },
  },
});

/** A user's bundler drops whole files, so each of ours keeps its own. A library stays in one, with its side effects. */
function nameChunk(id: string): string | null {
  const [, library] = /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id) ?? [];
  const [, owner, file] = /.*\/packages\/([^/]+)\/src\/(.+)\.ts$/.exec(id) ?? [];
  if (library) return `libraries/${library}`;
  return file && owner !== 'engine' ? `${owner}/${file}` : null;
}

await build({
  logLevel: 'warn',
  build: {
    lib: { entry: entriesFor('default'), formats: ['es'] },
    outDir: 'dist/web',
    minify: false,
    license,
    rolldownOptions: {
      preserveEntrySignatures: 'allow-extension',
      output: {
        ...output,
        chunkFileNames: '[name].js',
        codeSplitting: {
          groups: [{ name: nameChunk, debugName: 'modules' }],
          includeDependenciesRecursively: false,
        },
      },
    },
  },
});

await import('./build-types.ts');

const outDir = resolve('dist/page');
await build({ root: '../client', build: { outDir, emptyOutDir: true, license } });

// Built apart, so that the crowd's page stays one script with nothing of the viewer in it.
const viewerLicense = { fileName: 'THIRD-PARTY-LICENSES-viewer.md' };
await build({
  root: '../client',
  // Only a module can load the Draco decoder on demand. Node's modules are named on paths that no browser takes.
  worker: { format: 'es', rolldownOptions: { external: [/^node:/] } },
  build: {
    outDir,
    emptyOutDir: false,
    license: viewerLicense,
    rolldownOptions: { input: resolve('../client/viewer.html') },
  },
});

// Vite does not list what it bundles into a worker.
await appendFile(
  resolve(outDir, viewerLicense.fileName),
  `
## draco3dgltf (Apache-2.0)

Copyright The Draco Authors. Licensed under https://www.apache.org/licenses/LICENSE-2.0.

The other libraries in the viewer's worker are listed in ../${license.fileName}.
`,
);
