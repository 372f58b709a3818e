import { restoreCrowd, snapshotCrowd } from '@muster/crowd';
import { beforeAll, expect, it } from 'vitest';
import { bakeScenes, gameOf, inWalls, isMoving, rowsOf, run, watchEffects } from './stage.ts';

let build;
beforeAll(async () => {
  build = await bakeScenes();
});

function start(scene, size) {
  const crowd = build(scene, { crowd: size });
  crowd.faults.listener = ({ error }) => expect.unreachable(error.stack);
  return crowd;
}

it.each(['town', 'battle', 'classic'])(
  'resizes %s in place, down to nobody and back, and it lives on',
  (scene) => {
    const crowd = run(start(scene, 300), 8);
    const most = Math.min(gameOf(crowd).maxCrowd(crowd), 450);
    expect(most).toBe(scene === 'battle' ? 300 : 450);
    crowd.commands.push({ name: 'rally', x: 0, z: 20 });
    for (const size of [299, 101, most, 7, 0, 1, 250]) {
      gameOf(crowd).resizeCrowd(run(crowd, 2), size);
      expect([rowsOf(crowd).length, rowsOf(run(crowd, 1)).length]).toEqual([size, size]);
    }
    expect(inWalls(run(crowd, 20))).toEqual([]);
    expect(rowsOf(crowd).filter((row) => isMoving(crowd, row)).length).toBeGreaterThan(10);

    const restored = start(scene, 300);
    restoreCrowd(restored, snapshotCrowd(crowd), expect.unreachable);
    expect(rowsOf(run(restored, 5))).toHaveLength(250);
  },
);

it('keeps a battle going that has less than a company in each column', () => {
  const crowd = start('battle', 300);
  gameOf(crowd).resizeCrowd(crowd, 24);
  run(crowd, 240);
  const first = new Set(crowd.world.entities);
  const started = watchEffects(crowd);
  let blows = 0;
  run(crowd, 180, () => (blows += started().sparks?.length ?? 0));
  expect(blows).toBeGreaterThan(50);
  expect(rowsOf(crowd).filter((row) => !first.has(crowd.world.entities[row])).length).toBeGreaterThan(8);
});
