import { defineConfig } from 'vitest/config';

// Without Node's own WebSocket the client takes the `ws` package, whose socket a test can pause.
export default defineConfig({ test: { execArgv: ['--no-experimental-websocket'] } });
