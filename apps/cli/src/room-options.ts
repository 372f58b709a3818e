import { DEFAULT_MAX_CLIENTS, DEFAULT_MAX_ROOMS, MOST_CLIENTS, MOST_ROOMS } from '@muster/shared';
import { type Command, Option } from 'commander';
import { wholeNumber } from './options.ts';

/** The limits on rooms, and what lets several processes share them. */
export function addRoomOptions(command: Command): Command {
  // The host checks this one, since Commander's error would quote the password.
  const redis = new Option('--redis <url>', 'share matchmaking with the other processes on that Redis');
  return command
    .option(
      '--max-clients <count>',
      'the most clients in a room',
      wholeNumber(1, MOST_CLIENTS),
      DEFAULT_MAX_CLIENTS,
    )
    .option(
      '--max-rooms <count>',
      'the most rooms in this process',
      wholeNumber(1, MOST_ROOMS),
      DEFAULT_MAX_ROOMS,
    )
    .addOption(redis.env('MUSTER_REDIS_URL'))
    .option(
      '--public-address <url>',
      'where clients reach this very process (default: the listening address)',
    );
}
