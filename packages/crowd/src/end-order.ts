import { NO_ENTITY } from '@muster/shared';
import { NO_FIELD, ORDER, WAITING, WAY } from './agent.ts';
import type { Outcome } from './behaviour.ts';
import type { Crowd } from './crowd.ts';
import { raiseOrderEnd } from './events.ts';

export function clearOrder({ agents }: Crowd, row: number): void {
  agents.order[row] = ORDER.none;
  agents.speed[row] = agents.urge[row] = 0;
  agents.field[row] = NO_FIELD;
  agents.target[row] = NO_ENTITY;
  agents.way[row] = WAY.unknown;
  if (agents.waiting[row] === WAITING.forSearch) agents.waiting[row] = WAITING.no;
}

export function endOrder(crowd: Crowd, row: number, outcome: Outcome): void {
  clearOrder(crowd, row);
  raiseOrderEnd(crowd, row, outcome);
}
