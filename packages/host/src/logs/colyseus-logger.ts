import { format } from 'node:util';
import type { Log } from '@muster/shared';

/** Any stranger can make Colyseus complain, with text of their own, so it gets only so much of the log. */
const LINES_A_MINUTE = 60;
const LONGEST_LINE = 2000;

type ColyseusLogger = Pick<Console, 'trace' | 'debug' | 'info' | 'warn' | 'error'>;

/** What Colyseus calls information is advice for a game's author about ordinary events, such as a stale token. */
export function colyseusLogger(log: Log): ColyseusLogger {
  let minuteStarted = -Infinity;
  let lines = 0;

  const to =
    (level: keyof Log) =>
    (...parts: unknown[]): void => {
      if (level !== 'debug' && !hasRoom()) return;
      const text = format(...parts).slice(0, LONGEST_LINE);
      const [message] = text.split('\n', 1);
      log[level]({ source: 'colyseus', ...(text !== message && { stack: text }) }, message);
    };

  function hasRoom(): boolean {
    if (performance.now() - minuteStarted >= 60_000) [minuteStarted, lines] = [performance.now(), 0];
    if (++lines === LINES_A_MINUTE + 1) {
      log.warn({ source: 'colyseus' }, 'Further messages from Colyseus are left out for up to a minute');
    }
    return lines <= LINES_A_MINUTE;
  }

  return { trace: to('debug'), debug: to('debug'), info: to('debug'), warn: to('warn'), error: to('error') };
}
