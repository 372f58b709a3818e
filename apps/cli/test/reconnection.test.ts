import { connect, ConnectionError, rejoin } from '@muster/net-client';
import { StreamEncoder } from '@muster/net-server';
import { Transform } from '@muster/shared';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { startMishaps } from './mishaps.ts';

const idsOf = (players) => Array.from(players, ({ id }) => id);

afterEach(() => vi.restoreAllMocks());

describe('a dropped connection', () => {
  it('comes back to the same player, after a cut and after 20 s of silence, with no ghosts', async () => {
    const field = await startMishaps({ crowd: 100 });
    const { network, arena, run, runUntil } = field;
    const client = await field.play(network);
    const { connection, pilot, player } = client;
    const statuses = [];
    connection.onStatusChange = () => statuses.push(connection.status);
    let other = await field.play();
    await field.expectToPlay(client);

    const token = connection.resumeToken;
    pilot.input.forward = 1;
    await run(0.2);
    network.cut();
    await runUntil(() => statuses.length === 2);
    expect(connection.resumeToken).not.toBe(token);
    await field.expectToPlay(client);

    network.goSilent();
    other = await field.changeEverything(other);
    expect(await runUntil(() => connection.status === 'reconnecting')).toBeLessThan(7);
    await field.skip(14);
    await network.mend();
    expect(await runUntil(() => connection.status === 'connected')).toBeLessThan(7);
    await run(1);
    await field.expectAsOnServer(client);
    await field.expectToPlay(client);
    expect(statuses).toEqual(['reconnecting', 'connected', 'reconnecting', 'connected']);
    expect(connection.pilot).toBe(pilot);
    expect([...arena.players]).toEqual([player, other.player]);
    expect(connection.facts.tabs).toBe(2);
    expect(field.errors).toEqual([]);
  });

  it('keeps its player wherever its return is cut short, and does what was asked meanwhile', async () => {
    const field = await startMishaps();
    const { network, arena, run, runUntil, until } = field;
    const client = await field.play(network);
    const { connection } = client;
    const dropAndReturn = async (meanwhile = () => {}) => {
      network.cut();
      await runUntil(() => connection.status === 'reconnecting');
      meanwhile();
      await runUntil(() => connection.status === 'connected');
    };

    // The request, its answer, the upgrade, the new token, its confirmation, the state and the welcome.
    for (let fatal = 1; fatal <= 10; fatal++) {
      let chunks = 0;
      await dropAndReturn(() => (network.onChunk = () => ++chunks === fatal && network.cut()));
      await runUntil(() => chunks > fatal + 20 && connection.status === 'connected');
      expect(idsOf(arena.players), `cut at chunk ${fatal}`).toEqual([client.pilot.id]);
    }
    await field.expectToPlay(client);

    await dropAndReturn(() => connection.watch());
    await runUntil(() => arena.players.size === 0, 1);
    let playing;
    await dropAndReturn(() => (playing = connection.play()));
    const pilot = await until(playing);
    await run(0.1);
    expect(idsOf(arena.players)).toEqual([pilot.id]);
    expect(field.errors).toEqual([]);
  });

  it("holds a player's seat for the window and a spectator's for 5 s, and counts neither as a tab", async () => {
    const field = await startMishaps({ maxClients: 3, reconnectSeconds: 12 });
    const { network, arena, skip, runUntil, until, url } = field;
    const witness = await field.join();
    const player = await field.play(network);
    const spectator = await field.join(network);
    const room = witness.connection.roomId;
    player.pilot.input.forward = 1;
    await field.run(0.5);

    network.cut();
    network.goSilent();
    await skip(2);
    const stoodAt = player.player.state.z;
    expect([witness.connection.facts.tabs, player.player.state.vz]).toEqual([1, 0]);
    await expect(until(connect(url, { room }))).rejects.toMatchObject({ reason: 'full', canRejoin: true });
    await skip(4);
    const latecomer = await field.join(undefined, { room });
    await until(latecomer.connection.close());
    expect([arena.players.size, player.player.state.z]).toEqual([1, stoodAt]);

    // The spectator's seat has gone, and it takes another.
    await network.mend();
    await runUntil(() => [player, spectator].every(({ connection }) => connection.status === 'connected'));
    expect([spectator.connection.roomId, player.connection.pilot]).toEqual([room, player.pilot]);
    await field.run(0.2);

    network.cut();
    network.goSilent();
    await skip(11.5);
    expect(arena.players.size).toBe(1);
    await skip(1);
    expect(arena.players.size).toBe(0);
    expect(await until(player.connection.closed)).toMatchObject({ reason: 'lost', canRejoin: true });
    expect(player.connection.pilot).toBeUndefined();
  });
});

