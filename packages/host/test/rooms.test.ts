import { createCrowd } from '@muster/crowd';
import {
  createLevel,
  InputError,
  PROTOCOL_VERSION,
  Random,
  REFUSALS,
  ROOM_NAME,
  urlOn,
} from '@muster/shared';
import { findFreePort, lacksRedis, startRedis } from '@muster/testing';
import { eventually } from '@muster/testing/vitest';
import { matchMaker } from 'colyseus';
import { Client } from 'colyseus.js';
import * as fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { startHost } from '../src/index.ts';
import { findBuilders, findVacancies } from '../src/rooms/placement.ts';
import { parsePublicAddress } from '../src/rooms/public-address.ts';
import { parseRedisUrl } from '../src/rooms/redis-url.ts';

const JOIN = { protocol: PROTOCOL_VERSION, view: { x: 0, z: 0 } };
const times = (length, make) => Promise.all(Array.from({ length }, make));

async function start(options, name = 'empty') {
  const log = { debug: vi.fn(), info: vi.fn(), warn: vi.fn(), error: vi.fn() };
  const build = vi.fn(() =>
    createCrowd({ level: createLevel({ size: 8 }), assets: [], random: new Random(1) }),
  );
  const host = await startHost({ name, assets: {}, createCrowd: build }, { port: 0, log, ...options });
  onTestFinished(() => host.close());
  const client = new Client(host.url);
  async function join(id) {
    const room = await (id ? client.joinById(id, JOIN) : client.join(ROOM_NAME, JOIN));
    room.reconnection.enabled = false;
    room.onMessage('*', () => {});
    return room;
  }
  return { host, log, build, client, join };
}

async function startOwnRedis(settings) {
  const redis = await startRedis(settings);
  onTestFinished(() => redis.stop());
  return redis;
}

describe('rooms', () => {
  it('seat 50 who come at once in as few as hold them, and refuse those past the limits', async () => {
    const { join, build } = await start({ maxClients: 25, maxRooms: 3 });
    const { roomId: main } = await join();
    const seats = await times(49, () => join());
    expect(build).toHaveBeenCalledTimes(2);
    expect(seats.filter(({ roomId }) => roomId === main)).toHaveLength(24);

    const late = await Promise.allSettled(Array.from({ length: 30 }, () => join()));
    expect(late.flatMap(({ reason }) => reason?.code ?? [])).toEqual(Array(5).fill(REFUSALS.serverFull));
    expect(build).toHaveBeenCalledTimes(3);
    await expect(join(main)).rejects.toMatchObject({
      code: REFUSALS.roomFull,
      message: 'That room is full.',
    });
    for (const id of ['unknown', '__proto__']) {
      await expect(join(id)).rejects.toMatchObject({ code: REFUSALS.noSuchRoom });
    }

    const other = seats.find(({ roomId }) => roomId !== main);
    await other.leave();
    await seats.find(({ roomId }) => roomId === main).leave();
    expect((await eventually(() => join(other.roomId))).roomId).toBe(other.roomId);
    expect((await eventually(() => join())).roomId).toBe(main);
  });

  it("are not made by a client's options or methods, or for one that is refused", async () => {
    const { client, join, build } = await start({ maxClients: 2 });
    const { roomId } = await join();
    const greedy = await client.join(ROOM_NAME, { ...JOIN, maxClients: 9, private: true, roomId: 'mine' });
    greedy.reconnection.enabled = false;
    greedy.onMessage('*', () => {});
    expect(greedy.roomId).toBe(roomId);
    for (const method of ['create', 'joinOrCreate']) {
      await expect(client[method](ROOM_NAME, JOIN)).rejects.toMatchObject({ code: REFUSALS.badRequest });
    }
    await expect(client.join(ROOM_NAME, { protocol: 1 })).rejects.toMatchObject({ code: REFUSALS.version });
    await expect(client.joinById(roomId, { protocol: 1 })).rejects.toMatchObject({ code: REFUSALS.version });
    expect(build).toHaveBeenCalledTimes(1);
  });

  it('keep what a failed build threw from the client, and are built at the next join', async () => {
    const { join, build, log } = await start({ maxClients: 1 });
    const { roomId } = await join();
    const err = new Error('a secret path');
    build.mockImplementationOnce(() => {
      throw err;
    });
    await expect(join()).rejects.toThrow('The server could not open a room.');
    expect(log.error).toHaveBeenCalledExactlyOnceWith({ err }, expect.any(String));
    expect((await join()).roomId).not.toBe(roomId);
  });

  it('get a new main room at the next join after it has closed, though another has seats', async () => {
    const { join, build } = await start({ maxClients: 2 });
    const [main, , other] = [await join(), await join(), await join()];
    await matchMaker.getLocalRoomById(main.roomId).disconnect();
    const [first, second] = await times(2, () => join());
    expect(first.roomId).toBe(second.roomId);
    expect(first.roomId).not.toBe(other.roomId);
    expect(build).toHaveBeenCalledTimes(3);
  });

  it('are filled in one order whichever process works it out, and opened on the least loaded', () => {
    const rooms = fc.array(fc.record({ clients: fc.nat(3), createdAt: fc.nat(2) }), { maxLength: 3 });
    const cluster = fc.array(fc.record({ since: fc.nat(2), maxRooms: fc.constant(3), rooms }), {
      maxLength: 4,
    });
    const load = (member) => member.rooms.reduce((sum, { clients }) => sum + clients, 0);
    const property = fc.property(cluster, (drawn) => {
      const members = drawn.map((member, id) => ({
        ...member,
        id: `p${id}`,
        rooms: member.rooms.map((room, index) => ({
          ...room,
          roomId: `${id}-${index}`,
          locked: room.clients === 3,
          metadata: { isMain: index === 0 },
        })),
      }));
      const mirrored = members.map((member) => ({ ...member, rooms: member.rooms.toReversed() })).reverse();
      const order = (view) => findVacancies(view).map(({ roomId }) => roomId);
      expect(order(mirrored)).toEqual(order(members));
      const open = members.flatMap((member) => member.rooms).filter(({ locked }) => !locked);
      expect(order(members).sort()).toEqual(open.map(({ roomId }) => roomId).sort());
      const loads = members.filter((member) => member.rooms.length < 3).map(load);
      expect(findBuilders(members).map(load)).toEqual(loads.sort((a, b) => a - b));
    });
    return fc.assert(property, { seed: 8 });
  });
});

