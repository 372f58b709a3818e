import { setImmediate as turn } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { BUTTONS } from '@muster/character';
import { CLOSE_CODES, InputError, REFUSALS, Transform } from '@muster/shared';
import { matchMaker, Protocol } from 'colyseus';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { loadPhysics } from '../src/index.ts';
import { frameOf, JOIN, startRooms } from './rooms.ts';

let rapierMemory;
beforeAll(async () => {
  const instantiate = vi.spyOn(WebAssembly, 'instantiate');
  await loadPhysics();
  rapierMemory = (await instantiate.mock.results.at(-1).value).instance.exports.memory;
  instantiate.mockRestore();
});

const fail = (what) => () => {
  throw what;
};

async function play(client, name = '') {
  const answers = client.answers.length;
  client.socket.send(frameOf('play', { name }, 0));
  await client.settle();
  return client.answers[answers];
}

describe('admission', () => {
  it("checks the protocol and then the game's onAuth before any seat, and shows rules the account", async () => {
    const ANSWERS = { ann: { id: '7', name: 'Ann\n\u202e<b>', rank: 3 }, bob: { id: '8' }, odd: { id: 9 } };
    const onAuth = vi.fn(async ({ token }) => {
      if (token === 'down') throw new Error('The database at 10.0.0.1 is down');
      return ANSWERS[token] ?? false;
    });
    const seen = [];
    const onJoin = (_arena, { name, account }) => seen.push({ name, account });
    const { open, reserve, joinRaw, lines } = await startRooms({
      onAuth,
      maxClients: 2,
      arena: { rules: [{ name: 'greet', onJoin }] },
    });
    const room = await open();
    const as = (token) => ({ authorization: `Bearer ${token}` });

    expect((await reserve(room, { protocol: 0 }, as('ann'))).status).toBe(REFUSALS.version);
    expect((await reserve(room, { ...JOIN, viewRadius: -1 }, as('ann'))).status).toBe(REFUSALS.badRequest);
    expect(onAuth).not.toHaveBeenCalled();
    for (const headers of [{}, as('eve'), as('down'), as('odd')]) {
      expect(await reserve(room, { ...JOIN, account: ANSWERS.ann }, headers)).toMatchObject({
        status: REFUSALS.unauthorised,
        error: 'The server did not accept your sign-in.',
      });
    }
    expect(lines.map(({ level }) => level)).toEqual(['warn', 'warn']);

    await play(await joinRaw(room, { headers: as('ann') }), 'Impostor');
    const body = { ...JOIN, account: ANSWERS.ann, maxClients: 99, crowd: 1e6 };
    await play(await joinRaw(room, { headers: as('bob'), body }), '\u001b[2J\u2028<i>Bob\u2066');
    expect(seen).toEqual([
      { name: 'Ann <b>', account: ANSWERS.ann },
      { name: '[2J <i>Bob', account: ANSWERS.bob },
    ]);
    expect((await reserve(room, JOIN, as('bob'))).sessionId).toBeUndefined();
  });

  it('frees the seats of a client that never connects', async () => {
    const { open, reserve, run } = await startRooms({ maxClients: 2 });
    const room = await open();
    const gotSeat = async () => (await reserve(room)).status === 200;
    expect([await gotSeat(), await gotSeat(), await gotSeat()]).toEqual([true, true, false]);
    await run(8.1);
    expect([await gotSeat(), room.isPaused]).toEqual([true, true]);
  });
});

describe('players that stall together', () => {
  it('catch up evenly over a few ticks, and soon', async () => {
    const { open, joinRaw, run } = await startRooms({ population: 0, arena: { links: false } });
    const room = await open();
    const clients = [];
    for (let count = 0; count < 30; count++) await play((clients[count] = await joinRaw(room)));
    const players = [...room.arena.players];
    // Each input's `seen` is its number, so a player's `seenTime` says how far it has got.
    let sent = 0;
    const behind = () => players.map(({ seenTime }) => sent - Math.round(seenTime * 1000));
    async function tick(inputs) {
      for (let left = inputs; left > 0; left--) {
        const frame = Buffer.of(Protocol.ROOM_INPUT_RELIABLE, 0x86, ++sent);
        for (const { socket } of clients) socket.send(frame);
      }
      await Promise.all(clients.map((client) => client.settle()));
      await run(0.05);
    }

    for (let count = 0; count < 3; count++) await tick(2);
    await run(0.5);
    await tick(22);
    expect(behind()).toEqual(Array(30).fill(16));
    for (let count = 0; count < 4; count++) await tick(2);
    expect(behind()).toEqual(Array(30).fill(0));
  });
});

