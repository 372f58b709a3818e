import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setImmediate as turn } from 'node:timers/promises';
import { createCrowd, goTo, spawnCharacter } from '@muster/crowd';
import {
  Animator,
  createLevel,
  Motion,
  NO_ENTITY,
  Random,
  rowOf,
  TICKS_PER_SECOND,
  Transform,
} from '@muster/shared';
import { expect, onTestFinished, vi } from 'vitest';
import { startPlayground } from './playground.ts';

/** A network between clients and the server at `url`, which can be made to fail. */
async function startFaultyNetwork(url) {
  const pairs = new Set();
  let isDown = false;
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: '127.0.0.1', port: Number(new URL(url).port), noDelay: true });
    const pair = { near, far, isDead: isDown };
    pairs.add(pair);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.on('data', (chunk) => {
        network.onChunk?.(chunk, from === far);
        if (!pair.isDead) to.write(chunk);
      });
      from.on('error', () => {}).on('close', () => pair.isDead || to.end());
    }
    far.on('data', (chunk) => (network.bytesDown += chunk.length));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();

  const network = {
    url: `http://127.0.0.1:${port}`,
    bytesDown: 0,
    onChunk: undefined,
    /** Both ends of every connection are told at once. */
    cut() {
      for (const pair of pairs) {
        pair.isDead = true;
        for (const socket of [pair.near, pair.far]) socket.destroy();
      }
      pairs.clear();
    },
    /** Nothing gets through, and neither end is told. The connections that there are never work again. */
    goSilent() {
      isDown = true;
      for (const pair of pairs) pair.isDead = true;
    },
    /** As when the server's process has died. */
    refuse() {
      server.close();
      network.cut();
    },
    /** What the server sends piles up in its own socket. */
    stopReading() {
      for (const { far } of pairs) far.pause();
    },
    async mend() {
      isDown = false;
      for (const { far } of pairs) far.resume();
      if (!server.listening) await once(server.listen(port, '127.0.0.1'), 'listening');
    },
    async close() {
      network.refuse();
    },
  };
  return network;
}

/**
 * Opens a connection as a page that can be frozen: none of its code runs, while its browser goes on reading its socket
 * and answering the WebSocket's pings. While `isThrottled`, its messages are handled, and its timers run once a minute.
 */
export async function openFreezablePage(open) {
  const page = { isFrozen: false, isThrottled: false, waiting: [] };
  const original = Object.getOwnPropertyDescriptor(WebSocket.prototype, 'onmessage');
  const onMessage = vi.spyOn(WebSocket.prototype, 'onmessage', 'set').mockImplementation(function (handle) {
    original.set.call(this, (event) =>
      page.isFrozen ? page.waiting.push(() => handle(event)) : handle(event),
    );
  });
  const { setInterval } = globalThis;
  globalThis.setInterval = (tick, milliseconds) => {
    // The server's tick may start meanwhile.
    if (milliseconds !== 1000) return setInterval(tick, milliseconds);
    let count = 0;
    return setInterval(() => page.isFrozen || (page.isThrottled && ++count % 60 > 0) || tick(), milliseconds);
  };
  try {
    page.client = await open();
  } finally {
    onMessage.mockRestore();
    globalThis.setInterval = setInterval;
  }
  page.thaw = () => {
    page.isFrozen = page.isThrottled = false;
    for (const handle of page.waiting.splice(0)) handle();
  };
  onTestFinished(page.thaw);
  return page;
}

const CRATE = { shape: { kind: 'box', halfSize: { x: 0.4, y: 0.4, z: 0.4 } }, mass: 30, look: { asset: 0 } };

/** Each walks from one random place to the next. */
function createWanderers(knight, population) {
  const random = new Random(1);
  const size = population > 0 ? 200 : 90;
  const anywhere = () => [0, 0].map(() => random.between(-size / 2, size / 2));
  const wander = (crowd, row) => goTo(crowd, row, ...anywhere(), 1.5);
  const behaviours = [{ name: 'wander', onOrderEnd: wander }];
  const crowd = createCrowd({ level: createLevel({ size }), assets: [knight], random, behaviours });
  for (let count = 0; count < population; count++) {
    const [x, z] = anywhere();
    wander(crowd, rowOf(spawnCharacter(crowd, { asset: knight, x, z })));
  }
  return crowd;
}

