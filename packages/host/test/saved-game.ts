import { createCrowd, goTo, spawnCharacter, stepCrowd, wakeAfter } from '@muster/crowd';
import { createLevel, Random, rowOf } from '@muster/shared';

const clipOf = (name) => ({
  name,
  duration: 1,
  firstFrame: 0,
  frameCount: 2,
  groundSpeed: name === 'idle' ? 0 : 1.3,
});

/** Needs no bake. */
export function fakeAssets(names = ['knight'], clips = ['idle', 'walk']) {
  const roles = { idle: clips.indexOf('idle'), walk: clips.findIndex((name) => name !== 'idle') };
  const bounds = { min: [0, 0, 0], max: [1, 2, 1] };
  return names.map((name, index) => ({
    index,
    name,
    kind: 'animated',
    clips: clips.map(clipOf),
    roles,
    bounds,
  }));
}

const wandering = {
  name: 'wandering',
  onWake: (crowd, row) => goTo(crowd, row, crowd.random.between(-40, 40), crowd.random.between(-40, 40), 1.3),
  onOrderEnd: (crowd, row) => wakeAfter(crowd, row, 1),
};

/** `game.crowd` is the latest that it made. */
export function createGame({
  population = 20,
  size = 100,
  assets = fakeAssets(),
  behaviours = [],
  components,
  dress,
  ...rest
} = {}) {
  const game = {
    assets: {},
    ...rest,
    createCrowd() {
      const random = new Random(1);
      const level = createLevel({ size });
      const crowd = createCrowd({
        level,
        assets,
        random,
        behaviours: [wandering, ...behaviours],
        components,
      });
      const asset = assets.find(({ name }) => name === 'knight') ?? assets[0];
      for (let count = 0; count < population; count++) {
        const entity = spawnCharacter(crowd, {
          asset,
          x: random.between(-45, 45),
          z: random.between(-45, 45),
        });
        wakeAfter(crowd, rowOf(entity), 0);
        dress?.(crowd.world, entity);
      }
      return (game.crowd = crowd);
    },
  };
  return game;
}

/** As a room with clients would. */
export function step(crowd, ticks = 1) {
  for (let left = ticks; left > 0; left--) {
    const index = crowd.tick.index + 1;
    stepCrowd(crowd, { index, time: index / 20 });
  }
}
