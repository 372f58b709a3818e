import { createKnightGlb } from '@muster/art';
import { bakeModel, readModelBytes } from '@muster/assets';
import { createCrowd, goTo, spawnCharacter, stepCrowd, stop } from '@muster/crowd';
import { createLevel, Random, TICKS_PER_SECOND } from '@muster/shared';
import { beforeAll, describe, expect, it } from 'vitest';
import { SCENES } from '../src/index.ts';
import { createSoleWatcher, LOOKS_PER_SECOND } from './soles.ts';

describe("the built-in knight's soles", () => {
  let asset, watchSoles;
  beforeAll(async () => {
    const source = await readModelBytes(await createKnightGlb(), 'knight');
    const { kind, roles, fit } = SCENES.classic({}).assets.character;
    // Coarse levels move their vertices, some to below the soles.
    const { model } = await bakeModel(source, { kind, roles, fit, lods: false });
    asset = { ...model, index: 0 };
    watchSoles = createSoleWatcher(model, 0.004);
  });

  it.each([0.04, 0.2, 0.5, 1.3, 2.2, 3.5, 6, 12])('stay where they land at %s m/s', (speed) => {
    const crowd = createCrowd({ level: createLevel({ size: 400 }), assets: [asset], random: new Random(1) });
    spawnCharacter(crowd, { asset, x: 0, z: 0, yaw: Math.PI / 4 });
    let index = 0;
    const slidesOver = (seconds) =>
      Array.from({ length: seconds * TICKS_PER_SECOND }).flatMap(() => {
        const time = ++index / TICKS_PER_SECOND;
        stepCrowd(crowd, { index, time });
        return watchSoles(crowd, 0, time).map(({ x, z }) => Math.hypot(x, z));
      });
    const sum = (values) => values.reduce((total, value) => total + value, 0);

    goTo(crowd, 0, 190, 190, speed);
    const starting = slidesOver(4);
    const steady = slidesOver(4);
    expect(Math.hypot(crowd.motions.vx[0], crowd.motions.vz[0]) / speed).toBeCloseTo(1, 1);
    stop(crowd, 0);
    const stopping = slidesOver(3);

    expect(steady.length).toBeGreaterThan(LOOKS_PER_SECOND);
    expect(sum(steady) / steady.length / speed).toBeLessThan(0.01);
    // Each fade drags a foot by less than a step, and a runner goes through the walk.
    const walk = asset.clips[asset.roles.walk];
    const most = ((walk.groundSpeed * walk.duration) / 2) * (speed > 3 ? 2 : 1);
    for (const slides of [starting, stopping]) expect(sum(slides) / LOOKS_PER_SECOND).toBeLessThan(most);
  });
});
