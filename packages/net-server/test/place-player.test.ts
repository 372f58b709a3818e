import { createCrowd } from '@muster/crowd';
import { createLevel, Random } from '@muster/shared';
import { expect, it, onTestFinished } from 'vitest';
import { addPlayer, createArena, loadPhysics, placePlayer, stepArena } from '../src/index.ts';

it('refuses to put a player where every later tick would fail', async () => {
  await loadPhysics();
  const character = { index: 0, name: 'pawn', kind: 'animated', clips: [], roles: {} };
  const crowd = createCrowd({ level: createLevel({ size: 20 }), assets: [character], random: new Random(1) });
  const arena = createArena({ crowd, character, spawnPoint: () => ({ x: 3, z: 0 }) });
  onTestFinished(() => arena.physics.dispose());
  const player = addPlayer(arena);

  for (const point of [{ x: 1e6, z: 0 }, { x: 0, y: 1e6, z: 0 }, { x: 0 }])
    expect(() => placePlayer(arena, player, point)).toThrow("A player's place must be within");
  stepArena(arena, { index: 1, time: 0.05 });
  expect(player.body.position.x).toBe(3);
});
