import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { InputError } from '@muster/shared';

export interface OwnServer {
  readonly url: string;
  readonly stop: () => Promise<void>;
}

/** Runs `muster serve` on loopback in a process of its own, so that the bots do not slow its event loop. */
export async function startOwnServer(serveArguments: readonly string[]): Promise<OwnServer> {
  const child = fork(process.argv[1], ['serve', '--port', '0', ...serveArguments], {
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    // Out of reach of Ctrl+C, so that the bots leave first. It stops when its channel to this process closes.
    detached: true,
    windowsHide: true,
  });
  const exited = once(child, 'exit');

  for await (const line of createInterface(child.stdout!)) {
    const url = /http:\/\/\S+/.exec(line)?.[0];
    if (!url) continue;
    child.stdout!.resume();
    return {
      url,
      async stop() {
        child.kill();
        await exited;
      },
    };
  }
  throw new InputError('The server for the load test did not start.');
}
