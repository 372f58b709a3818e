import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // These tests run servers and a software GPU, which would starve each other.
    fileParallelism: false,
    testTimeout: 300_000,
    hookTimeout: 120_000,
    env: { MUSTER_CACHE_DIR: join(import.meta.dirname, 'node_modules/.cache/muster') },
  },
});
