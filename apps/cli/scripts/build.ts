// Bundles the command and the page into `dist`, which is all that the published package holds.
import { resolve } from 'node:path';
import { build } from 'vite';
import manifest from '../../../package.json' with { type: 'json' };

const license = { fileName: 'THIRD-PARTY-LICENSES.md' };

await build({
  ssr: { noExternal: true, external: Object.keys(manifest.dependencies) },
  plugins: [
    {
      // `colyseus` is this workspace's name for the core, and the transport must share one copy of it.
      name: 'colyseus-alias',
      enforce: 'pre',
      resolveId: (source) => (source === 'colyseus' ? { id: '@colyseus/core', external: true } : null),
    },
  ],
  build: {
    ssr: 'src/main.ts',
    target: 'node20.19',
    license,
    rolldownOptions: { output: { entryFileNames: 'muster.js', chunkFileNames: '[name]-[hash].js' } },
  },
});

await build({ root: '../client', build: { outDir: resolve('dist/page'), emptyOutDir: true, license } });
