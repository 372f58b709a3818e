import { defineConfig } from 'vitest/config';

// Vite's runner turns every import into a getter, which makes a simulation several times as slow.
export default defineConfig({ test: { experimental: { viteModuleRunner: false } } });
