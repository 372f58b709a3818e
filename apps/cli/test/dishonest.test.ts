import { BUTTONS } from '@muster/character';
import { MESSAGES, PROTOCOL_VERSION, ROOM_NAME } from '@muster/shared';
import { Client } from 'colyseus.js';
import { describe, expect, it } from 'vitest';
import { NORTH, startPlayground } from './playground.ts';

describe('a dishonest client', () => {
  async function playRaw({ url, arena, until, closers }) {
    const options = { protocol: PROTOCOL_VERSION, view: { x: 0, z: 0 } };
    const room = await until(
      new Client(url).join(ROOM_NAME, options).then((joined) => {
        joined.onMessage('*', () => {});
        return joined;
      }),
    );
    room.reconnection.enabled = false;
    const left = new Promise((resolve) => room.onLeave(resolve));
    closers.push(() => Promise.race([left, room.leave()]));
    const { id } = await until(room.request(MESSAGES.play, { name: '' }));
    const player = [...arena.players].find((each) => each.id === id);
    const handle = room.input();
    function send(input, count) {
      Object.assign(handle.data, input);
      for (let sent = 0; sent < count; sent++) handle.send();
    }
    return { player, send };
  }

  it.each([
    { before: 'fair play', idleInputs: 1 },
    { before: 'silence', idleInputs: 0 },
  ])('moves no further than an honest one after $before, and disturbs nobody', async ({ idleInputs }) => {
    const playground = await startPlayground();
    const honest = await playground.play();
    const run = { forward: 1, yaw: NORTH, buttons: BUTTONS.sprint };
    const cheats = [
      { count: 6, input: run },
      {
        count: 1,
        input: { ...run, forward: 1e30, right: 1e30, buttons: BUTTONS.sprint | 0xff00, seen: -1e9 },
      },
      { count: 1, input: { ...run, forward: Infinity, up: Infinity, pitch: Infinity, seen: Infinity } },
      { count: 1, input: { forward: NaN, right: NaN, up: NaN, yaw: NaN, pitch: NaN, seen: NaN } },
      { count: 2000, input: run },
    ];
    for (const cheat of cheats) Object.assign(cheat, await playRaw(playground));
    // Each has the chance to save up.
    await playground.run(2.5, (seconds) => {
      if (Math.floor(seconds * 40) > Math.floor((seconds - 0.016) * 40))
        for (const { send } of cheats) send({}, idleInputs);
    });
    Object.assign(honest.pilot.input, run);
    await playground.run(4, () => {
      for (const { send, input, count } of cheats) send(input, count);
    });

    const [fair, ...gone] = [honest, ...cheats].map(({ player: { state } }) =>
      Math.hypot(state.x, state.y, state.z),
    );
    const tick = honest.pilot.mover.settings.sprintSpeed * 0.05;
    expect(fair).toBeGreaterThan(20);
    // A fixed lead: the honest one's latest inputs wait for the next tick, and anyone may be a tick early.
    for (const metres of gone) expect(metres).toBeLessThanOrEqual(fair + 2 * tick);
    expect(gone[0]).toBeGreaterThan(fair - tick);
    expect([cheats[3].player.state.x, cheats[3].player.state.z]).toEqual([0, 0]);
    expect(cheats.flatMap(({ player }) => Object.values(player.state)).every(Number.isFinite)).toBe(true);
    expect(playground.arena.players.has(cheats[4].player)).toBe(false);
    expect([honest.pilot.corrections, playground.errors]).toEqual([[], []]);
  });
});