describe('addresses', () => {
  it.for([
    ['https://Play.example.com:443/a/', 'https://play.example.com/a'],
    ['wss://example.com', 'https://example.com'],
    ['example.com:80/a', '//example.com:80/a'],
    ['example.com:443', '//example.com:443'],
    ['[::1]:2567', '//[::1]:2567'],
  ])('%s is the public address %s', ([text, address]) => expect(parsePublicAddress(text)).toBe(address));

  it.for(['', '/a', 'ftp://a', 'a b', 'a?b', 'u:p@a', 'a:0', 'a:99999', '0.0.0.0:1', 'http://[::]'])(
    '"%s" is no public address',
    (text) => expect(() => parsePublicAddress(text)).toThrow(InputError),
  );

  it("keep a proxy's path in front of a server's own", () => {
    expect(urlOn('wss://example.com/a', '/models/1').href).toBe('https://example.com/a/models/1');
    expect(urlOn('http://example.com/?room=x', '/models/1').href).toBe('http://example.com/models/1');
  });

  it('are needed with Redis by a process that listens everywhere', async () => {
    const redis = `redis://127.0.0.1:${await findFreePort()}`;
    for (const host of ['0.0.0.0', '::', '0']) {
      await expect(start({ host, redis })).rejects.toThrow('needs a public address');
    }
  });

  it('of Redis are refused with no part quoted', () => {
    expect(parseRedisUrl('rediss://me:p%40ss@[::1]/3')).toMatchObject({
      host: '::1',
      port: 6379,
      db: 3,
      username: 'me',
      password: 'p@ss',
      tls: {},
    });
    for (const text of ['hunter2', 'http://:hunter2@a', 'redis://:hunter2%@a', 'redis://hunter2:1/2@a']) {
      const message = expect.not.stringContaining('hunter2');
      expect(() => parseRedisUrl(text)).toThrow(expect.objectContaining({ name: InputError.name, message }));
    }
  });
});

describe.skipIf(lacksRedis('rooms on Redis'))('rooms on Redis', () => {
  it('do not start on one that refuses them, and do not show the password', async () => {
    const server = await startOwnRedis(['--requirepass', 'hunter2']);
    const { port, url } = server;
    const refusal = (redis) => start({ redis }).catch(({ message }) => message);
    expect(await refusal(url)).toMatch(/^Cannot use Redis at 127.0.0.1:\d+: NOAUTH/);
    expect(await refusal(`redis://:hunter3@127.0.0.1:${port}`)).toMatch(/^(?!.*hunter).*WRONGPASS.*$/);
    expect(await refusal(`redis://:hunter2@127.0.0.1:${port}/99`)).toContain('DB index is out of range');
    await server.stop();
    expect(await refusal(`redis://:hunter2@127.0.0.1:${port}`)).toMatch(/\d: ECONNREFUSED$/);
  });

  it('leave it as it was after 500 have come and gone, and empty at the end', async () => {
    const redis = await startOwnRedis();
    const { host, join, build, client } = await start({ redis: redis.url, maxClients: 1, maxRooms: 11 });
    await join();
    const before = await redis.count();
    expect(before).toEqual({ keys: 2, fields: 1, channels: 1 });
    for (let batch = 0; batch < 50; batch++) {
      // A seat opens a room. Taking it would only double the time.
      const seats = await times(10, (_, from) =>
        client.http.post(`/matchmake/join/${ROOM_NAME}`, {
          body: JOIN,
          headers: { 'x-forwarded-for': `192.0.2.${from}` },
        }),
      );
      await eventually(async () => expect((await redis.count()).fields).toBe(11));
      await Promise.all(seats.map(({ data }) => matchMaker.getLocalRoomById(data.roomId).disconnect()));
      await eventually(async () => expect(await redis.count()).toEqual(before));
    }
    expect(build).toHaveBeenCalledTimes(501);
    await host.close();
    await eventually(async () => expect(await redis.count()).toEqual({ keys: 0, fields: 0, channels: 0 }));
  });
});
