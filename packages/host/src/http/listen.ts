import { once } from 'node:events';
import type { Server } from 'node:http';
import { createServer, type Socket } from 'node:net';
import { InputError } from '@muster/shared';

/** How long a client gets to read its goodbye and hang up. */
const FAREWELL_MS = 1000;

/** So that a port in use is told at once, and not after the bake. */
export async function checkPort(host: string, port: number): Promise<void> {
  const probe = createServer((socket) => socket.destroy());
  await whenListening(probe.listen(port, host), host, port);
  await once(probe.close(), 'close');
}

export async function whenListening(server: NodeJS.EventEmitter, host: string, port: number): Promise<void> {
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'EADDRINUSE') throw new InputError(`Port ${port} is already in use on ${host}.`);
    throw new InputError(`Cannot listen on ${host}, port ${port}: ${error.message}`);
  });
}

/** Returns what ends every connection. Node's own way leaves out WebSockets, and a stalled one would stay for 30 s. */
export function watchConnections(server: Server): () => Promise<void> {
  const sockets = new Set<Socket>();
  server.on('upgrade', ({ socket }) => {
    sockets.add(socket.once('close', () => sockets.delete(socket)));
  });
  const destroyAll = (): void => sockets.forEach((socket) => socket.destroy());
  return async () => {
    const timer = setTimeout(destroyAll, FAREWELL_MS);
    await Promise.all([...sockets].map((socket) => new Promise((resolve) => socket.once('close', resolve))));
    clearTimeout(timer);
    server.close();
    server.closeAllConnections();
    destroyAll();
  };
}
