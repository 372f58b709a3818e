#!/usr/bin/env node
import { InputError, printable } from '@muster/shared';
import { Command, InvalidArgumentError, Option } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import type { LoadtestOptions } from './loadtest/command.ts';
import { addModelCommands } from './models/commands.ts';
import {
  addDayOptions,
  addLogOptions,
  addModelOptions,
  addWorldOptions,
  notEmpty,
  numberFrom,
  paths,
  wholeNumber,
} from './options.ts';
import { addRoomOptions } from './room-options.ts';
import type { ServeOptions } from './serve.ts';

const program = new Command('muster').description(manifest.description).version(manifest.version);

// A command's code loads only when it runs, so that bots never load the server.
addLogOptions(addRoomOptions(addModelOptions(addDayOptions(addWorldOptions(program.command('serve'))))))
  .description('serve the demo: its page, its models and its room')
  .option('--host <address>', 'the address to listen on', notEmpty, '127.0.0.1')
  .option('--port <number>', 'the port, or 0 for any free one', wholeNumber(0, 65535), 2567)
  .option('--character <files...>', 'a model for each kind of character', paths)
  .option('--chooser <file>', 'JSON that says which obstacles are crossed, and with which clips', notEmpty)
  .option('--prop <file>', 'a model for the towers', notEmpty)
  .action(async (options: ServeOptions) => (await import('./serve.ts')).serve(options));

addModelCommands(program);

addWorldOptions(program.command('loadtest').description('run bots that decode the stream and check it'))
  .addOption(
    new Option('--url <url>', 'a running server (default: start one)')
      .argParser(serverUrl)
      .conflicts(['scene', 'crowd', 'seed', 'level', 'budget']),
  )
  .option('--clients <count>', 'how many bots', wholeNumber(1, 10_000), 10)
  .option('--duration <seconds>', 'how long to run once they have joined', wholeNumber(1, 86_400), 10)
  .option('--view <metres>', "each bot's view radius (default: the whole level)", numberFrom(1, 100_000))
  .option('--latency <ms>', 'a delay in each direction', wholeNumber(0, 2000), 0)
  .option('--jitter <ms>', 'how far that delay varies, either way', wholeNumber(0, 2000), 0)
  .option('--json', 'print the summary as JSON')
  .action(async (options: LoadtestOptions) => (await import('./loadtest/command.ts')).loadtest(options));

function serverUrl(text: string): string {
  if (/^(http|ws)s?:\/\//i.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw new InvalidArgumentError('Use an address such as http://127.0.0.1:2567.');
}

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  program.error(`error: ${printable(error.message)}`);
}
