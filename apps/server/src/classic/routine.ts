import { type Crowd, goTo, isIdle, perform, stop } from '@muster/crowd';
import { defineComponent, TAU, type Tick, TICKS_PER_SECOND } from '@muster/shared';

const CHANCE = { slash: 0.22, rest: 0.18, run: 0.15, leaveSquare: 0.6 };
/** The open middle of the level, as a share of its side. */
const SQUARE_RADIUS = 0.33;
/** Metres. */
const STROLL = { min: 6, max: 22 };
const DASH = { min: 15, max: 35 };
/** A walker gives up on a goal after this many times the direct journey, such as when someone stands on it. */
const PERSISTENCE = 1.6;

/** Counted in ticks and not in room time, so that a stall does not change what the seed gives. */
export const Routine = defineComponent('routine', {
  /** An idle character waits for this tick before it chooses again. */
  nextChoice: { type: 'u32' },
  giveUp: { type: 'u32' },
});

/** Each character, once idle, picks its next pastime: it wanders, runs, rests or practises a slash. */
export function followRoutines(crowd: Crowd, tick: Tick): void {
  const { world, random } = crowd;
  const { nextChoice, giveUp } = world.columns(Routine);
  const hasRoutine = world.maskOf(Routine);

  for (let row = 0; row < world.rowCount; row++) {
    if ((world.masks[row] & hasRoutine) === 0) continue;
    if (tick.index === giveUp[row]) stop(crowd, row);
    if (tick.index < nextChoice[row] || !isIdle(crowd, row)) continue;

    const roll = random.next();
    if (roll < CHANCE.slash) {
      perform(crowd, row, 'attack');
    } else if (roll < CHANCE.slash + CHANCE.rest) {
      nextChoice[row] = tick.index + random.between(1.5, 5) * TICKS_PER_SECOND;
    } else {
      giveUp[row] = tick.index + setOff(crowd, row, roll > 1 - CHANCE.run) * PERSISTENCE * TICKS_PER_SECOND;
    }
  }
}

/** Returns the seconds that the direct journey takes, or zero if the place drawn is not free. */
function setOff(crowd: Crowd, row: number, running: boolean): number {
  const { random, transforms } = crowd;
  const { min, max } = running ? DASH : STROLL;
  const distance = random.between(min, max);
  const bearing = random.between(0, TAU);
  const x = transforms.x[row] + Math.sin(bearing) * distance;
  const z = transforms.z[row] + Math.cos(bearing) * distance;
  const amongTowers = Math.sqrt(x * x + z * z) > crowd.level.size * SQUARE_RADIUS;
  if (amongTowers && random.next() > CHANCE.leaveSquare) return 0;
  if (!crowd.obstacles.isClear(x, z, 0.6)) return 0;

  const { walkSpeed, runSpeed } = crowd.gaits[crowd.models.asset[row]];
  const speed = (running ? runSpeed : walkSpeed) * random.between(0.9, 1.1);
  goTo(crowd, row, x, z, speed);
  return distance / speed;
}
