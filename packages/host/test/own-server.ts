// A user's Colyseus server with a crowd on it. Forked with the URL of a Redis, it sends the crowd's address.
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { createCrowd } from '@muster/crowd';
import { createLevel, Random } from '@muster/shared';
import { findFreePort, SILENT_LOG } from '@muster/testing';
import { defineServer } from 'colyseus';
import { addCrowdRoom } from '../src/index.ts';

const game = {
  assets: {},
  createCrowd: () => createCrowd({ level: createLevel({ size: 8 }), assets: [], random: new Random(1) }),
};

export async function startOwnServer({ redis, driver }) {
  const port = await findFreePort();
  const server = defineServer({
    ...(redis ? { presence: new RedisPresence(redis), driver: new RedisDriver(redis) } : { driver }),
    publicAddress: `127.0.0.1:${port}`,
    greet: false,
    gracefullyShutdown: false,
    rooms: {},
    express: (app) => void app.use(crowd.routes),
  });
  const crowd = await addCrowdRoom(server, game, { log: SILENT_LOG });
  await server.listen(port, '127.0.0.1');
  return { url: `http://127.0.0.1:${port}/muster`, crowd, close: () => server.gracefullyShutdown(false) };
}

if (import.meta.main) {
  process.once('disconnect', () => process.exit());
  process.send((await startOwnServer({ redis: process.argv[2] })).url);
}
