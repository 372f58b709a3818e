import { type Entity, rowOf, type Tick } from '@muster/shared';
import type { Crowd } from '../crowd.ts';
import { type Inbox, MAX_THROWS_PER_TICK } from '../inbox.ts';
import { BODY, BODY_BITS } from '../neighbour-grid.ts';
import { isStillThere } from '../neighbours.ts';
import { isInReach, TOUCH_GAP } from '../touch.ts';
import { concerns, watchPromise } from './run-behaviours.ts';

/** It costs nothing unless a behaviour listens. */
export function reportTouches(crowd: Crowd, tick: Tick): void {
  for (const inbox of crowd.inboxes) if (inbox.behaviour.onTouch) tellOfTouches(crowd, inbox, tick);
}

function tellOfTouches(crowd: Crowd, inbox: Inbox, tick: Tick): void {
  const { pairs, pairsLength, bodies, entities } = crowd.neighbours;
  for (let pair = 0; pair < pairsLength && inbox.throws < MAX_THROWS_PER_TICK; pair += 2) {
    const body = pairs[pair];
    const other = pairs[pair + 1];
    const toX = bodies[other + BODY.x] - bodies[body + BODY.x];
    const toZ = bodies[other + BODY.z] - bodies[body + BODY.z];
    const reach = bodies[body + BODY.radius] + bodies[other + BODY.radius] + TOUCH_GAP;
    if (toX * toX + toZ * toZ > reach * reach) continue;
    tell(crowd, inbox, entities[body >> BODY_BITS], entities[other >> BODY_BITS], tick);
    tell(crowd, inbox, entities[other >> BODY_BITS], entities[body >> BODY_BITS], tick);
  }
}

function tell(crowd: Crowd, inbox: Inbox, entity: Entity, other: Entity, tick: Tick): void {
  const { behaviour } = inbox;
  if (!concerns(crowd, behaviour, entity) || !isStillThere(crowd, entity) || !isStillThere(crowd, other))
    return;
  const row = rowOf(entity);
  const { x, z } = crowd.transforms;
  if (!isInReach(crowd, x[row], z[row], crowd.agents.radius[row], rowOf(other))) return;
  try {
    watchPromise(crowd, inbox, 'onTouch', behaviour.onTouch!(crowd, row, rowOf(other), tick));
  } catch (error) {
    inbox.throws++;
    crowd.faults.report('behaviour', behaviour, 'onTouch', error);
  }
}
