import type { DemoOptions, SceneName } from '@muster/server';
import {
  DAY_LENGTHS,
  DEFAULT_BUDGET,
  DEFAULT_DAY_LENGTH,
  DEFAULT_TIME_OF_DAY,
  formatTimeOfDay,
  MAX_CROWD,
  MIN_BUDGET,
  parseTimeOfDay,
} from '@muster/shared';
import { type Command, InvalidArgumentError, Option } from 'commander';

/** Only the names, or every command would load the demo, its art and Colyseus. */
const SCENES: Record<SceneName, null> = { town: null, battle: null, classic: null };

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Use a whole number from ${min} to ${max}.`);
  };
}

export function notEmpty(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It cannot be empty.');
  return text;
}

export function paths(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, notEmpty(text)];
}

/** The options that add to a model. */
export function addModelOptions(command: Command): Command {
  return command
    .option('--clips <files...>', 'files with more clips, matched by bone name', paths)
    .option(
      '--config <file>',
      'JSON that sets roles, height, facing, hidden parts and attachments',
      notEmpty,
    );
}

/** The options that choose the world, which `loadtest` passes on to the server that it starts. */
export function addWorldOptions(command: Command): Command {
  return command
    .addOption(new Option('--scene <name>', 'the scene').choices(Object.keys(SCENES)).default('town'))
    .option('--crowd <count>', "how many characters (default: the scene's own)", wholeNumber(0, MAX_CROWD))
    .option('--seed <number>', 'the same seed gives the same world', wholeNumber(0, 2 ** 32 - 1), 1)
    .option('--budget <kB/s>', 'the most stream that a client gets, or "off"', budget, DEFAULT_BUDGET / 1000)
    .option('--level <file>', "a model to walk in, in place of the scene's own level", notEmpty)
    .option(
      '--level-scale <number>',
      "metres to each of that model's units (default: 1)",
      numberFrom(1e-6, 1e6),
    )
    .option(
      '--level-ground <metres>',
      'stand that model on generated ground of this side',
      numberFrom(0, 1000),
    )
    .hook('preAction', checkLevelOptions);
}

export function addDayOptions(command: Command): Command {
  const start = formatTimeOfDay(DEFAULT_TIME_OF_DAY);
  return command
    .option('--time-of-day <HH:MM>', `the time of day at the start (default: ${start})`, timeOfDay)
    .option(
      '--day-length <minutes>',
      `how long a day takes, or 0 to stand still (default: ${DEFAULT_DAY_LENGTH})`,
      dayLength,
    );
}

function timeOfDay(text: string): number {
  try {
    return parseTimeOfDay(text);
  } catch (error) {
    throw new InvalidArgumentError((error as Error).message);
  }
}

export function addLogOptions(command: Command): Command {
  return command
    .addOption(
      new Option('--log-level <level>', 'the least that is logged')
        .choices(['debug', 'info', 'warn', 'error', 'silent'])
        .default('info'),
    )
    .addOption(
      new Option('--log-format <format>', 'how (default: pretty on a terminal, else json)').choices([
        'pretty',
        'json',
      ]),
    );
}

function dayLength(text: string): number {
  const { least, most } = DAY_LENGTHS;
  const minutes = /^(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : NaN;
  if (minutes === 0 || (minutes >= least && minutes <= most)) return minutes;
  throw new InvalidArgumentError(`Use minutes from ${least} to ${most}, or 0 to stand still.`);
}

export type LevelOptions = Pick<DemoOptions, 'level' | 'levelScale' | 'levelGround'>;

/** The options as they were typed, for another run of the command. */
export function levelArguments({ level, levelScale, levelGround }: LevelOptions): string[] {
  const flags = { level, 'level-scale': levelScale, 'level-ground': levelGround };
  return Object.entries(flags).flatMap(([flag, value]) => (value === undefined ? [] : `--${flag}=${value}`));
}

function checkLevelOptions(command: Command): void {
  const { level, levelScale, levelGround } = command.opts<LevelOptions>();
  if (level !== undefined || (levelScale ?? levelGround) === undefined) return;
  command.error(
    `error: --level-${levelScale === undefined ? 'ground' : 'scale'} needs a model, given with --level.`,
  );
}

function budget(text: string): number {
  if (text === 'off') return Infinity;
  if (/^\d+(\.\d+)?$/.test(text) && Number(text) * 1000 >= MIN_BUDGET) return Number(text);
  throw new InvalidArgumentError(`Use "off", or kilobytes a second from ${MIN_BUDGET / 1000} up.`);
}

export function numberFrom(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^-?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text) && Number(text) >= min && Number(text) <= max) {
      return Number(text);
    }
    throw new InvalidArgumentError(`Use a number from ${min} to ${max}, with a point for decimals.`);
  };
}
