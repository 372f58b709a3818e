import { createCrowd } from '@muster/crowd';
import { connect } from '@muster/net-client';
import { createLevel, PROTOCOL_VERSION, Random, ROOM_NAME } from '@muster/shared';
import { SILENT_LOG } from '@muster/testing';
import { eventually } from '@muster/testing/vitest';
import { expect, it, onTestFinished } from 'vitest';
import { startHost } from '../src/index.ts';

/** With 20 seats, of which 5 may be pending for one source. */
async function start(onAuth) {
  const build = () => createCrowd({ level: createLevel({ size: 8 }), assets: [], random: new Random(1) });
  const options = { port: 0, log: SILENT_LOG, maxClients: 20, maxRooms: 1 };
  const host = await startHost({ assets: {}, createCrowd: build, onAuth }, options);
  const hangUp = new AbortController();
  onTestFinished(() => (hangUp.abort(), host.close()));
  const statuses = [];
  const reserve = (headers) =>
    fetch(`${host.url}/matchmake/join/${ROOM_NAME}`, {
      method: 'POST',
      headers,
      body: JSON.stringify({ protocol: PROTOCOL_VERSION, view: { x: 0, z: 0 } }),
      signal: hangUp.signal,
    }).then(({ status }) => statuses.push(status), Boolean);
  return { host, statuses, reserve };
}

it.for([
  {
    source: 'address',
    // The proxy, which is on loopback, wrote the last entry.
    headersOf: (turn) => ({
      'x-forwarded-for': `192.0.2.${turn}, 203.0.113.1`,
      'x-real-ip': `192.0.2.${turn}`,
    }),
  },
  {
    source: 'account',
    onAuth: ({ token }) => ({ id: token }),
    headersOf: (turn) => ({ authorization: 'Bearer hoarder', 'x-forwarded-for': `192.0.2.${turn}` }),
  },
])(
  'one $source that never connects keeps a quarter of a room, and many at once get the rest',
  async (each) => {
    const { host, statuses, reserve } = await start(each.onAuth);
    const requests = Array.from({ length: 20 }, (_, turn) => reserve(each.headersOf(turn)));
    await eventually(() => expect(statuses.length).toBeGreaterThanOrEqual(5));
    const tabs = await Promise.all(Array.from({ length: 15 }, () => connect(host.url, { token: 'family' })));
    expect(statuses.filter((status) => status === 200)).toHaveLength(5);

    await host.close();
    await Promise.all([...requests, ...tabs.map(({ closed }) => closed)]);
  },
);
