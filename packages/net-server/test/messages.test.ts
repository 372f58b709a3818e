import { CLOSE_CODES, MAX_MESSAGE_BYTES, MESSAGES } from '@muster/shared';
import { Protocol } from 'colyseus';
import * as fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { Viewer } from '../src/stream/viewer.ts';
import { frameOf, startRooms } from './rooms.ts';

const NAMES = Object.values(MESSAGES).filter((name) => typeof name === 'string');
const INPUT = Buffer.of(Protocol.ROOM_INPUT_RELIABLE, 0x81, 0, 0, 0x80, 0x3f, 0x85, 1, 0, 0x86, 0xcc, 200);
const HONEST = [
  frameOf('view', { x: 1.5, z: 2 }),
  frameOf('truth', { firstRow: 0, rowCount: 5 }, 1),
  frameOf('command', { name: 'rally', x: 0, z: 0 }),
  frameOf('play', { name: 'Ann' }, 2),
  frameOf('watch'),
  frameOf(MESSAGES.heartbeat, { packets: 3, asleep: false }),
  frameOf(MESSAGES.follow, { view: { x: 0, z: 0 }, viewRadius: 9 }),
  INPUT,
];
const raw = (name, ...bytes) => Buffer.concat([frameOf(name), Buffer.of(...bytes)]);

/** Each level names the one below it twice, so printing it would never end. */
function laughs(levels = 60) {
  const bytes = [0xdc, 0, levels + 1, 0xd6, 0x69, 0, 0, 0, 1, 0x90];
  for (let id = 2; id <= levels + 1; id++) {
    const below = [0xd6, 0x70, 0, 0, 0, id - 1];
    bytes.push(0xd6, 0x69, 0, 0, 0, id, 0x92, ...below, ...below);
  }
  return raw('view', ...bytes, 0);
}

const BAD = {
  'no payload': frameOf('view'),
  'an empty object': frameOf('command', {}),
  'a wrong type': frameOf('play', { name: 7 }, 1),
  NaN: frameOf('view', { x: NaN, z: 0 }),
  'too many rows': frameOf('truth', { firstRow: 0, rowCount: 1e6 }, 1),
  'an unknown kind': frameOf('x'.repeat(200), {}),
  'a prototype key': frameOf('__proto__', {}),
  'a request for a prototype key': frameOf('constructor', {}, 1),
  'an empty frame': Buffer.alloc(0),
  'a name of 4 GB': Buffer.of(Protocol.ROOM_DATA, 0xdb, 255, 255, 255, 255),
  'an array of 4 billion': raw('view', 0xdd, 255, 255, 255, 255),
  'a tree of references': laughs(),
  bytes: Buffer.of(Protocol.ROOM_DATA_BYTES, 0, 1, 2),
  'a truncated input': INPUT.subarray(0, 4),
  'an input for another object': Buffer.of(Protocol.ROOM_INPUT_RELIABLE, 255, 9, 0x80, 0, 0, 0, 0),
  'an input that deletes a field': Buffer.of(Protocol.ROOM_INPUT_RELIABLE, 0x40),
  'inputs that step backwards': Buffer.of(Protocol.ROOM_INPUT_UNRELIABLE, 0, 0xff),
  'a billion input stamps': Buffer.of(Protocol.ROOM_INPUT_UNRELIABLE | 0x80, 0xce, 0, 0, 0, 0x40, 0, 0, 0, 0),
  text: '\u0012',
};

