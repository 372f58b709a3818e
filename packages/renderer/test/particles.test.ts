import { createTerrain, EffectRing, Light, Transform } from '@muster/shared';
import { countChangedPixels, countPixels, lacksDawn, pixelAt } from '@muster/testing';
import { describe, expect, test } from 'vitest';
import { MAX_OVERDRAW } from '../src/particles/bunch-list.ts';
import { square } from './support/models.ts';
import { createStage, isRed, MIDDLE } from './support/stage.ts';

/** Days into a room's life, where a single float would be frames out. */
const START = 400_000.05;
const DOT = {
  shape: 'chip',
  count: 1,
  life: [2, 2],
  spread: 0,
  rise: [0, 0],
  radius: [0.4, 0.4],
  colors: [0, 0],
};
const kindOf = (name, emitter) => ({ name, range: 100, emitters: [{ ...DOT, ...emitter }] });

/** The middle of what changed, in metres on the plane z = 0. */
function placeOfChange(before, after) {
  const sum = { x: 0, y: 0 };
  const count = countPixels(after, (color, x, y) => {
    if (Math.abs(color[2] - pixelAt(before, x, y)[2]) < 30) return false;
    sum.x += (x + 0.5 - MIDDLE) / 8;
    sum.y += (MIDDLE - y - 0.5) / 8;
    return true;
  });
  return { x: sum.x / count, y: sum.y / count };
}

async function createEffectStage(kinds = []) {
  const stage = await createStage({ sampleCount: 1 });
  const effects = new EffectRing(kinds);
  stage.renderer.setEffects(effects);
  return { ...stage, effects, empty: await stage.draw(START) };
}

describe.skipIf(await lacksDawn('particles'))('an effect', () => {
  test('shows from its start to its end, the same on a renderer made later, and takes no call otherwise', async () => {
    const { renderer, effects, draw, empty } = await createEffectStage();
    const idleCalls = renderer.stats.drawCalls;
    for (const [index, [name, age, over]] of [
      ['sparks', 0.08, 0.8],
      ['dust', 0.5, 2],
      ['blast', 0.3, 7],
    ].entries()) {
      const start = START + index * 10;
      effects.start(name, start, { x: 0, z: 0, height: 1, size: name === 'blast' ? 0.5 : 2 });
      const changeAt = async (time) => [
        countChangedPixels(empty, await draw(time)),
        renderer.stats.effects,
        renderer.stats.drawCalls - idleCalls,
      ];
      expect(await changeAt(start - 0.001)).toEqual([0, 0, 0]);
      expect(await changeAt(start + age)).toEqual([expect.toSatisfy((pixels) => pixels > 20), 1, 1]);
      expect(await changeAt(start + over)).toEqual([0, 0, 0]);
    }
    const later = await createStage({ sampleCount: 1 });
    later.renderer.setEffects(effects);
    expect(await later.draw(START + 20.3)).toEqual(await draw(START + 20.3));
  });

  test.each([0, 0.01, 1.5])(
    'flies from its height above the terrain, along its direction, under a drag of %s',
    async (drag) => {
      const { renderer, effects, draw, empty } = await createEffectStage([
        kindOf('shot', { speed: [2, 2], gravity: 1, drag }),
      ]);
      renderer.setTerrain(
        createTerrain(20, 10, () => -1),
        { drawn: null },
      );
      effects.start('shot', START, { x: -2, z: 0, height: 0.5, yaw: Math.PI / 2, pitch: 0.8, size: 2 });
      let [x, y, vx, vy] = [-2, -0.5, 4 * Math.cos(0.8), 4 * Math.sin(0.8)];
      for (let step = 1; step <= 1500; step++) {
        [x, y, vx, vy] = [x + vx / 1000, y + vy / 1000, vx - (vx * drag) / 1000, vy - (vy * drag + 2) / 1000];
        if (step % 500 !== 0) continue;
        const drawn = placeOfChange(empty, await draw(START + step / 1000));
        expect(Math.hypot(drawn.x - x, drawn.y - y)).toBeLessThan(0.15);
      }
    },
  );

  test('is hidden by objects, is drawn over further effects, and is lit by the sun', async () => {
    const kinds = [kindOf('red', { colors: [0xff0000, 0xff0000] }), kindOf('black', {})];
    const { renderer, world, sun, effects, place, draw } = await createEffectStage(kinds);
    const middle = async () => pixelAt(await draw(START + 1), MIDDLE, MIDDLE);
    const brightness = async () => (await middle())[0];
    effects.start('red', START, { x: 0, z: -1, size: 3 });
    effects.start('black', START, { x: 0, z: -3, size: 3 });
    const lit = await brightness();
    world.set(sun, Light, { intensity: 0.1 });
    expect(await brightness()).toBeLessThan(lit - 50);
    world.set(sun, Light, { intensity: 1 });

    effects.start('black', START, { x: 0, z: 1 });
    await renderer.addAsset(0, square());
    const wall = place(0);
    expect(await brightness()).toBeLessThan(20);
    world.set(wall, Transform, { z: 2 });
    expect(isRed(await middle())).toBe(true);
  });

  test('fades into the ground, and is left out when it is behind the camera or under a pixel', async () => {
    const { renderer, effects, draw, empty } = await createEffectStage([
      kindOf('smoke', { shape: 'puff', radius: [3, 3] }),
    ]);
    effects.start('smoke', START, { x: 0, z: 0 });
    effects.start('smoke', START, { x: 0, z: 20 });
    effects.start('smoke', START, { x: 0, z: -500 });
    const picture = await draw(START + 0.4);
    const darkeningAt = (y) => pixelAt(empty, MIDDLE, y)[2] - pixelAt(picture, MIDDLE, y)[2];
    expect(renderer.stats.effects).toBe(1);
    expect(darkeningAt(MIDDLE)).toBe(0);
    expect(darkeningAt(MIDDLE - 1)).toBeLessThan(darkeningAt(MIDDLE - 8) / 4);
  });

  test('is thinned out among thousands, so that the screen is covered only a few times', async () => {
    // Each layer darkens by a known share, so the picture counts them.
    const veil = kindOf('veil', {
      count: 64,
      radius: [1.5, 1.5],
      speed: [0, 3],
      spread: Math.PI,
      rise: [-1.5, 1.5],
      opacity: 0.02,
    });
    const { effects, draw, empty } = await createEffectStage([veil]);
    for (let count = 0; count < 3000; count++)
      effects.start('veil', START, { x: (count % 50) / 10 - 2.5, z: 0 });
    const picture = await draw(START + 1);
    let layers = 0;
    for (let at = 2; at < picture.data.length; at += 4)
      layers += Math.log(Math.max(1, picture.data[at]) / empty.data[at]) / Math.log(0.98);
    expect(layers / (picture.data.length / 4)).toBeLessThan(MAX_OVERDRAW);
    expect(layers / (picture.data.length / 4)).toBeGreaterThan(0.5);
  });
});
