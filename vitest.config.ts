import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

const cache = join(import.meta.dirname, 'node_modules/.cache');
const testsOf = (folder: string): string => `${folder}/test/**/*.test.ts`;

const HOST = testsOf('packages/host');
const RENDERER = testsOf('packages/renderer');
/** Simulations, and servers on a fake clock. They share the loaded engine and what V8 has compiled of it. */
const GAMES = [
  testsOf('apps/server'),
  'apps/cli/test/{absence,dishonest,latency,overload,parkour,players,prediction,props,reconnection}.test.ts',
];
/** These leave nothing behind in a process, so that one process can run many of their files. */
const UNITS = testsOf('packages/{art,assets,character,crowd,input,physics,shared,viewer}');
/** Those among them that need a fresh process, or are too long to come last. */
const SINGLES = [
  'packages/assets/test/samples.test.ts',
  'packages/crowd/test/pedestrians.test.ts',
  'packages/physics/test/loading.test.ts',
];

export default defineConfig({
  test: {
    // Vite's runner turns every import into a getter, which makes a simulation several times as slow.
    experimental: { viteModuleRunner: false, nodeLoader: false },
    // The spare one keeps the cores full while a test waits.
    maxWorkers: availableParallelism() + 1,
    // These only end a test that hangs. How long one takes depends on what runs beside it.
    testTimeout: 300_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 120_000 } },
    env: { MUSTER_CACHE_DIR: join(cache, 'muster'), NODE_COMPILE_CACHE: join(cache, 'node') },
    // They start in the order of their names, which puts the long files first.
    projects: [
      { test: { name: 'apps', include: [testsOf('apps/*')], exclude: GAMES } },
      { test: { name: 'games', include: GAMES, isolate: false, restoreMocks: true } },
      // Without Node's own WebSocket the client takes the `ws` package, whose socket a test can pause.
      { test: { name: 'host', include: [HOST], execArgv: ['--no-experimental-websocket'] } },
      { test: { name: 'packages', include: [testsOf('packages/*')], exclude: [HOST, RENDERER, UNITS] } },
      { test: { name: 'renderer', include: [RENDERER], isolate: false } },
      { test: { name: 'singles', include: SINGLES } },
      { test: { name: 'units', include: [UNITS], exclude: SINGLES, isolate: false } },
    ],
  },
});
