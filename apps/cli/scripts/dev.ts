// Serves the page through Vite, and restarts the server whenever a file that it imports changes.
import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { createServer } from 'vite';

const serveArguments = process.argv.slice(2);
const { values } = parseArgs({
  args: serveArguments,
  options: { port: { type: 'string', default: '2567' } },
  strict: false,
});
const target = `http://127.0.0.1:${values.port}`;

const main = fileURLToPath(new URL('../src/main.ts', import.meta.url));
const server = spawn(
  process.execPath,
  ['--watch', '--watch-preserve-output', main, 'serve', ...serveArguments],
  {
    stdio: 'inherit',
  },
);
process.once('exit', () => server.kill());

const vite = await createServer({
  root: fileURLToPath(new URL('../../client', import.meta.url)),
  clearScreen: false,
  server: {
    host: '127.0.0.1',
    proxy: {
      '^/(matchmake/|models/|healthz|metrics)': target,
      '^/[^?]+\\?.*sessionId=': { target, ws: true },
    },
  },
});
await vite.listen();
console.log(`The page that reloads on edit is at ${vite.resolvedUrls?.local[0]}`);