const value = fc.oneof(fc.double(), fc.constantFrom(1e308, -1e308, 0, 999), fc.string(), fc.anything());
const key = fc.constantFrom('x', 'z', 'name', 'firstRow', 'rowCount', '__proto__', 'constructor');
const anyFrame = fc.oneof(
  fc
    .tuple(
      fc.constantFrom(...NAMES),
      fc.oneof(fc.dictionary(key, value), fc.record({ name: fc.string(), x: fc.double(), z: fc.double() })),
      fc.option(fc.nat(127), { nil: undefined }),
    )
    .map((parts) => frameOf(...parts)),
  fc.tuple(fc.constantFrom(...NAMES), fc.uint8Array()).map(([name, bytes]) => raw(name, ...bytes)),
  fc
    .tuple(fc.constantFrom(...Object.values(Protocol)), fc.constantFrom(0, 0, 0x40, 0x80), fc.uint8Array())
    .map(([code, modifier, bytes]) => Buffer.of(code | modifier, ...bytes)),
  fc.tuple(fc.constantFrom(...HONEST), fc.nat()).map(([frame, at]) => frame.subarray(0, at % frame.length)),
  fc
    .tuple(fc.constantFrom(...HONEST), fc.nat(), fc.nat(255))
    .map(([frame, at, byte]) => frame.with(at % frame.length, byte)),
  fc
    .tuple(fc.nat(4), fc.float())
    .map(([field, x]) => Buffer.of(INPUT[0], 0x80 | field, ...Buffer.from(Float32Array.of(x).buffer))),
);

async function start(options) {
  const server = await startRooms(options);
  const room = await server.open();
  return { ...server, room, bystander: await server.join(room) };
}

describe('a bad message', () => {
  it('expels its sender alone, with a code and a reason, and fills no log', async () => {
    const spies = ['log', 'warn', 'error'].map((level) => vi.spyOn(console, level));
    onTestFinished(() => vi.restoreAllMocks());
    const { room, bystander, joinRaw, run, lines, printed, faults, expectRightCrowd } = await start();
    for (const [name, frame] of Object.entries(BAD)) {
      const sender = await joinRaw(room);
      sender.socket.send(frame);
      expect(await sender.settle(), name).toEqual({
        code: CLOSE_CODES.badMessage,
        reason: expect.stringMatching(/^An? .*\.$/),
      });
    }
    expect(faults).toEqual(Object.keys(BAD).map(() => 'bad-message'));

    const outcomes = { kept: 0, expelled: 0 };
    let sender;
    await fc.assert(
      fc.asyncProperty(anyFrame, async (frame) => {
        if (!sender || sender.ended) {
          sender = await joinRaw(room);
          sender.socket.send(frameOf('play', { name: '' }));
        }
        sender.socket.send(frame);
        const ended = await sender.settle();
        if (ended && frame[0] !== Protocol.LEAVE_ROOM) expect(ended.code).toBe(CLOSE_CODES.badMessage);
        outcomes[ended ? 'expelled' : 'kept']++;
        if (!ended) await run(0.05);
      }),
      { seed: 8, numRuns: Number(process.env.FUZZ_RUNS ?? 300), endOnFailure: true },
    );
    expect(Math.min(outcomes.kept, outcomes.expelled)).toBeGreaterThan(30);
    await sender.leave();

    const { time } = await expectRightCrowd(bystander);
    expect([room.clients, room.arena.players.size]).toEqual([1, 0]);
    expect(new Set(lines.map(({ message }) => message))).toEqual(new Set(['A client is expelled']));
    expect(lines.length).toBeLessThanOrEqual(11 + time / 6);
    expect([printed, ...spies.map((spy) => spy.mock.calls)].flat()).toEqual([]);
  });

  it('that is oversized, or a join that is never confirmed, costs the seat at once', async () => {
    const { room, joinRaw, run, until } = await start();
    const [sender, mute] = [await joinRaw(room), await joinRaw(room, { confirms: false })];
    sender.socket.send(frameOf('play', { name: '' }));
    sender.socket.send(frameOf('play', { name: 'x'.repeat(MAX_MESSAGE_BYTES) }));
    expect((await sender.settle()).code).toBe(CLOSE_CODES.oversized);
    expect([room.clients, room.arena.players.size]).toEqual([2, 0]);
    await run(15);
    await until(() => mute.ended);
    expect([mute.ended.reason, room.clients]).toEqual(['The join was not confirmed.', 1]);
  });
});