/** A playground with a `crowd` of so many, two props, and a network that can fail. */
export async function startMishaps({ crowd = 0, reconnectSeconds, onAuth, ...hostOptions } = {}) {
  const gameOptions = {
    reconnectSeconds,
    onAuth,
    createCrowd: ({ knight }) => createWanderers(knight, crowd),
  };
  const spawnPoint = ({ joins }) => ({ x: 3 * (joins % 10), z: 0 });
  const ground = await startPlayground({ gameOptions, hostOptions, spawnPoint });
  const { arena, until, run } = ground;
  for (const x of [-20, -30]) arena.props.spawn({ ...CRATE, position: { x, y: 0.4, z: 0 } });
  const network = await startFaultyNetwork(ground.url);
  ground.closers.push(() => network.close());

  /** Faster than `run`: a tick at a time, and nobody calls `update`. */
  async function skip(seconds, onTick = () => {}) {
    for (let tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
      vi.advanceTimersByTime(1000 / TICKS_PER_SECOND);
      onTick();
      await turn();
      await turn();
    }
  }

  /** Runs until `isDone`, and gives the seconds that it took. */
  async function runUntil(isDone, mostSeconds = 60) {
    const started = performance.now();
    while (!isDone()) {
      if (performance.now() - started > mostSeconds * 1000) throw new Error(`Never true: ${isDone}`);
      await run(0.016);
    }
    return (performance.now() - started) / 1000;
  }

  /** Changes all that a client which is away must catch up with. `leaver` is a client that plays. */
  async function changeEverything(leaver) {
    const { world } = arena.crowd;
    const characters = world.entities.filter(
      (entity) => world.isAlive(entity) && world.has(entity, Animator),
    );
    for (const entity of characters.slice(0, 20)) world.despawn(entity);
    const [gone, moved] = arena.props;
    arena.props.remove(gone);
    moved.body.moveTo({ x: -40, y: 0.4, z: 0 });
    arena.props.spawn({ ...CRATE, position: { x: 40, y: 3, z: 40 } });
    await until(leaver.connection.close());
    return ground.play();
  }

  /** The characters that the client shows within `metres` of the origin, or should, and that are off or absent. */
  function wrongWithin({ connection }, metres) {
    const { roster, world, tick } = connection.replica;
    const truth = arena.crowd.world;
    const { x, z } = truth.columns(Transform);
    const shown = world.columns(Transform);
    const motions = world.columns(Motion);
    const wrong = [];
    for (let row = 0; row < Math.max(truth.rowCount, roster.serverRowCount); row++) {
      const entity = truth.entities[row];
      const isThere = row < truth.rowCount && truth.isAlive(entity) && truth.has(entity, Animator);
      const local = roster.localAt(row);
      if (local === NO_ENTITY) {
        if (isThere && Math.hypot(x[row], z[row]) <= metres) wrong.push(`${row} is missing`);
        continue;
      }
      const at = rowOf(local);
      const elapsed = tick.time - motions.since[at];
      const seen = [shown.x[at] + motions.vx[at] * elapsed, shown.z[at] + motions.vz[at] * elapsed];
      if (Math.min(Math.hypot(...seen), Math.hypot(x[row], z[row])) > metres) continue;
      // The copy is a tick or two behind the server.
      const allowed = Math.min(connection.replica.boundOf(row).position, 10) + 1;
      if (roster.serverEntityAt(row) !== entity || !truth.isAlive(entity)) wrong.push(`${row} is a ghost`);
      else if (Math.hypot(seen[0] - x[row], seen[1] - z[row]) > allowed) wrong.push(`${row} is elsewhere`);
    }
    return wrong;
  }

  async function expectAsOnServer(client) {
    const { connection } = client;
    const idsOf = (things) => Array.from(things, ({ id }) => id).sort((a, b) => a - b);
    const audit = await until(connection.audit({ firstRow: 0, rowCount: 1000 }));
    expect(audit.mismatches).toEqual([]);
    expect(wrongWithin(client, Infinity)).toEqual([]);
    expect(idsOf(connection.players)).toEqual(idsOf(arena.players));
    expect(idsOf(connection.props)).toEqual(idsOf(arena.props));
    for (const { id, body } of arena.props)
      expect(connection.props.get(id).pose.position.x).toBeCloseTo(body.position.x, 1);
  }

  /** Its prediction holds exactly, so its inputs, their acknowledgements and its own view of the mover are in step. */
  async function expectToPlay(...clients) {
    const starts = clients.map(({ player }) => ({ ...player.state }));
    for (const { pilot } of clients) pilot.input.forward = 1;
    await run(0.5);
    for (const { pilot } of clients) pilot.input.forward = 0;
    await run(1);
    for (const [index, { pilot, player }] of clients.entries()) {
      const { x, z } = player.state;
      expect(Math.hypot(x - starts[index].x, z - starts[index].z)).toBeGreaterThan(0.5);
      expect(pilot.pendingSteps).toBeLessThan(8);
      expect([pilot.state.x, pilot.state.z]).toEqual([x, z]);
    }
  }

  return {
    ...ground,
    network,
    skip,
    runUntil,
    changeEverything,
    wrongWithin,
    expectAsOnServer,
    expectToPlay,
  };
}
