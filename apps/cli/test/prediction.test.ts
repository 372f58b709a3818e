import { addImpulse, BUTTONS } from '@muster/character';
import { goTo, spawnCharacter } from '@muster/crowd';
import { findStruck, placePlayer } from '@muster/net-server';
import { createTerrain, drawnPlacement, Motion, Random, rowOf, Transform } from '@muster/shared';
import { describe, expect, it } from 'vitest';
import { largestCorrection, NORTH, SLOW_LINK, startPlayground } from './playground.ts';

const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y, one.z - other.z);
/** A bowl with ripples, and rings of steps about its middle, so that any run meets both. */
const COURSE = {
  size: 60,
  terrain: createTerrain(60, 1, (x, z) => Math.max(0, Math.hypot(x, z) - 9) * (0.4 + 0.15 * Math.sin(x / 2))),
  solids: [6, 4, 2].map((half, index) => ({
    shape: { kind: 'box', halfSize: { x: half, y: 0.2 * (index + 1), z: half } },
    position: { x: 0, y: 0.2 * (index + 1), z: 0 },
  })),
};

describe('with 150 ms of latency each way, and 50 ms of jitter', () => {
  it('a player moves in the step after its key, long before the server hears', async () => {
    const { play, run } = await startPlayground();
    const { pilot, player } = await play(SLOW_LINK);
    await run(1);
    Object.assign(pilot.input, { forward: 1, yaw: NORTH, buttons: BUTTONS.jump });
    const start = { ...pilot.pose };
    await run(0.032);
    expect(pilot.state.z).toBeGreaterThan(start.z);
    expect(pilot.state.vy).toBeGreaterThan(1);
    expect(pilot.pose.y).toBeGreaterThan(start.y);
    expect(player.state.z).toBe(start.z);
  });

  it('a minute of running, jumping, steps and slopes needs no correction, and others see it move evenly', async () => {
    const { play, join, run, errors } = await startPlayground({
      level: COURSE,
      spawnPoint: () => ({ x: 0, z: -8 }),
    });
    const { pilot, player } = await play(SLOW_LINK);
    const { connection: watcher } = await join({ ...SLOW_LINK, seed: 2 });
    await run(0.5);
    const random = new Random(3);
    const met = { air: 0, step: 0, slope: 0, metres: 0 };
    const strides = [];
    let [last, lastSeen] = [{ ...pilot.pose }];
    await run(60, () => {
      const { x, y, z, vy, mode } = pilot.state;
      if (random.next() < 0.02) {
        pilot.input.yaw = Math.hypot(x, z) > 12 ? Math.atan2(x, z) : random.between(-Math.PI, Math.PI);
        pilot.input.buttons = random.pick([0, 0, BUTTONS.sprint, BUTTONS.sprint, BUTTONS.crouch]);
      }
      pilot.input.forward = 1;
      pilot.input.buttons =
        (pilot.input.buttons & ~BUTTONS.jump) | (random.next() < 0.006 ? BUTTONS.jump : 0);
      const isWalking = pilot.mover.modes[mode].name === 'walking';
      met.air += !isWalking && vy > 0;
      met.step += isWalking && y > 0.35 && Math.hypot(x, z) < 8;
      met.slope += isWalking && y > 0.35 && Math.hypot(x, z) > 9;
      met.metres += distance(pilot.pose, last);
      last = { ...pilot.pose };
      const seen = { ...watcher.players.get(pilot.id).pose };
      if (lastSeen) strides.push(Math.hypot(seen.x - lastSeen.x, seen.z - lastSeen.z));
      lastSeen = seen;
    });
    for (const count of Object.values(met)) expect(count).toBeGreaterThan(150);
    expect(largestCorrection(pilot)).toBeLessThanOrEqual(0.01);
    const sprintingStride = pilot.mover.settings.sprintSpeed * 0.016;
    expect(Math.max(...strides)).toBeLessThan(sprintingStride * 2);
    const hitches = strides.filter(
      (stride, frame) => stride === 0 && strides[frame - 1] > sprintingStride / 4,
    );
    expect(hitches.length).toBeLessThanOrEqual(3);

    Object.assign(pilot.input, { forward: 0, buttons: 0 });
    await run(3);
    expect(distance(pilot.pose, player.state)).toBeLessThan(1e-6);
    expect(distance(watcher.players.get(pilot.id).pose, player.state)).toBeLessThan(1e-4);
    expect(errors).toEqual([]);
  });

  it('a push that only the server knows of is replayed, and faded in', async () => {
    const { play, run } = await startPlayground();
    const { pilot, player } = await play(SLOW_LINK);
    await run(1);
    addImpulse(player.state, 6 * pilot.mover.settings.mass, 3 * pilot.mover.settings.mass, 0);
    let [last, longest] = [{ ...pilot.pose }, 0];
    await run(3, () => {
      longest = Math.max(longest, distance(pilot.pose, last));
      last = { ...pilot.pose };
    });
    expect(largestCorrection(pilot)).toBeGreaterThan(1);
    expect(longest).toBeLessThan(largestCorrection(pilot) / 3);
    expect(distance(pilot.pose, player.state)).toBeLessThan(1e-6);
  });

  it.each([
    { stall: 400, isPredicted: true },
    { stall: 3000, isPredicted: false },
  ])('input delay is back to normal within 1 s of a $stall ms stall', async ({ stall, isPredicted }) => {
    const { play, run } = await startPlayground();
    const { pilot, proxy } = await play(SLOW_LINK);
    Object.assign(pilot.input, { forward: 1, yaw: NORTH });
    const mostPending = async (seconds) => {
      let most = 0;
      await run(seconds, () => (most = Math.max(most, pilot.pendingSteps)));
      return most;
    };
    const usual = await mostPending(4);
    proxy.stall(stall);
    expect(await mostPending(stall / 1000 + 1)).toBeGreaterThan(usual + 8);
    expect(await mostPending(1)).toBeLessThanOrEqual(usual + 1);
    expect(largestCorrection(pilot) <= 0.01).toBe(isPredicted);
  });

  it.each([
    { aim: 'where it was drawn', ahead: 0, isHit: true },
    { aim: 'where the server has it', ahead: 1.5, isHit: false },
  ])('a slash at a running character, $aim', async ({ ahead, isHit }) => {
    const swings = [];
    const rules = [
      {
        name: 'needle',
        onAction: (arena, player) =>
          swings.push({
            ...findStruck(arena, player, { reach: 2, arc: 0.05 }),
            trueX: arena.crowd.transforms.x[rowOf(runner)],
          }),
      },
    ];
    const { arena, play, run } = await startPlayground({ rules });
    const client = await play(SLOW_LINK);
    const { pilot, connection } = client;
    const runner = spawnCharacter(arena.crowd, { asset: arena.character, x: -25, z: 1.8 });
    goTo(arena.crowd, rowOf(runner), 40, 1.8, 5);
    const drawnX = () => {
      const { world, replica } = connection;
      const row = rowOf(replica.roster.localAt(rowOf(runner)));
      return drawnPlacement(world.columns(Transform), world.columns(Motion), row, client.time, {}).x;
    };
    // A first swing at nothing shows how long one takes to land.
    let [now, landedAt] = [0, NaN];
    pilot.events = { onAction: () => (landedAt = now) };
    Object.assign(pilot.input, { yaw: NORTH, buttons: BUTTONS.slash });
    await run(2, (seconds) => {
      now = seconds;
      pilot.input.buttons = 0;
    });
    const windUp = landedAt;
    let drawnAtStrike;
    pilot.events = { onAction: () => (drawnAtStrike = drawnX()) };
    await run(5, () => {
      const lead = drawnX() + ahead + 5 * windUp;
      pilot.input.buttons = lead > 0 && lead < 0.3 ? BUTTONS.slash : 0;
    });
    expect(Math.abs(drawnAtStrike + ahead)).toBeLessThan(0.25);
    expect(swings[1].trueX - drawnAtStrike).toBeGreaterThan(1.2);
    expect(swings.map(({ characters }) => characters)).toEqual([[], isHit ? [rowOf(runner)] : []]);
  });

  it('a slash hits another player where it was drawn, but not through a wall', async () => {
    const struck = [];
    const { arena, play, run } = await startPlayground({
      level: {
        solids: [
          { shape: { kind: 'box', halfSize: { x: 2, y: 3, z: 0.1 } }, position: { x: 20, y: 0, z: 0.7 } },
        ],
      },
      rules: [
        { name: 'swing', onAction: (...swing) => struck.push(findStruck(...swing.slice(0, 2)).players) },
      ],
    });
    const [attacker, victim] = [await play(SLOW_LINK), await play()];
    attacker.pilot.input.yaw = NORTH;
    for (const x of [0, 20]) {
      placePlayer(arena, attacker.player, { x, z: 0 });
      placePlayer(arena, victim.player, { x, z: 1.4 });
      await run(1.5);
      attacker.pilot.events = { onAction: () => placePlayer(arena, victim.player, { x: 50, z: 0 }) };
      attacker.pilot.input.buttons = BUTTONS.slash;
      await run(1.5, () => (attacker.pilot.input.buttons = 0));
    }
    expect(struck).toEqual([[victim.player], []]);
  });
});
