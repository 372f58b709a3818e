import { spawnCharacter } from '@muster/crowd';
import { placePlayer, removePlayer } from '@muster/net-server';
import { Animator, InputError, rowOf, Transform } from '@muster/shared';
import { Room } from 'colyseus.js';
import { describe, expect, it, onTestFinished } from 'vitest';
import { largestCorrection, NORTH, startPlayground } from './playground.ts';

describe('taking a character', () => {
  it('shows its name, clip and place to others, a latecomer too, until it leaves', async () => {
    const { arena, play, join, run, until } = await startPlayground({ tintOf: () => 0x123456 });
    const first = await play(undefined, { name: ' <b>Ælf\n\u202eric</b> ' });
    first.pilot.input.forward = 1;
    await run(1);
    const { connection } = await join();
    await run(0.5);
    expect(connection.manifest.assets[0]).not.toHaveProperty('features');
    expect(first.pilot.mover.database.rows).toEqual(arena.mover.database.rows);
    const [seen] = connection.players;
    expect(seen).toMatchObject({ name: '<b>Ælf ric</b>', tint: 0x123456 });
    expect(connection.world.columns(Animator).clip[rowOf(seen.entity)]).toBe(arena.character.roles.run);
    expect(connection.world.columns(Transform).z[rowOf(seen.entity)]).toBeLessThan(-3);

    first.connection.watch();
    await run(0.2);
    expect([connection.facts.players, connection.world.isAlive(seen.entity)]).toEqual([0, false]);
    const again = await until(first.connection.play());
    again.input.forward = 1;
    await run(1);
    expect([...connection.players].map(({ name }) => name)).toEqual(['Player 2']);
    expect([again.state.z < -1, again.corrections]).toEqual([true, []]);

    removePlayer(arena, [...arena.players][0]);
    await run(0.2);
    expect([first.connection.pilot, connection.facts.players]).toEqual([undefined, 0]);
    await until(first.connection.play());
    await until(first.connection.close());
    await run(0.2);
    expect([arena.players.size, connection.facts.players]).toEqual([0, 0]);
  });

  it('is refused with the reason, and can be tried again', async () => {
    const doorkeeper = {
      name: 'doorkeeper',
      onJoin(_arena, { name }) {
        if (name === 'Mordred') throw new InputError('Not you.');
      },
    };
    const guests = [];
    const host = {
      name: 'host',
      onJoin: (_arena, { id }) => guests.push(id),
      onLeave: (_arena, { id }) => guests.push(-id),
    };
    const { play, join, run, until } = await startPlayground({
      maxPlayers: 1,
      rules: [host, doorkeeper, host],
    });
    const first = await play();
    const { connection } = await join();
    const modes = [{ name: 'swimming', move() {} }];
    await expect(until(first.connection.play())).rejects.toThrow('already has a character');
    await expect(until(connection.play({ modes }))).rejects.toThrow(/movement modes are .*swimming/);
    await expect(until(connection.play({ name: 'x'.repeat(1e6) }))).rejects.toThrow('may have 24 characters');
    await expect(until(connection.play())).rejects.toThrow('full, with 1 player');
    first.connection.watch();
    await run(0.1);
    const calledOff = connection.play();
    connection.watch();
    await expect(until(calledOff)).rejects.toThrow('given up');
    await expect(until(connection.play({ name: 'Mordred' }))).rejects.toThrow('Not you.');
    await run(0.5);
    expect((await until(connection.play({ name: '\u200b \u3164' }))).id).toBe(3);
    expect(connection.players.get(3).name).toBe('Player 3');
    expect(guests).toEqual([1, 1, -1, -1, 2, -2, 3, 3]);
  });

  it('copes with losing it in the very next state, and with a server that answers too late', async () => {
    let ticks = 0;
    const onTick = (arena) => {
      const [player] = arena.players;
      if (player?.id !== 1) return;
      // The states in which it comes and goes arrive together.
      if (++ticks === 1) proxy.stall(300);
      else removePlayer(arena, player);
    };
    const { arena, join, run, until } = await startPlayground({ rules: [{ name: 'oust', onTick }] });
    const { connection, proxy } = await join({ latency: 10 });
    await until(connection.loadPhysics());
    await until(connection.play()).catch(({ message }) =>
      expect(message).toMatch('taken the character away'),
    );
    await run(0.1);
    expect([connection.pilot, connection.players.size]).toEqual([undefined, 0]);

    onTestFinished(() => void (Room.defaultRequestTimeout = 10_000));
    Room.defaultRequestTimeout = 500;
    proxy.stall(700);
    await expect(until(connection.play())).rejects.toThrow('timed out');
    await run(0.5);
    expect([arena.joins, arena.players.size]).toEqual([2, 0]);
    await until(connection.play());

    await until(connection.close());
    await expect(until(connection.loadPhysics())).rejects.toThrow('has ended');
  });

  it('does not run ahead by steps that a long frame has forfeited', async () => {
    const { play, run, clients } = await startPlayground();
    const client = await play();
    Object.assign(client.pilot.input, { forward: 1, yaw: NORTH });
    await run(1);
    clients.delete(client);
    await run(0.8);
    clients.add(client);
    let [last, furthestBack] = [client.pilot.pose.z, 0];
    await run(1, () => {
      furthestBack = Math.max(furthestBack, last - client.pilot.pose.z);
      last = client.pilot.pose.z;
    });
    expect(furthestBack).toBeLessThan(0.01);
    expect(largestCorrection(client.pilot)).toBeLessThan(0.5);
  });

  it('lets a silent player fall to the ground, with its aim as it was', async () => {
    const { play, run, clients } = await startPlayground({ spawnPoint: () => ({ x: 0, y: 10, z: 0 }) });
    const client = await play();
    await run(0.1, () => (client.pilot.input.yaw = 2));
    clients.delete(client);
    await run(3);
    expect(client.player.input.yaw).toBe(2);
    expect(client.player.state.y).toBeLessThan(0.05);
  });

  it('parts the crowd, which never slows it', async () => {
    const { arena, play, run } = await startPlayground();
    const [player, lone] = [await play(), await play()];
    const { crowd, character: asset } = arena;
    placePlayer(arena, lone.player, { x: 50, z: 0 });
    const rows = Array.from({ length: 200 }, (_, at) =>
      rowOf(spawnCharacter(crowd, { asset, x: (at % 10) - 4.9, z: 8 + Math.floor(at / 10) })),
    );
    await run(1);
    for (const { pilot } of [player, lone]) Object.assign(pilot.input, { forward: 1, yaw: NORTH });
    let nearest = Infinity;
    await run(8, () => {
      const { x, z } = player.player.state;
      for (const row of rows)
        nearest = Math.min(nearest, Math.hypot(crowd.transforms.x[row] - x, crowd.transforms.z[row] - z));
    });
    expect(player.player.state.z).toBeGreaterThan(30);
    expect(Math.abs(player.pilot.pose.z - lone.pilot.pose.z)).toBeLessThan(0.15);
    // One column stands 10 cm from its path.
    expect(nearest).toBeGreaterThan(0.4);
  });
});
