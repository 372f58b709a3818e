import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import {
  BitReader,
  CLOSE_CODES,
  DEFAULT_BUDGET,
  MESSAGES,
  PROTOCOL_VERSION,
  readPacketHeader,
  ROOM_NAME,
} from '@muster/shared';
import { Client } from 'colyseus.js';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { openFreezablePage, startMishaps } from './mishaps.ts';

/** In the proportion of the default budget to 20,000 characters. */
const CROWD = 300;
const BUDGET = (DEFAULT_BUDGET * CROWD) / 20_000;

describe('a player that is away for over a minute', () => {
  it('is sent little, stands still, and is right nearby in 1 s of returning and everywhere in 10 s', async () => {
    const field = await startMishaps({ crowd: CROWD, budget: BUDGET });
    const { network, clients, skip, run } = field;
    const open = (link) => openFreezablePage(() => field.play(link));
    const pages = {
      hidden: await open(),
      asleep: await open(),
      frozen: await open(),
      'not reading': await open(network),
    };
    const leaver = await field.play();
    const complaints = [vi.spyOn(console, 'warn'), vi.spyOn(console, 'error')];
    onTestFinished(() => vi.restoreAllMocks());
    for (const { client } of Object.values(pages)) client.pilot.input.forward = 1;
    await run(0.5);

    for (const { client } of Object.values(pages)) clients.delete(client);
    pages.asleep.client.connection.sleep();
    pages.asleep.isThrottled = pages.hidden.isThrottled = true;
    pages.frozen.isFrozen = pages['not reading'].isFrozen = true;
    network.stopReading();
    await skip(5);
    const note = () => ({
      asleep: pages.asleep.client.connection.bytesReceived,
      frozen: pages.frozen.waiting.length,
      places: Object.values(pages).map(({ client: { player } }) => [player.state.x, player.state.z]),
    });
    const early = note();
    const newcomer = await field.changeEverything(leaver);
    await skip(56);
    expect(note()).toEqual(early);
    expect(newcomer.connection.silentSeconds).toBeLessThan(0.2);

    await network.mend();
    pages.asleep.client.connection.wake();
    for (const page of Object.values(pages)) {
      page.thaw();
      page.client.pilot.input.forward = 0;
      clients.add(page.client);
    }
    await run(1);
    for (const [name, { client }] of Object.entries(pages))
      expect(field.wrongWithin(client, 50), name).toEqual([]);
    await skip(8.5);
    await run(0.5);
    for (const { client } of Object.values(pages)) await field.expectAsOnServer(client);
    await field.expectToPlay(...Object.values(pages).map(({ client }) => client));
    expect((await field.metrics())['faults_total{kind="drop"}'] ?? 0).toBe(0);
    for (const complaint of complaints) expect(complaint).not.toHaveBeenCalled();
    expect(field.errors).toEqual([]);
  });
});

describe('a client that is held', () => {
  it('has no answers queued for it, though it asks on and claims to have read everything', async () => {
    const { network, skip, until, url } = await startMishaps({ crowd: 200 });
    const sockets = [];
    const onSocket = ({ socket }) => sockets.push(socket);
    subscribe('net.server.socket', onSocket);
    onTestFinished(() => unsubscribe('net.server.socket', onSocket));
    const join = { protocol: PROTOCOL_VERSION, view: { x: 0, z: 0 } };
    let packets = 0;
    const listen = (room) => (room.onMessage('*', () => packets++), room);
    const room = await until(new Client(network.url).join(ROOM_NAME, join).then(listen));
    await skip(0.2);

    network.stopReading();
    const own = sockets.filter(({ localPort }) => url.endsWith(`:${localPort}`));
    const queued = () => Math.max(...own.map(({ writableLength }) => writableLength));
    const pester = () => {
      room.send(MESSAGES.heartbeat, { packets: 1e9, asleep: false });
      room.request(MESSAGES.truth, { firstRow: 0, rowCount: 200 }).catch(() => {});
      room.ping(() => {});
    };
    // The system's own buffers fill first.
    for (let second = 0; second < 120 && queued() < 400_000; second++) {
      const before = queued();
      await skip(1, pester);
      if (before > 0 && queued() === before) break;
    }
    const plateau = queued();
    await skip(2, pester);
    expect(plateau).toBeGreaterThan(0);
    expect(queued()).toBeLessThanOrEqual(plateau);

    await network.mend();
    await vi.waitUntil(async () => (await skip(0.5, pester), queued() === 0), { timeout: 60_000 });
    await skip(1, pester);
    packets = 0;
    await skip(1, pester);
    expect(packets).toBeGreaterThan(15);
    await until(room.leave());
  });

  it('can take a character, cannot make the server start over at every tick, and is closed after 5 minutes', async () => {
    const field = await startMishaps();
    const { arena, skip, until, network } = field;
    const frozen = await openFreezablePage(() => field.play());
    const sleeper = await openFreezablePage(() => field.join(network));
    const { connection } = sleeper.client;
    frozen.isFrozen = true;

    const ticks = [];
    let toggles = 0;
    connection.onPacket = (packet) => ticks.push(readPacketHeader(new BitReader().open(packet)).index);
    await skip(5, () => (toggles++ % 4 < 2 ? connection.sleep() : connection.wake()));
    const returns = ticks.filter((tick, index) => tick > ticks[index - 1] + 1).length;
    expect(returns).toBeGreaterThan(0);
    expect(returns).toBeLessThanOrEqual(11);

    connection.sleep();
    sleeper.isThrottled = true;
    const playing = connection.play();
    await field.runUntil(() => arena.players.size === 2);
    await skip(285);
    expect(arena.players.size).toBe(2);
    await skip(20);
    expect(arena.players.size).toBe(1);
    frozen.thaw();
    const cause = await until(frozen.client.connection.closed);
    expect(cause).toMatchObject({ reason: 'not-reading', code: CLOSE_CODES.notReading, canRejoin: true });

    connection.wake();
    await field.expectToPlay({ pilot: await until(playing), player: [...arena.players][0] });
  });
});
