import { type Crowd, findNeighbours, isCharacter } from '@muster/crowd';

/** Metres per second. */
export const MOVING = 0.1;
/** Metres. */
export const OVERLAP = 0.1;
export const NEIGHBOURHOOD = 3;

/** A crowd at one tick. */
export interface Census {
  /** The shares that go faster than 0.1 m/s, that overlap another by over 10 cm, and that are not solid. */
  readonly moving: number;
  readonly overlapping: number;
  readonly fallen: number;
  /** The share that waits for a route. */
  readonly waiting: number;
  /** The mean number of others within 3 m, which is what avoidance pays for. */
  readonly neighbours: number;
}

const found = new Int32Array(256);

export function takeCensus(crowd: Crowd): Census {
  const { x, z } = crowd.transforms;
  const { vx, vz } = crowd.motions;
  const { radius, solid, waiting } = crowd.agents;
  const counts = { moving: 0, overlapping: 0, fallen: 0, waiting: 0, neighbours: 0 };
  for (let row = 0; row < crowd.world.rowCount; row++) {
    if (!isCharacter(crowd, row)) continue;
    if (vx[row] ** 2 + vz[row] ** 2 > MOVING ** 2) counts.moving++;
    if (waiting[row]) counts.waiting++;
    if (!solid[row]) {
      counts.fallen++;
      continue;
    }
    let overlaps = false;
    for (let index = findNeighbours(crowd, x[row], z[row], NEIGHBOURHOOD, found) - 1; index >= 0; index--) {
      const other = found[index];
      if (other === row) continue;
      counts.neighbours++;
      const apart = Math.sqrt((x[other] - x[row]) ** 2 + (z[other] - z[row]) ** 2);
      overlaps ||= apart < radius[row] + radius[other] - OVERLAP;
    }
    if (overlaps) counts.overlapping++;
  }
  return mapCensus((key) => counts[key] / Math.max(1, crowd.population));
}

export function meanOf(all: readonly Census[]): Census {
  return mapCensus((key) => all.reduce((sum, census) => sum + census[key], 0) / all.length);
}

function mapCensus(valueOf: (key: keyof Census) => number): Census {
  return {
    moving: valueOf('moving'),
    overlapping: valueOf('overlapping'),
    fallen: valueOf('fallen'),
    waiting: valueOf('waiting'),
    neighbours: valueOf('neighbours'),
  };
}
