import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

const cache = join(import.meta.dirname, 'node_modules/.cache');
const testsOf = (folder: string): string => `${folder}/test/**/*.test.ts`;

const HOST = testsOf('packages/host');
const RENDERER = testsOf('packages/renderer');
/** It keeps one worker busy while another fills the cache of bakes, which both would otherwise do at once. */
const AHEAD = ['packages/crowd/test/pedestrians.test.ts'];
/** They share Playwright and a browser, which take seconds to start. */
const PAGES = 'apps/cli/test/{mount,page,page-*,viewer}.test.ts';
/** Simulations, servers and commands. They share the loaded engine and what V8 has compiled of it. */
const GAMES = [
  testsOf('apps/server'),
  testsOf('packages/{engine,net-client,net-server}'),
  'apps/bench/test/{bake,match,net,sim}.test.ts',
  'apps/cli/test/{absence,dishonest,latency,overload,parkour,players,prediction,props,reconnection}.test.ts',
  'apps/cli/test/{cluster,loadtest,loadtest-figures,models,poses,saves,serve,tools}.test.ts',
  // Among the units they would start late, and end the run alone.
  'packages/assets/test/{samples,subdivide-file}.test.ts',
];
/** These leave nothing behind in a process, so that one process can run many of their files. */
const UNITS = testsOf('packages/{art,assets,character,crowd,input,physics,shared,viewer}');
/** These watch physics load, so it must not have loaded before them. */
const SINGLES = ['packages/net-server/test/room.test.ts', 'packages/physics/test/loading.test.ts'];

const SHARED = { isolate: false, restoreMocks: true };

export default defineConfig({
  test: {
    // Vite's runner turns every import into a getter, which makes a simulation several times as slow.
    experimental: { viteModuleRunner: false, nodeLoader: false },
    // Servers and tabs run in real time, so one worker more makes them all last longer and cost more.
    maxWorkers: availableParallelism(),
    // These only end a test that hangs. How long one takes depends on what runs beside it.
    testTimeout: 300_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 120_000 } },
    setupFiles: [join(import.meta.dirname, 'vitest.setup.ts')],
    env: { MUSTER_CACHE_DIR: join(cache, 'muster'), NODE_COMPILE_CACHE: join(cache, 'node') },
    // They start in the order of their names, which puts the long files first.
    projects: [
      { test: { name: 'ahead', include: AHEAD } },
      { test: { name: 'apps', include: [testsOf('apps/*')], exclude: [...GAMES, PAGES] } },
      { test: { name: 'browser', include: [PAGES], isolate: false } },
      { test: { name: 'games', include: GAMES, exclude: SINGLES, ...SHARED } },
      // Without Node's own WebSocket the client takes the `ws` package, whose socket a test can pause.
      { test: { name: 'host', include: [HOST], execArgv: ['--no-experimental-websocket'], ...SHARED } },
      {
        test: {
          name: 'packages',
          include: [testsOf('packages/*')],
          exclude: [...GAMES, HOST, RENDERER, UNITS],
        },
      },
      { test: { name: 'renderer', include: [RENDERER], isolate: false } },
      { test: { name: 'singles', include: SINGLES } },
      {
        test: { name: 'units', include: [UNITS], exclude: [...AHEAD, ...GAMES, ...SINGLES], isolate: false },
      },
    ],
  },
});
