import { defineConfig } from 'vitest/config';

// These tests run servers and a software GPU, which would starve each other.
export default defineConfig({ test: { fileParallelism: false, testTimeout: 300_000, hookTimeout: 120_000 } });
