#!/usr/bin/env node
import { InputError, printable } from '@muster/shared';
import { Command } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { addLoadtestCommand, OWN_SERVER_VARIABLE } from './loadtest/options.ts';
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
  .option('--save <file>', 'restore the main room from this file, and save it there', notEmpty)
  .option('--save-interval <seconds>', 'the time between saves (default: 30)', numberFrom(0.01, 86_400))
  .action(async (options: ServeOptions, command: Command) => {
    const [{ serve }, { withSavedOptions }] = await Promise.all([
      import('./serve.ts'),
      import('./saved-options.ts'),
    ]);
    await serve(await withSavedOptions(options, (key) => command.getOptionValueSource(key) === 'cli'));
    // Ctrl+C is the test's to handle, so that its bots leave first.
    if (process.env[OWN_SERVER_VARIABLE]) process.removeAllListeners('SIGINT').on('SIGINT', () => {});
  });

program
  .command('init')
  .description('write a small game of your own')
  .argument('<folder>', 'where to write it', notEmpty)
  .action(async (folder: string) => (await import('./init.ts')).init(folder));

addModelCommands(program);
addLoadtestCommand(program);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  program.error(`error: ${printable(error.message)}`);
}
