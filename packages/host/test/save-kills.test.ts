import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, watch } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Random } from '@muster/shared';
import { SILENT_LOG } from '@muster/testing';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { startHost } from '../src/index.ts';
import { decodeSave } from '../src/save/format.ts';
import { createGame } from './saved-game.ts';

/** Four of each of the three kinds of moment below. */
const KILLS = Number(process.env.MUSTER_KILLS ?? 12);

let folder, save, server;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'muster-kills-'));
  save = join(folder, 'world.save');
});
afterEach(async () => {
  await kill();
  rmSync(folder, { recursive: true });
});

/** `limit` is the most blocks that it may write to a file. */
async function startServer(limit = 'unlimited') {
  const script = join(import.meta.dirname, 'saving-server.ts');
  const child = spawn('sh', ['-c', `ulimit -f ${limit}; exec "$@"`, 'sh', process.execPath, script, save], {
    stdio: ['ignore', 'ignore', limit === 'unlimited' ? 'inherit' : 'ignore', 'ipc'],
    // Under a limit, Node could write only part of an entry of its cache.
    env: { ...process.env, ...(limit !== 'unlimited' && { NODE_COMPILE_CACHE: undefined }) },
  });
  const messages = on(child, 'message', { close: ['exit'] });
  server = {
    child,
    saved: 0,
    exited: once(child, 'close'),
    next: async () => (await messages.next()).value[0],
  };
  child.on('message', ({ saved }) => (server.saved = saved ?? server.saved));
  return (await server.next()).restored;
}

async function kill() {
  server.child.kill('SIGKILL');
  await server.exited;
}

async function killAsItChanges(name) {
  const watcher = watch(folder, (_change, changed) => changed === name && server.child.kill('SIGKILL'));
  await server.exited;
  watcher.close();
}

const savedTick = () => decodeSave(readFileSync(save)).room.crowd.tick.index;

it('restores at once after SIGKILL at any moment of a save', { timeout: KILLS * 20_000 }, async () => {
  const random = new Random(8);
  let [tick, torn] = [0, 0];
  for (let kills = 0; kills < KILLS; kills++) {
    expect(await startServer()).toBe(tick);
    await server.next();
    await sleep(random.between(0, 40));
    // Writing is a small part of a save, so most kills wait until one of its two files changes.
    if (kills % 3 < 2) await killAsItChanges(kills % 3 === 0 ? 'world.save.muster-draft' : 'world.save');
    await kill();
    torn += Number(existsSync(`${save}.muster-draft`));
    tick = savedTick();
    expect(tick).toBeGreaterThanOrEqual(server.saved);
  }
  if (process.env.MUSTER_KILLS) console.log(`${torn} of ${KILLS} kills landed inside a write`);
});

it('keeps the old file when the disk takes only part of a save, and its lock while it is stopped', async () => {
  const game = createGame({ population: 2000 });
  const log = SILENT_LOG;
  await (await startHost(game, { port: 0, save, log })).close();
  const before = readFileSync(save);

  await startServer(8);
  for (let saves = 0; saves < 2; saves++)
    expect((await server.next()).fault).toMatch(/^Cannot save to .*too large/);
  server.child.kill('SIGSTOP');
  await expect(startHost(game, { port: 0, save, log })).rejects.toThrow(
    `Cannot save to ${save}: another server is using it.`,
  );
  await kill();
  expect(readFileSync(save).equals(before)).toBe(true);

  await (await startHost(game, { port: 0, save, log })).close();
  expect(readdirSync(folder)).toEqual(['world.save']);
});