describe("the game's own code", () => {
  it('is logged once when it throws or rejects, and the room goes on', async () => {
    const served = new Set();
    const told = [];
    const hooks = ['onJoin', 'onLeave', 'onAction', 'onModeChange', 'onTick'];
    const { open, join, joinRaw, run, lines, faults, expectRightCrowd } = await startRooms({
      behaviours: [
        { name: 'fragile\n', onTick: fail(new Error('broke')), onCommand: fail(null) },
        { name: 'late', onWake: () => Promise.reject(new Error('later')) },
        {
          name: 'picky',
          onWake(_crowd, row) {
            if (row === 0) throw new Error('not this one');
            served.add(row);
          },
        },
      ],
      arena: {
        rules: [
          { name: 'brittle', ...Object.fromEntries(hooks.map((hook) => [hook, fail('snapped')])) },
          { name: 'slow', onStart: async () => fail(new Error('no database'))() },
          {
            name: 'sound',
            ...Object.fromEntries(hooks.map((hook) => [hook, (...all) => told.push([hook, all[3]])])),
          },
          {
            name: 'door',
            onJoin(_arena, { name }) {
              if (name === 'Eve') throw new InputError('Not you.');
            },
          },
        ],
        modes: [{ name: 'glide', takeJump: () => true, move: fail(new Error('no wings')) }],
        spawnPoint: fail(new Error('nowhere')),
      },
    });
    const room = await open();
    const [watcher, player] = [await join(room), await joinRaw(room)];
    expect(await play(player, 'Eve')).toEqual({ refusal: 'Not you.' });
    expect(await play(player)).toMatchObject({ id: 2 });
    watcher.command({ name: 'go', x: 0, z: 0 });
    await run(0.5);
    player.socket.send(Buffer.of(Protocol.ROOM_INPUT_RELIABLE, 0x85, BUTTONS.jump | BUTTONS.slash, 0));
    await player.settle();
    await run(2);
    const modes = told.filter(([hook]) => hook === 'onModeChange').map(([, to]) => to);
    expect(modes.slice(-3)).toEqual(['glide', 'falling', 'walking']);
    await player.leave();

    await expectRightCrowd(watcher);
    expect(room.crowd.world.count(Transform)).toBe(10);
    expect(new Set(told.map(([hook]) => hook))).toEqual(new Set(hooks));
    expect(served.size).toBe(9);
    expect(
      lines.map(({ message }) => message.split(' threw')[0]).toSorted((a, b) => a.localeCompare(b)),
    ).toEqual([
      'The behaviour "fragile\\u000a"',
      'The behaviour "late"',
      'The behaviour "picky"',
      'The mode "glide"',
      'The rule "brittle"',
      'The rule "slow"',
      'The rule "spawnPoint"',
    ]);
    expect(lines.find(({ mode }) => mode)).toMatchObject({ room: room.id, err: new Error('no wings') });
    expect(faults.filter((kind) => kind === 'behaviour').length).toBeGreaterThan(50);
  });
});

