// `npm test` runs this first, so that the tests of several processes have what they need.
import { warnOrFail } from './guards.ts';
import { canUseApt, installWithApt, runScript } from './install.ts';
import { findRedis } from './redis.ts';

runScript(() => {
  if (findRedis()) return;
  console.log('The tests of several processes need redis-server, and there is none on PATH.');
  // It holds the server's program. The package `redis-server` adds only a link, and a service that it starts.
  if (canUseApt) installWithApt('redis-tools');
  const installed = findRedis();
  if (installed) console.log(`Installed Redis at ${installed}.`);
  else warnOrFail('Redis could not be installed. Put redis-server on PATH.');
});
