import { clamp, NO_CLIP, rowOf, type Tick } from '@muster/shared';
import { ORDER } from '../agent.ts';
import { type Behaviour, OUTCOMES } from '../behaviour.ts';
import { type Crowd, isCharacter } from '../crowd.ts';
import { CLIP_END, EVENT, EVENT_LENGTH, raiseWake } from '../events.ts';

export function runBehaviours(crowd: Crowd, tick: Tick): void {
  countDownSleep(crowd);
  tellOfEvents(crowd, tick);
  passOnCommands(crowd, tick);
  for (const behaviour of crowd.behaviours) behaviour.onTick?.(crowd, tick);
}

function countDownSleep(crowd: Crowd): void {
  const { rowCount } = crowd.world;
  const { sleepTicks } = crowd.agents;
  for (let row = 0; row < rowCount; row++) {
    if (sleepTicks[row] !== 0 && --sleepTicks[row] === 0 && isCharacter(crowd, row)) raiseWake(crowd, row);
  }
}

function tellOfEvents(crowd: Crowd, tick: Tick): void {
  const { events, behaviours } = crowd;
  for (let left = events.size / EVENT_LENGTH; left > 0; left--) {
    const entity = events.shift();
    const kind = events.shift();
    const first = events.shift();
    const second = events.shift();
    const row = rowOf(entity);
    for (let index = 0; index < behaviours.length; index++) {
      const behaviour = behaviours[index];
      if (!concerns(crowd, behaviour, entity) || isOutdated(crowd, row, kind)) continue;
      if (kind === EVENT.wake) behaviour.onWake?.(crowd, row, tick);
      else if (kind === EVENT.orderEnd) behaviour.onOrderEnd?.(crowd, row, OUTCOMES[first], tick);
      else behaviour.onClipEvent?.(crowd, row, nameOfEvent(crowd, row, first, second), tick);
    }
  }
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
    for (const behaviour of crowd.behaviours) behaviour.onCommand?.(crowd, command, tick);
  }
}

function concerns({ world }: Crowd, { component }: Behaviour, entity: number): boolean {
  return component ? world.has(entity, component) : world.isAlive(entity);
}
