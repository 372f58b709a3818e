import { type DayClock, timeOfDayAt } from '@muster/shared';
import type { Save } from './format.ts';

/** The saved clock carries on, but for the hour or the pace if the game now starts with another than it did. */
export function resumeDay({ day, firstDay: was, room }: Save, first: DayClock): DayClock {
  const anchor = room.crowd.tick.time;
  return {
    hours: first.hours === was.hours ? timeOfDayAt(day, anchor) : first.hours,
    anchor,
    hoursPerSecond: first.hoursPerSecond === was.hoursPerSecond ? day.hoursPerSecond : first.hoursPerSecond,
  };
}
