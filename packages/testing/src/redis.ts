import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import which from 'which';

export interface TestRedis {
  readonly url: string;
  readonly port: number;
  /** Its keys, the fields of all its hashes, and the channels that have a subscriber. */
  count(): Promise<{ keys: number; fields: number; channels: number }>;
  /** For `SIGSTOP` and `SIGCONT`. */
  signal(signal: NodeJS.Signals): void;
  /** Kills it, and all that it holds. */
  stop(): Promise<void>;
  /** Starts it again, empty, on the same port. */
  restart(): Promise<void>;
}

/** Debian's `redis-server` is a link to `redis-check-rdb`: one program, which acts by the name that it is run under. */
export function findRedis(): string | null {
  return which.sync('redis-server', { nothrow: true }) ?? which.sync('redis-check-rdb', { nothrow: true });
}

export async function findFreePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** On a free loopback port, writing no files. `settings` are more of its arguments, such as `--requirepass`. */
export async function startRedis(settings: readonly string[] = []): Promise<TestRedis> {
  const port = await findFreePort();
  const args = ['--port', `${port}`, '--bind', '127.0.0.1', '--save', '', ...settings];
  let child: ChildProcess;
  let exited: Promise<unknown>;
  const kill = (): void => void child.kill('SIGKILL');

  async function start(): Promise<void> {
    child = spawn(findRedis() ?? 'redis-server', args, { argv0: 'redis-server', cwd: tmpdir() });
    exited = once(child, 'close');
    process.once('exit', kill);
    let output = '';
    await new Promise<void>((resolve, reject) => {
      for (const stream of [child.stdout!, child.stderr!]) {
        stream.on('data', (text) => /ready to accept connections/i.test((output += text)) && resolve());
      }
      exited.then(() => reject(new Error(`Redis did not start:\n${output}`)), reject);
    });
  }

  async function stop(): Promise<void> {
    process.off('exit', kill);
    kill();
    await exited;
  }

  await start();
  return {
    url: `redis://127.0.0.1:${port}`,
    port,
    count: () => countContents(port),
    signal: (signal) => void child.kill(signal),
    stop,
    restart: () => stop().then(start),
  };
}

async function countContents(port: number): ReturnType<TestRedis['count']> {
  const { Redis } = await import('ioredis');
  const redis = new Redis(port, '127.0.0.1', { retryStrategy: null });
  try {
    const keys = await redis.keys('*');
    let fields = 0;
    for (const key of keys) if ((await redis.type(key)) === 'hash') fields += await redis.hlen(key);
    return { keys: keys.length, fields, channels: (await redis.pubsub('CHANNELS')).length };
  } finally {
    redis.disconnect();
  }
}
