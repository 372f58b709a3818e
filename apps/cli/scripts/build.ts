// Bundles the command and the page into `dist`, which is all that the published package holds.
import { chmod, cp, rm } from 'node:fs/promises';
import { build } from 'rolldown';
import manifest from '../../../package.json' with { type: 'json' };

await rm('dist', { recursive: true, force: true });
await build({
  input: { muster: 'src/main.ts' },
  platform: 'node',
  transform: { target: 'node20.19' },
  external: Object.keys(manifest.dependencies).map((name) => new RegExp(`^${name}($|/)`)),
  plugins: [
    {
      // `colyseus` is this workspace's name for the core, and the transport must share one copy of it.
      name: 'colyseus-alias',
      resolveId: (source) => (source === 'colyseus' ? { id: '@colyseus/core', external: true } : null),
    },
  ],
  output: { dir: 'dist', format: 'esm' },
});
await chmod('dist/muster.js', 0o755);
await cp('../client/dist', 'dist/page', { recursive: true });
