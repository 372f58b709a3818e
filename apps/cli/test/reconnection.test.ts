import { describe, expect, it } from 'vitest';
import { startTown } from './mishaps.ts';

describe('a dropped connection', () => {
  it('comes back to the same player, after a cut and after 20 s of silence, with no ghosts', async () => {
    const town = await startTown();
    const { network, arena, run, runUntil } = town;
    const client = await town.play(network);
    const { connection, pilot, player } = client;
    const statuses = [];
    connection.onStatusChange = () => statuses.push(connection.status);
    let other = await town.play();
    await town.expectToPlay(client);

    const token = connection.resumeToken;
    pilot.input.forward = 1;
    await run(0.2);
    network.cut();
    await runUntil(() => statuses.length === 2);
    expect(connection.resumeToken).not.toBe(token);
    await town.expectToPlay(client);

    network.goSilent();
    other = await town.changeEverything(other);
    expect(await runUntil(() => connection.status === 'reconnecting')).toBeLessThan(7);
    await run(14);
    await network.mend();
    expect(await runUntil(() => connection.status === 'connected')).toBeLessThan(7);
    await run(1);
    await town.expectAsOnServer(client);
    await town.expectToPlay(client);
    expect(statuses).toEqual(['reconnecting', 'connected', 'reconnecting', 'connected']);
    expect(connection.pilot).toBe(pilot);
    expect([...arena.players]).toEqual([player, other.player]);
    expect(connection.facts.tabs).toBe(2);
    expect(town.errors).toEqual([]);
  });
});