describe('rates', () => {
  it("expel a flood of messages or of control frames, but not a player's burst after a stall of 20 s", async () => {
    const { room, bystander, joinRaw, run, expectRightCrowd, faults } = await start();
    const [honest, flooder, pinger] = [await joinRaw(room), await joinRaw(room), await joinRaw(room)];
    honest.socket.send(frameOf('play', { name: '' }));
    for (let step = 0; step < 20 * 40; step++) {
      honest.socket.send(INPUT);
      if (step % 4 === 0) honest.socket.send(frameOf('view', { x: step / 40, z: 0 }));
    }
    expect(await honest.settle()).toBeUndefined();
    for (let slice = 0; slice < 40 && !(flooder.ended && pinger.ended); slice++) {
      for (let count = 0; count < 250; count++) {
        flooder.socket.send(INPUT);
        pinger.socket.pong();
      }
      await Promise.all([flooder.settle(), pinger.settle()]);
      await run(0.025);
    }
    expect([flooder.ended?.code, pinger.ended?.code]).toEqual([CLOSE_CODES.flooding, CLOSE_CODES.flooding]);
    await expectRightCrowd(bystander);
    expect([honest.ended, faults]).toEqual([undefined, ['flood', 'flood']]);
  });

  it('hold back what is dear to answer', async () => {
    const onJoin = vi.fn();
    const { room, joinRaw, run, until, bystander, expectRightCrowd } = await start({
      arena: { rules: [{ name: 'count', onJoin }] },
    });
    const asker = await joinRaw(room);
    const send = (...parts) => asker.socket.send(frameOf(...parts));

    for (let count = 0; count < 12; count++) send(MESSAGES.truth, { firstRow: 0, rowCount: 1000 }, count);
    await asker.settle();
    await run(0.1);
    await asker.settle();
    expect(asker.answers).toHaveLength(4);
    await run(1.05);
    await asker.settle();
    expect(asker.answers).toHaveLength(8);
    await until(() => asker.answers.length === 12, 25);

    const taken = vi.spyOn(Viewer.prototype, 'takeWantedView');
    onTestFinished(() => taken.mockRestore());
    for (let slice = 1; slice <= 120; slice++) {
      send(MESSAGES.view, { x: (slice % 2 ? -1e308 : 1e308) / slice, z: slice });
      send(MESSAGES.play, { name: '' });
      send(MESSAGES.watch);
      send(MESSAGES.heartbeat, { packets: 1e9, asleep: false });
      await asker.settle();
      await run(0.025);
    }
    await run(0.2);
    const moves = taken.mock.results.map((result) => result.value).filter((metres) => metres !== 0);
    expect(moves.length).toBeGreaterThan(20);
    expect(moves.length).toBeLessThanOrEqual(4 + 31);
    expect(moves.every(Number.isFinite)).toBe(true);
    expect(onJoin).toHaveBeenCalledTimes(4 + 2);
    send(MESSAGES.truth, { firstRow: 0, rowCount: 0 }, 0);
    await until(() => asker.answers.length === 13);
    expect(asker.answers[12].view).toEqual({ x: 1e6, z: 120 });

    const { states } = asker;
    for (let tick = 0; tick < 100; tick++) {
      send(MESSAGES.heartbeat, { packets: 1e9, asleep: tick % 2 === 0 });
      await asker.settle();
      await run(0.05);
    }
    expect(asker.states - states).toBeGreaterThan(0);
    expect(asker.states - states).toBeLessThanOrEqual((8 + 4 * 5) / 2);

    for (let count = 0; count < 30; count++) send(MESSAGES.truth, { firstRow: 0, rowCount: 1000 }, count);
    expect((await asker.settle()).code).toBe(CLOSE_CODES.flooding);
    await expectRightCrowd(bystander);
  });
});
