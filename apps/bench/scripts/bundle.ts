// Writes `bench render` as one file, for a machine with a GPU and no checkout.
import { basename, dirname, resolve } from 'node:path';
import { build } from 'vite';

const path = resolve(process.env.INIT_CWD ?? '.', process.argv[2] ?? resolve('dist/bench-render.mjs'));
const NO_BROWSER = '\0no-browser';

await build({
  root: resolve(import.meta.dirname, '..'),
  logLevel: 'warn',
  // These load their WebAssembly from beside them. Only Draco files and users' levels need them.
  ssr: { noExternal: true, external: ['draco3dgltf', '@recast-navigation/wasm'] },
  plugins: [
    {
      // All that is asked of Playwright is where it keeps a Chromium of its own.
      name: 'no-browser',
      enforce: 'pre',
      resolveId: (source) => (source === 'playwright-core' ? NO_BROWSER : null),
      load: (id) => (id === NO_BROWSER ? "export const chromium = { executablePath: () => '' };" : null),
    },
  ],
  build: {
    ssr: 'src/render/standalone.ts',
    target: 'node24',
    outDir: dirname(path),
    emptyOutDir: false,
    // As in the product's bundle, V8 folds a module's constants into the hot loops only if they stay `const`.
    rolldownOptions: { output: { entryFileNames: basename(path), codeSplitting: false, topLevelVar: false } },
  },
});
console.log(path);
