import { clamp, NO_CLIP, rowOf, type Tick } from '@muster/shared';
import { ORDER } from '../agent.ts';
import { type Behaviour, OUTCOMES } from '../behaviour.ts';
import { type Crowd, isCharacter } from '../crowd.ts';
import { CLIP_END, EVENT, EVENT_LENGTH, raiseWake } from '../events.ts';
import { type Inbox, MAX_THROWS_PER_TICK, MAX_WAITING_PER_ROW } from '../inbox.ts';

/** By `EVENT`. */
const HOOKS = ['onOrderEnd', 'onClipEvent', 'onWake'];

export function runBehaviours(crowd: Crowd, tick: Tick): void {
  countDownSleep(crowd);
  for (const inbox of crowd.inboxes) tellOfWaitingEvents(crowd, inbox, tick);
  tellOfEvents(crowd, tick);
  passOnCommands(crowd, tick);
  for (const behaviour of crowd.behaviours)
    crowd.faults.attempt('behaviour', behaviour, 'onTick', () => behaviour.onTick?.(crowd, tick));
}

function countDownSleep(crowd: Crowd): void {
  const { rowCount } = crowd.world;
  const { sleepTicks } = crowd.agents;
  for (let row = 0; row < rowCount; row++) {
    if (sleepTicks[row] !== 0 && --sleepTicks[row] === 0 && isCharacter(crowd, row)) raiseWake(crowd, row);
  }
}

function tellOfWaitingEvents(crowd: Crowd, inbox: Inbox, tick: Tick): void {
  const { waiting } = inbox;
  inbox.throws = 0;
  while (waiting.size > 0 && inbox.throws < MAX_THROWS_PER_TICK) {
    tell(crowd, inbox, waiting.shift(), waiting.shift(), waiting.shift(), waiting.shift(), tick);
  }
}

function tellOfEvents(crowd: Crowd, tick: Tick): void {
  const { events, inboxes } = crowd;
  for (let left = events.size / EVENT_LENGTH; left > 0; left--) {
    const entity = events.shift();
    const kind = events.shift();
    const first = events.shift();
    const second = events.shift();
    for (let index = 0; index < inboxes.length; index++) {
      tell(crowd, inboxes[index], entity, kind, first, second, tick);
    }
  }
}

function tell(
  crowd: Crowd,
  inbox: Inbox,
  entity: number,
  kind: number,
  first: number,
  second: number,
  tick: Tick,
): void {
  const { behaviour, waiting } = inbox;
  const row = rowOf(entity);
  if (!concerns(crowd, behaviour, entity) || isOutdated(crowd, row, kind)) return;
  if (inbox.throws >= MAX_THROWS_PER_TICK) {
    if (waiting.size >= crowd.world.rowCount * MAX_WAITING_PER_ROW * EVENT_LENGTH) return;
    waiting.push(entity);
    waiting.push(kind);
    waiting.push(first);
    waiting.push(second);
    return;
  }
  let result: unknown;
  try {
    if (kind === EVENT.wake) result = behaviour.onWake?.(crowd, row, tick);
    else if (kind === EVENT.orderEnd) result = behaviour.onOrderEnd?.(crowd, row, OUTCOMES[first], tick);
    else result = behaviour.onClipEvent?.(crowd, row, nameOfEvent(crowd, row, first, second), tick);
  } catch (error) {
    inbox.throws++;
    crowd.faults.report('behaviour', behaviour, HOOKS[kind], error);
  }
  watchPromise(crowd, inbox, HOOKS[kind], result);
}

export function watchPromise({ faults }: Crowd, inbox: Inbox, hook: string, result: unknown): void {
  if (!(result instanceof Promise)) return;
  // A rejection comes only after the tick, so it goes by the behaviour's record.
  if (faults.hasFailed(inbox.behaviour)) inbox.throws++;
  faults.watch('behaviour', inbox.behaviour, hook, result);
}

/** An earlier hook may have given it a new order, time or clip, which news of the old one must not disturb. */
function isOutdated({ agents }: Crowd, row: number, kind: number): boolean {
  if (kind === EVENT.orderEnd) return agents.order[row] !== ORDER.none;
  return kind === EVENT.wake ? agents.sleepTicks[row] !== 0 : agents.nextAction[row] !== NO_CLIP;
}

function nameOfEvent({ assets, models }: Crowd, row: number, clip: number, event: number): string {
  return event === CLIP_END ? 'end' : assets[models.asset[row]].clips[clip].events![event].name;
}

function passOnCommands(crowd: Crowd, tick: Tick): void {
  if (crowd.commands.length === 0) return;
  const edge = crowd.level.size / 2;
  for (const { name, x, z } of crowd.commands.splice(0)) {
    const command = { name, x: clamp(x, -edge, edge), z: clamp(z, -edge, edge) };
    for (const behaviour of crowd.behaviours) {
      crowd.faults.attempt('behaviour', behaviour, 'onCommand', () =>
        behaviour.onCommand?.(crowd, command, tick),
      );
    }
  }
}

export function concerns({ world }: Crowd, { component }: Behaviour, entity: number): boolean {
  return component ? world.has(entity, component) : world.isAlive(entity);
}
