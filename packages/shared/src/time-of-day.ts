import { InputError } from './input-error.ts';

const HOURS_A_DAY = 24;
const MINUTES_A_DAY = HOURS_A_DAY * 60;

/** A low, warm sun, with the whole day ahead. */
export const DEFAULT_TIME_OF_DAY = 7.75;
export const DEFAULT_DAY_LENGTH = 240;
/** In minutes: a day of six seconds, and one of a year. */
export const DAY_LENGTHS = { least: 0.1, most: 365 * MINUTES_A_DAY } as const;

export interface DayOptions {
  /** Hours after midnight as the room starts, from 0 to 24. Default 7.75. */
  readonly timeOfDay?: number;
  /** The real minutes that a whole day takes. Zero stands still. Default 240. */
  readonly dayLength?: number;
}

/** The time of day at one room time, and its pace. So it costs no updates, and every tab computes the same. */
export interface DayClock {
  readonly hours: number;
  /** Room time, in seconds. */
  readonly anchor: number;
  readonly hoursPerSecond: number;
}

export function createDayClock(options: DayOptions = {}): DayClock {
  const { timeOfDay = DEFAULT_TIME_OF_DAY, dayLength = DEFAULT_DAY_LENGTH } = options;
  const { least, most } = DAY_LENGTHS;
  if (!(timeOfDay >= 0 && timeOfDay <= HOURS_A_DAY)) {
    throw new InputError(`The time of day must be from 0 to ${HOURS_A_DAY} hours, not ${timeOfDay}.`);
  }
  if (dayLength !== 0 && !(dayLength >= least && dayLength <= most)) {
    throw new InputError(`A day's length must be 0, or from ${least} to ${most} minutes, not ${dayLength}.`);
  }
  return { hours: timeOfDay, anchor: 0, hoursPerSecond: dayLength && HOURS_A_DAY / (dayLength * 60) };
}

/** Hours after midnight, from 0 up to 24. */
export function timeOfDayAt({ hours, anchor, hoursPerSecond }: DayClock, roomTime: number): number {
  return wrapHours(hours + (roomTime - anchor) * hoursPerSecond);
}

export function wrapHours(hours: number): number {
  return ((hours % HOURS_A_DAY) + HOURS_A_DAY) % HOURS_A_DAY;
}

/** Such as `07:45`. */
export function formatTimeOfDay(hours: number): string {
  const minutes = Math.round(wrapHours(hours) * 60) % MINUTES_A_DAY;
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
}

/** Hours after midnight, from text such as `17:30`. */
export function parseTimeOfDay(text: string): number {
  if (!/^(([01]?\d|2[0-3]):[0-5]\d|24:00)$/.test(text)) {
    throw new InputError('Use hours and minutes from 00:00 to 24:00, such as 17:30.');
  }
  const [hours, minutes] = text.split(':').map(Number);
  return hours + minutes / 60;
}
