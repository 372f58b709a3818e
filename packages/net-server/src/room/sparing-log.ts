import type { Log } from '@muster/shared';
import { Ration } from './rations.ts';

const LINES = { perSecond: 1 / 6, burst: 10 };

/**
 * For lines that a client can cause at will. Each message is written ten times a minute at most, and its next line
 * says how many were left out. So keep what varies in the fields.
 */
export function createSparingLog(log: Log): Log {
  const tallies = new Map<string, { readonly ration: Ration; leftOut: number }>();
  const writer = (level: keyof Log) => (fields: object, message: string) => {
    const tally = tallies.get(message) ?? { ration: new Ration(LINES), leftOut: 0 };
    tallies.set(message, tally);
    if (!tally.ration.take()) {
      tally.leftOut++;
      return;
    }
    log[level](tally.leftOut > 0 ? { ...fields, leftOut: tally.leftOut } : fields, message);
    tally.leftOut = 0;
  };
  return { debug: writer('debug'), info: writer('info'), warn: writer('warn'), error: writer('error') };
}
