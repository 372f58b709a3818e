import { createLevel, Random, rowOf, TICK_SECONDS } from '@muster/shared';
import { createCrowd, spawnCharacter, stepCrowd } from '../src/index.ts';

export const [IDLE, WALK, RUN, ATTACK] = [0, 1, 2, 3];
export const clip = (name, duration, groundSpeed) => ({
  name,
  duration,
  groundSpeed,
  firstFrame: 0,
  frameCount: 30,
});
export const soldier = {
  index: 0,
  name: 'soldier',
  kind: 'animated',
  clips: [clip('idle', 2, 0), clip('walk', 1, 1.3), clip('run', 0.7, 3.5), clip('attack', 1.1, 0)],
  roles: { idle: IDLE, walk: WALK, run: RUN, attack: ATTACK },
};

export function createField({ asset = soldier, size = 60, behaviours, clearance, variety, ...level } = {}) {
  const crowd = createCrowd({
    level: createLevel({ size, ...level }),
    assets: [asset],
    random: new Random(1),
    behaviours,
    clearance,
    variety,
  });
  const { transforms, motions } = crowd;
  const tick = { index: 0, time: 0 };
  return {
    crowd,
    tick,
    spawn: (x, z, yaw, more) => rowOf(spawnCharacter(crowd, { asset, x, z, yaw, ...more })),
    distance: (row, x, z) => Math.hypot(transforms.x[row] - x, transforms.z[row] - z),
    speed: (row) => Math.hypot(motions.vx[row], motions.vz[row]),
    run: (seconds, afterTick = () => {}) => {
      for (let step = 0; step < seconds / TICK_SECONDS; step++) {
        tick.time = (++tick.index * 50) / 1000;
        stepCrowd(crowd, tick);
        afterTick();
      }
    },
  };
}