describe('a reloaded page', () => {
  it('leaves no ghost or duplicate in 100 reloads, with and without its token, clean and cut', async () => {
    const [added, removed] = ['addViewer', 'removeViewer'].map((name) =>
      vi.spyOn(StreamEncoder.prototype, name),
    );
    const field = await startMishaps();
    const { network, arena, until, skip, clients } = field;
    const witness = await field.join();
    const { world, level } = arena.crowd;
    const exits = [
      { leave: (page) => page.detach(), resumes: true },
      { leave: (page) => (network.cut(), page.detach()), resumes: true },
      // The server never hears that the old socket has closed.
      { leave: (page) => (network.goSilent(), page.detach(), network.mend()), resumes: true },
      { leave: (page) => until(page.close()), resumes: true, isFreed: true },
      { leave: (page) => until(page.close()), isFreed: true },
      { leave: (page) => page.detach() },
      { leave: (page) => (network.cut(), page.detach()) },
    ];

    const first = await field.play(network);
    let { connection: page, pilot } = first;
    clients.delete(first);
    for (let reload = 0; reload < 100; reload++) {
      const { leave, resumes = false, isFreed = false } = exits[reload % exits.length];
      const players = idsOf(arena.players);
      await leave(page);
      expect(await page.closed).toBeUndefined();
      const viewRadius = 10 + reload;
      page = await until(
        connect(network.url, { resume: resumes ? page.resumeToken : undefined, viewRadius }),
      );
      const isSame = resumes && !isFreed;
      expect(page.hasPlayer).toBe(isSame);
      const { id } = pilot;
      pilot = await until(page.play({ level }));
      const kept = players.filter((each) => !isFreed || each !== id);
      expect(idsOf(arena.players)).toEqual(isSame ? players : [...kept, pilot.id]);
      const audit = await until(page.audit({ firstRow: 0, rowCount: 1 }));
      expect([audit.truth.viewRadius, witness.connection.facts.tabs]).toEqual([viewRadius, 2]);
    }

    await skip(31);
    expect([idsOf(arena.players), idsOf(witness.connection.players)]).toEqual([[pilot.id], [pilot.id]]);
    await until(page.close());
    await field.run(0.3);
    // Those of the two props.
    expect([world.count(Transform), witness.connection.world.count(Transform)]).toEqual([2, 2]);
    expect((await field.metrics()).clients).toBe(1);
    expect(added.mock.calls.length - removed.mock.calls.length, 'viewers').toBe(1);
    expect(field.errors).toEqual([]);
  });

  it('that is duplicated takes the seat once, and a useless token makes a plain join', async () => {
    const field = await startMishaps();
    const { arena, until, url, skip } = field;
    const first = await field.play();
    const resume = first.connection.resumeToken;
    const copy = await field.play(undefined, {}, { resume });
    expect(await until(first.connection.closed)).toMatchObject({ reason: 'replaced', canRejoin: true });
    expect(copy.player).toBe(first.player);

    const again = await until(rejoin(url, { resume, room: first.connection.roomId }));
    field.closers.push(() => again.close());
    const live = copy.connection.resumeToken;
    for (const useless of ['', 'a:b', '8:../x:y', `7${live.slice(1)}`, `${live}x`]) {
      const { connection } = await field.join(undefined, { resume: useless });
      expect(connection.hasPlayer).toBe(false);
    }
    await skip(2);
    expect([again.hasPlayer, again.status, copy.connection.status]).toEqual([
      false,
      'connected',
      'connected',
    ]);
    expect([copy.connection.resumeToken, arena.players.size]).toEqual([live, 1]);
    await field.expectToPlay(copy);
  });
});

describe('a seat that is being resumed', () => {
  it("outlasts a proxy's passing errors, even those that share a code with one of Colyseus's", async () => {
    const field = await startMishaps();
    const { until, url } = field;
    const { connection, pilot } = await field.play();
    const options = { room: connection.roomId, resume: connection.resumeToken };
    connection.detach();
    const proxy = vi.spyOn(globalThis, 'fetch');
    const failOnce = (status) => proxy.mockResolvedValueOnce(new Response('Try again', { status }));

    for (const code of [429, 502, 522, 524]) {
      failOnce(code);
      const outcome = await until(connect(url, options).catch((error) => error));
      expect([outcome.reason, outcome.code]).toEqual(['server-error', code]);
    }
    for (const code of [429, 503]) failOnce(code);
    const back = await until(rejoin(url, options));
    field.closers.push(() => back.close());
    expect((await until(back.play())).id).toBe(pilot.id);
    expect(field.arena.players.size).toBe(1);
  });
});

