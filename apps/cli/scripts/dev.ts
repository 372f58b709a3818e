// Serves the page through Vite, in front of a server that restarts whenever a file that it imports changes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer as createSocketServer } from 'node:net';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { createServer } from 'vite';

const LOOPBACK = '127.0.0.1';

async function findFreePort(): Promise<number> {
  const probe = createSocketServer().listen(0, LOOPBACK);
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

// `--host` and `--port` are the page's. The server behind it keeps one free port across its restarts.
const { values } = parseArgs({
  options: { host: { type: 'string', default: LOOPBACK }, port: { type: 'string', default: '2567' } },
  strict: false,
});
const serverPort = await findFreePort();
const target = `http://${LOOPBACK}:${serverPort}`;

const vite = await createServer({
  root: fileURLToPath(new URL('../../client', import.meta.url)),
  clearScreen: false,
  // Vite does not scan workers. Finding their libraries at the first drop, it would reload the viewer.
  optimizeDeps: { entries: ['*.html', '../../packages/viewer/src/**/*.worker.ts'] },
  server: {
    host: values.host,
    port: Number(values.port),
    proxy: {
      '^/(matchmake/|models/|levels/|admin/|monitor|healthz|metrics)': target,
      '^/[^?]+\\?.*sessionId=': { target, ws: true },
    },
  },
});
await vite.listen();
const pageUrl = [vite.resolvedUrls?.local, vite.resolvedUrls?.network].flat().find(Boolean) ?? target;

const main = fileURLToPath(new URL('../src/main.ts', import.meta.url));
const serve = ['serve', ...process.argv.slice(2), '--host', LOOPBACK, '--port', `${serverPort}`];
const server = spawn(process.execPath, ['--watch', '--watch-preserve-output', main, ...serve], {
  stdio: ['ignore', 'pipe', 'inherit'],
});
server.stdout.on('data', (text) => process.stdout.write(String(text).replace(target, pageUrl)));
process.once('exit', () => server.kill());
