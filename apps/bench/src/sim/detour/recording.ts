import { type Crowd, isCharacter } from '@muster/crowd';
import { type Level, TICKS_PER_SECOND } from '@muster/shared';
import { stepScene } from '../steady-scene.ts';

/** Longer than the peer runs, so that nobody runs out of goals. */
const SECONDS = 60;

/** An order that a character was given. For one to follow or flee, the goal is where that took it. */
export interface Leg {
  /** The ticks that it stood for first. */
  readonly pause: number;
  readonly speed: number;
  x: number;
  z: number;
}

export interface Walker {
  readonly x: number;
  readonly z: number;
  readonly radius: number;
  readonly legs: Leg[];
}

/** Where everyone in a scene is, and where each goes next. */
export interface Recording {
  readonly level: Level;
  readonly walkers: readonly Walker[];
}

/** For a scene in which nobody comes or goes. */
export function recordScene(crowd: Crowd): Recording {
  const { world, transforms, agents } = crowd;
  const rows = [...Array(world.rowCount).keys()].filter((row) => isCharacter(crowd, row));
  const walkers = rows.map((row): Walker => ({
    x: transforms.x[row],
    z: transforms.z[row],
    radius: agents.radius[row],
    legs: [],
  }));
  const pauses = new Int32Array(rows.length);

  for (let tick = 0; tick < SECONDS * TICKS_PER_SECOND; tick++) {
    for (const [index, row] of rows.entries()) {
      const speed = agents.speed[row];
      if (speed === 0) {
        pauses[index]++;
        continue;
      }
      const hasTarget = world.isAlive(agents.target[row]);
      const x = hasTarget ? transforms.x[row] : agents.goalX[row];
      const z = hasTarget ? transforms.z[row] : agents.goalZ[row];
      const { legs } = walkers[index];
      const leg = legs.at(-1);
      if (leg?.speed === speed && pauses[index] === 0) [leg.x, leg.z] = [x, z];
      else legs.push({ pause: pauses[index], speed, x, z });
      pauses[index] = 0;
    }
    stepScene(crowd);
  }
  return { level: crowd.level, walkers };
}