describe('a connection that ends', () => {
  it("is not ended by a page's mistakes, or by waiting without a limit", async () => {
    const field = await startMishaps();
    const { connection } = await field.join(undefined, { timeout: Infinity });
    const bare = field.url.replace('http://', '');
    await expect(connect(bare)).rejects.toThrow(`not "${bare}"`);
    connection.look(Infinity, 0);
    for (const command of [
      { name: 'go' },
      { name: 'go', x: NaN, z: 0 },
      { name: 'o'.repeat(65), x: 0, z: 0 },
    ])
      expect(() => connection.command(command)).toThrow('A command needs');
    connection.command({ name: 'o'.repeat(64), x: 0, z: 0, mesh: new Uint8Array(5000) });
    await field.run(0.2);
    connection.look(5, 0);
    const { truth } = await field.until(connection.audit({ firstRow: 0, rowCount: 1 }));
    expect(truth.view).toEqual({ x: 5, z: 0 });
  });

  it('gives up on a dead process in seconds, yet `rejoin` finds the same player after 20 s', async () => {
    const field = await startMishaps();
    const { network, until, skip } = field;
    const { connection, pilot } = await field.play(network);
    const refusedAt = performance.now();
    network.refuse();
    const cause = await until(connection.closed);
    expect(performance.now() - refusedAt).toBeLessThan(5000);
    expect(cause).toBeInstanceOf(ConnectionError);
    expect(cause).toMatchObject({ reason: 'lost', message: 'The connection to the server was lost.' });

    const attempts = [];
    const onAttempt = (_, failure) => attempts.push({ at: performance.now(), reason: failure?.reason });
    const rejoining = rejoin(network.url, { resume: connection.resumeToken }, { onAttempt });
    const calledOff = new AbortController();
    const abandoned = rejoin(network.url, {}, { signal: calledOff.signal }).catch((error) => error);
    await skip(16);
    calledOff.abort('enough');
    expect(await until(abandoned)).toBe('enough');
    await network.mend();
    const next = await until(rejoining);
    field.closers.push(() => next.close());
    expect((await until(next.play())).id).toBe(pilot.id);
    expect(attempts.at(-1).reason).toBe('unreachable');
    const waits = attempts.slice(1).map(({ at }, index) => at - attempts[index].at);
    expect(Math.max(...waits)).toBeLessThan(3000);
    expect(attempts.length).toBeLessThan(25);
  });

  it('tells a refusal, a closed room and a shutdown apart, without trying to reconnect', async () => {
    const field = await startMishaps({ onAuth: ({ token }) => token === 'friend' && { id: token } });
    const { until, url } = field;
    const refusal = (options) => until(connect(url, { token: 'friend', ...options }).catch((error) => error));
    expect(await refusal({ token: 'foe' })).toMatchObject({ reason: 'unauthorised', canRejoin: false });
    expect(await refusal({ room: 'gone' })).toMatchObject({ reason: 'no-such-room', canRejoin: true });
    expect(await refusal({ viewRadius: -1 })).toMatchObject({ reason: 'bad-request', canRejoin: false });
    await expect(until(rejoin(url, { token: 'foe' }))).rejects.toMatchObject({ reason: 'unauthorised' });

    const onStatusChange = vi.fn();
    const { connection } = await field.play(undefined, {}, { token: 'friend' });
    connection.onStatusChange = onStatusChange;
    vi.spyOn(StreamEncoder.prototype, 'encode').mockImplementationOnce(() => {
      throw new Error('A fault in the tick.');
    });
    expect(await until(connection.closed)).toMatchObject({ reason: 'room-closed', canRejoin: true });

    const options = { token: 'friend', room: connection.roomId, resume: connection.resumeToken };
    const next = Object.assign(await until(rejoin(url, options)), { onStatusChange });
    expect(next.roomId).not.toBe(connection.roomId);
    await until(field.host.close());
    expect(await until(next.closed)).toMatchObject({
      reason: 'shutdown',
      message: 'The server has shut down.',
    });
    expect(onStatusChange).not.toHaveBeenCalled();
    expect(await refusal()).toMatchObject({ reason: 'unreachable', code: 'ECONNREFUSED' });
  });
});
