import { type Component, Transform, wrapAngle } from '@muster/shared';
import { Agent } from '../agent.ts';
import { teleport } from '../characters.ts';
import type { Crowd } from '../crowd.ts';
import { NOWHERE } from '../neighbour-grid.ts';

/** What the crowd asks of some editable fields, beyond their declarations. */
export interface Invariant {
  readonly component: Component;
  readonly fields: readonly string[];
  readonly limits?: (crowd: Crowd) => readonly [min: number, max: number];
  /** Brings a character into line with the new values. */
  readonly restore: (crowd: Crowd, row: number) => void;
}

/** Strides grow with the scale, and the rate of a gait is found by dividing by them. */
const SCALES = [0.1, 10] as const;

function findRoom(crowd: Crowd, row: number): void {
  teleport(crowd, row, crowd.transforms.x[row], crowd.transforms.z[row]);
}

/** In the order of restoring. Only `findRoom` can fail, and it does so before anything has changed, so it is first. */
export const INVARIANTS: readonly Invariant[] = [
  {
    component: Transform,
    fields: ['x', 'z'],
    limits: ({ level }) => [-level.size / 2, level.size / 2],
    restore: findRoom,
  },
  { component: Agent, fields: ['radius'], restore: findRoom },
  {
    component: Transform,
    fields: ['yaw'],
    restore({ transforms: { yaw }, agents }, row) {
      yaw[row] = wrapAngle(yaw[row]);
      agents.facingX[row] = Math.sin(yaw[row]);
      agents.facingZ[row] = Math.cos(yaw[row]);
      agents.isTurning[row] = 0;
    },
  },
  {
    component: Transform,
    fields: ['scaleX', 'scaleY', 'scaleZ'],
    limits: () => SCALES,
    restore({ agents }, row) {
      agents.isSteady[row] = 0;
    },
  },
  {
    component: Agent,
    fields: ['team'],
    restore({ agents, neighbours: { places, teams } }, row) {
      if (row < places.length && places[row] !== NOWHERE) teams[places[row]] = agents.team[row];
    },
  },
];

export function invariantOf(component: Component, field: string): Invariant | undefined {
  return INVARIANTS.find((each) => each.component === component && each.fields.includes(field));
}