describe('a room', () => {
  it('whose engine throws tells its clients, takes no other with it, and gives way to a new main room', async () => {
    const closed = [];
    let canCreate = true;
    const { open, join, joinRaw, until, lines, expectRightCrowd } = await startRooms({
      prepare: () => canCreate || fail(new Error('no crowd'))(),
      onClose: (room, cause) => closed.push([room.isMain, room.crowd.population, cause?.message]),
    });
    const [main, other] = [await open(), await open()];
    const [victim, bystander] = [await joinRaw(main), await join(other)];
    await play(victim);
    await expectRightCrowd(bystander);
    main.arena.physics.step = fail(new Error('engine'));
    // As after a stall, when several steps are due at once.
    vi.setSystemTime(Date.now() + 200);
    await until(() => victim.ended);
    expect(victim.ended.code).toBe(CLOSE_CODES.roomClosed);
    expect(closed).toEqual([[true, 10, 'engine']]);
    expect(lines).toMatchObject([{ level: 'error', room: main.id, err: new Error('engine') }]);

    canCreate = false;
    await expect(open()).rejects.toThrow('no crowd');
    canCreate = true;
    expect([other.isMain, (await open()).isMain, (await open()).isMain]).toEqual([false, true, false]);
    await expectRightCrowd(bystander);
  });

  it('closes at once, and for good, though seats are reserved in it', async () => {
    const { open, joinRaw, reserve, until } = await startRooms();
    await open();
    const room = await open();
    const visitor = await joinRaw(room);
    const { sessionId } = await reserve(room);
    const held = matchMaker.getLocalRoomById(room.id);
    const closing = room.close();
    expect(held.hasReservedSeat(sessionId)).toBe(false);
    await until(closing, 0);
    await until(() => visitor.ended, 0);
    expect(visitor.ended.code).toBe(CLOSE_CODES.roomClosed);
  });

  it('that Colyseus itself closes lets in nobody who had a seat, and gives way to a new main room', async () => {
    const { open, joinRaw, reserve, until } = await startRooms();
    const room = await open();
    await joinRaw(room);
    const { sessionId } = await reserve(room);
    const held = matchMaker.getLocalRoomById(room.id);
    const closing = held.disconnect();
    expect([held.hasReservedSeat(sessionId), (await open()).isMain]).toEqual([false, true]);
    await until(closing, 0);
  });

  it('has no timer while it is empty, and carries on from the time where it stood', async () => {
    const { open, join, joinRaw, run, until, rooms, expectRightCrowd, countLastingTimers } = await startRooms(
      {
        prepare: (crowd) => (crowd.tick = { index: 72_000, time: 3600 }),
      },
    );
    const idle = countLastingTimers();
    const main = await open();
    expect([countLastingTimers(), main.crowd.tick.index]).toEqual([idle, 72_000]);

    const other = await open();
    const visitors = [await joinRaw(main), await joinRaw(other)];
    await run(1);
    for (const visitor of visitors) await visitor.leave();
    await until(() => rooms.size === 1);
    const { tick } = main.crowd;
    expect([countLastingTimers(), rooms.size, main.isPaused, main.crowd.tick]).toEqual([idle, 1, true, tick]);
    expect(tick).toEqual({ index: 72_020, time: 3601 });

    const connection = await join(main);
    await run(2);
    const truth = await expectRightCrowd(connection);
    expect(truth.time).toBeCloseTo(truth.tick / 20, 6);
    expect(truth.time).toBeCloseTo(3603.5, 0);
    expect(truth.time - connection.update()).toBeCloseTo(0, 0);
    expect(matchMaker.getLocalRoomById(main.id).clock.elapsedTime / 1000).toBeCloseTo(truth.time, 0);
  });

  it('leaves nothing behind, 500 times over', async () => {
    const onStart = ({ props }) =>
      props.spawn({ shape: { kind: 'sphere', radius: 0.4 }, position: { x: 3, y: 2, z: 0 }, mass: 5 });
    const { open, joinRaw, run, until, rooms, countLastingTimers } = await startRooms({
      population: 3,
      arena: { links: false, rules: [{ name: 'ball', onStart }] },
    });
    await open();
    const idle = countLastingTimers();
    const remains = [];
    async function visit(count) {
      const room = await open();
      const parts = [
        room.crowd,
        room.crowd.transforms.x,
        room.arena.physics,
        matchMaker.getLocalRoomById(room.id),
      ];
      remains.push(...parts.map((part) => new WeakRef(part)));
      if (count % 10 === 0) {
        const visitor = await joinRaw(room);
        await play(visitor);
        await run(0.1);
        await (count % 20 === 0 ? visitor.leave() : room.close());
      } else if (count % 10 === 1) vi.advanceTimersByTime(8000);
      else await room.close();
      await until(() => rooms.size === 1, 0);
    }

    for (let count = 0; count < 20; count++) await visit(count);
    const { byteLength } = rapierMemory.buffer;
    for (let count = 20; count < 500; count++) await visit(count);
    await run(0.1);
    expect(countLastingTimers()).toBe(idle);
    setFlagsFromString('--expose-gc');
    const collect = runInNewContext('gc');
    // The engine's scratch objects may still point into the latest rooms, and V8's compiler does while it works.
    const countRemains = () => remains.filter((part) => part.deref()).length;
    for (let round = 0; round < 100 && countRemains() > 8; round++) await turn().then(() => collect());
    expect(countRemains()).toBeLessThanOrEqual(8);
    expect(rapierMemory.buffer.byteLength).toBe(byteLength);
    expect(await matchMaker.query()).toHaveLength(1);
  });
});
