// Bundles the entries' declarations into `dist/types`, without the members that are tagged `@internal`.
import { rm } from 'node:fs/promises';
import { resolve } from 'node:path';
import { build } from 'rolldown';
import { dts } from 'rolldown-plugin-dts';
import { entriesFor } from './manifest.ts';

const dir = resolve(import.meta.dirname, '../dist/types');
const tsconfig = resolve(import.meta.dirname, 'tsconfig.types.json');

await rm(dir, { recursive: true, force: true });
await build({
  input: entriesFor('types'),
  external: /^(?!@muster\/)[@a-z][^:]*$|^node:/,
  logLevel: 'warn',
  checks: { bundlerTimings: false },
  plugins: [dts({ dtsOnly: true, generator: 'tsgo', tsconfig })],
  output: { dir, paths: { colyseus: '@colyseus/core' } },
});
