import { brief } from './rows.ts';
import type { Progress } from './trial.ts';

const CLEAR_LINE = '\r\u001b[K';
/** A log gets the first seconds of a long steady phase, and then about this many lines. */
const FIRST_SECONDS = 10;
const LOGGED_LINES = 120;

/** On standard error: one line that is redrawn in a terminal, or a line after another in a log. */
export function showProgress({ plan, seconds, point, counts }: Progress): void {
  const { isTTY, columns } = process.stderr;
  const whole = Math.round(seconds ?? 0);
  if (!isTTY && whole > FIRST_SECONDS && whole % Math.ceil(plan.duration / LOGGED_LINES) !== 0) return;
  const line = [
    `${seconds === undefined ? 'ramp' : `${whole}/${plan.duration} s`}: ${point.clients}/${plan.clients} joined`,
    `${counts.dropped} dropped`,
    `${counts.mismatches} mismatches`,
    `tick ${brief(point.tickMedianMs)} ms`,
    `delay ${brief(point.delayMedianMs)} ms`,
    `${point.players} playing`,
    `${brief(counts.compared)} compared`,
  ].join(', ');
  // A line that wraps cannot be redrawn.
  process.stderr.write(isTTY ? CLEAR_LINE + line.slice(0, (columns || Infinity) - 1) : `${line}\n`);
}

export function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
}
