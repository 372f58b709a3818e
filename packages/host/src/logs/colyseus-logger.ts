import { format } from 'node:util';
import { createSparingLog } from '@muster/net-server';
import type { Log } from '@muster/shared';

const LONGEST_TEXT = 2000;

type ColyseusLogger = Pick<Console, 'trace' | 'debug' | 'info' | 'warn' | 'error'>;

/**
 * Any stranger can make Colyseus complain, with text of their own, so it gets only so much of the log. What it calls
 * information is advice for a game's author about ordinary events, such as a stale token.
 */
export function colyseusLogger(log: Log): ColyseusLogger {
  const sparing = createSparingLog(log);
  const to =
    (level: keyof Log, message: string) =>
    (...parts: unknown[]): void => {
      const text = format(...parts).slice(0, LONGEST_TEXT);
      sparing[level](text.includes('\n') ? { stack: text } : { text }, message);
    };
  const debug = to('debug', 'Colyseus remarks');
  return {
    trace: debug,
    debug,
    info: debug,
    warn: to('warn', 'Colyseus warns'),
    error: to('error', 'Colyseus reports an error'),
  };
}
