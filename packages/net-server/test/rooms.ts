import { once } from 'node:events';
import { setImmediate as turn } from 'node:timers/promises';
import { encode } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { createCrowd, goTo, spawnCharacter, wakeAfter } from '@muster/crowd';
import { connect } from '@muster/net-client';
import { createLevel, MAX_MESSAGE_BYTES, PROTOCOL_VERSION, Random, ROOM_NAME, rowOf } from '@muster/shared';
import { matchMaker, Protocol, Server } from 'colyseus';
import { Packr, unpack } from 'msgpackr';
import { expect, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { createArena, defineCrowdRoom, loadPhysics } from '../src/index.ts';

export const JOIN = { protocol: PROTOCOL_VERSION, view: { x: 0, z: 0 } };
const SOLDIER = {
  index: 0,
  name: 'soldier',
  kind: 'animated',
  clips: Object.entries({ idle: 0, walk: 1.3, run: 3.5, attack: 0 }).map(([name, groundSpeed]) => ({
    name,
    groundSpeed,
    duration: 1,
    frameCount: 30,
  })),
  roles: { idle: 0, walk: 1, run: 2, attack: 3 },
};

const packr = new Packr();
const WANDER = {
  name: 'wander',
  onWake(crowd, row) {
    goTo(crowd, row, crowd.random.between(-20, 20), crowd.random.between(-20, 20), 1.3);
    wakeAfter(crowd, row, 2);
  },
};

/** A frame as Colyseus's client writes it. With an id, it is a request. */
export function frameOf(name, payload, id) {
  const head = [id === undefined ? Protocol.ROOM_DATA : Protocol.ROOM_REQUEST];
  const at = { offset: 1 };
  if (id !== undefined) encode.number(head, id, at);
  encode.string(head, name, at);
  return Buffer.concat([Buffer.from(head), payload === undefined ? Buffer.alloc(0) : packr.pack(payload)]);
}

/** Rooms on a plain Colyseus server with real sockets, and a clock that only `run` and `until` move. */
export async function startRooms({ population = 10, behaviours = [], arena = {}, prepare, ...options } = {}) {
  await loadPhysics();
  vi.useFakeTimers({
    toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date', 'performance'],
  });
  const lines = [];
  const write = (level) => (fields, message) => lines.push({ level, message, ...fields });
  const log = { debug() {}, info() {}, warn: write('warn'), error: write('error') };
  const faults = [];
  const rooms = new Set();
  const sockets = new Set();
  const connections = new Set();
  /** What Colyseus itself would print. */
  const printed = [];
  const print = (text) => printed.push(`${text}`);

  const transport = new WebSocketTransport({ maxPayload: MAX_MESSAGE_BYTES, pingInterval: 0 });
  const logger = { debug: print, info: print, warn: print, error: print, trace: print };
  const server = new Server({ transport, logger, greet: false, gracefullyShutdown: false });
  server.define(
    ROOM_NAME,
    defineCrowdRoom({
      createCrowd(room) {
        const crowd = createCrowd({
          level: createLevel({ size: 50 }),
          assets: [SOLDIER],
          random: new Random(1),
          behaviours: [...behaviours, WANDER],
        });
        for (let count = 0; count < population; count++) {
          const [x, z] = [crowd.random.between(-20, 20), crowd.random.between(-20, 20)];
          wakeAfter(crowd, rowOf(spawnCharacter(crowd, { asset: SOLDIER, x, z })), 0);
        }
        prepare?.(crowd, room);
        return crowd;
      },
      createArena: (crowd) =>
        createArena({ crowd, character: SOLDIER, spawnPoint: () => ({ x: 0, z: 0 }), ...arena }),
      log,
      onFault: (kind) => faults.push(kind),
      ...options,
      onOpen: (room) => rooms.add(room),
      onClose(room, cause) {
        rooms.delete(room);
        options.onClose?.(room, cause);
      },
    }),
  );
  await server.listen(0, '127.0.0.1');
  const url = `http://127.0.0.1:${transport.server.address().port}`;
  onTestFinished(async () => {
    await until(Promise.all([...connections].map((connection) => connection.close())));
    for (const socket of sockets) socket.terminate();
    await until(server.gracefullyShutdown(false));
    transport.server.closeAllConnections();
    vi.useRealTimers();
  });

  async function slice(milliseconds) {
    vi.advanceTimersByTime(milliseconds);
    await turn();
    await turn();
    for (const connection of connections) connection.update();
  }

  async function run(seconds) {
    for (let left = seconds * 1000; left > 0; left -= 25) await slice(25);
  }

  /** Runs until a promise settles, or a function gives true. */
  async function until(awaited, milliseconds = 2) {
    let isSettled = false;
    const settle = () => (isSettled = true);
    awaited.then?.(settle, settle);
    while (!(awaited.then ? isSettled : awaited())) await slice(milliseconds);
    return awaited;
  }

  /** Those that are left after ten minutes. Colyseus has some for the whole process. */
  function countLastingTimers() {
    vi.advanceTimersByTime(600_000);
    return vi.getTimerCount();
  }

  async function open() {
    const { roomId } = await matchMaker.createRoom(ROOM_NAME, {});
    return [...rooms].find(({ id }) => id === roomId);
  }

  async function reserve(room, body = JOIN, headers = {}) {
    const response = await fetch(`${url}/matchmake/joinById/${room.id}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify(body),
    });
    return { status: response.status, ...(await response.json()) };
  }

  /** A bare socket. `ended` gets its close code and reason, and `answers` the responses to its requests. `states` counts whole states. */
  async function joinRaw(room, { confirms = true, body, headers } = {}) {
    const { processId, sessionId } = await reserve(room, body, headers);
    const socket = new WebSocket(`${url}/${processId}/${room.id}?sessionId=${sessionId}`);
    const raw = { socket, answers: [], pongs: 0, states: 0, ended: undefined };
    sockets.add(socket);
    socket.on('error', () => {});
    socket.on('message', (frame) => {
      if (frame[0] === Protocol.PING) raw.pongs++;
      if ((frame[0] & 0x1f) === Protocol.ROOM_STATE) raw.states++;
      if (frame[0] !== Protocol.ROOM_RESPONSE) return;
      raw.answers.push(frame.length > 3 ? unpack(frame.subarray(3)) : undefined);
    });
    socket.on('close', (code, reason) => {
      raw.ended = { code, reason: `${reason}` };
      sockets.delete(socket);
    });
    await once(socket, 'message');
    if (confirms) socket.send(Buffer.of(Protocol.JOIN_ROOM));
    return Object.assign(raw, {
      /** Until the server has read all that was sent, or has closed the socket. The clock stands still. */
      async settle() {
        const { pongs } = raw;
        socket.send(Buffer.of(Protocol.PING));
        await until(() => raw.pongs > pongs || raw.ended, 0);
        return raw.ended;
      },
      async leave() {
        socket.send(Buffer.of(Protocol.LEAVE_ROOM));
        await until(() => raw.ended, 0);
      },
    });
  }

  async function join(room, connectOptions) {
    const connection = await connect(url, { room: room.id, ...connectOptions });
    connections.add(connection);
    return connection;
  }

  async function expectRightCrowd(connection) {
    await run(0.5);
    const audit = await until(connection.audit({ firstRow: 0, rowCount: population }));
    expect(audit).toMatchObject({ compared: population, mismatches: [] });
    return audit.truth;
  }

  return {
    lines,
    printed,
    faults,
    rooms,
    run,
    until,
    open,
    reserve,
    join,
    joinRaw,
    expectRightCrowd,
    countLastingTimers,
  };
}
