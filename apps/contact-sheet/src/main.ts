import { InputError } from '@muster/shared';
import { writePng } from '@muster/testing';
import { Command, InvalidArgumentError, Option } from 'commander';
import { BUILT_IN, loadModel, type LoadOptions } from './load-model.ts';
import { planRows, type RowOptions } from './rows.ts';
import { drawSheet } from './sheet.ts';
import type { StudioOptions } from './studio.ts';

interface Options extends LoadOptions, RowOptions, StudioOptions {
  output: string;
}

function numberFrom(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (text.trim() && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a number from ${min} to ${max}.`);
  };
}

function countUpTo(max: number): (text: string) => number {
  return (text) => {
    if (/^[1-9]\d*$/.test(text) && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from 1 to ${max}.`);
  };
}

function hexColor(text: string): number {
  if (/^[\da-f]{6}$/i.test(text)) return Number.parseInt(text, 16);
  throw new InvalidArgumentError('It must be six hexadecimal digits.');
}

async function main(subject: string, options: Options): Promise<void> {
  const { model, warnings, clips } = await loadModel(subject, options);
  for (const warning of warnings) console.warn(`warning: ${warning}`);
  const rows = planRows(model, clips, options);
  await writePng(options.output, await drawSheet(model, rows, options)).catch((cause: Error) => {
    throw new InputError(`Cannot write ${options.output}: ${cause.message}`, { cause });
  });
  for (const [index, { caption }] of rows.entries()) console.log(`Row ${index + 1}: ${caption}`);
}

const program = new Command('contact-sheet')
  .description("Bakes a model and renders its clips as a sheet of poses, with Muster's renderer.")
  .argument('[model]', `a glTF file, or one of ${[...BUILT_IN.keys()].join(', ')}`, 'knight')
  .requiredOption('-o, --output <file>', 'the PNG to write')
  .option(
    '--clip <names>',
    'names, roles or indices in the file, with commas between (default: all)',
    (text) => text.split(','),
  )
  .option('--frames <count>', 'cells a row', countUpTo(64), 8)
  .option(
    '--angle <degrees>',
    'views round the model from its front, with commas between',
    (text) => text.split(',').map(numberFrom(-360, 360)),
    [30],
  )
  .option('--elevation <degrees>', 'how far the camera looks down', numberFrom(0, 90), 12)
  .option(
    '--sun-angle <degrees>',
    'how far the sun is to the right of the camera',
    numberFrom(-180, 180),
    -40,
  )
  .option('--sun-elevation <degrees>', 'how high the sun is', numberFrom(0, 90), 49)
  .option('--zoom <factor>', 'at 1, every pose fits', numberFrom(0.01, 1000), 1)
  .option('--aim <share>', "the height to look at, as a share of the model's", numberFrom(0, 1), 0.5)
  .option('--size <pixels>', 'the side of a cell', countUpTo(2048), 240)
  .addOption(new Option('--tint <rrggbb>', 'the team colour').argParser(hexColor).default(0x2f6fde, '2f6fde'))
  .option('--lods', 'add a row with each level of detail')
  .addOption(
    new Option('--kind <kind>', 'how to bake it (default: by its clips)').choices([
      'mesh',
      'model',
      'animated',
    ]),
  )
  .action(main);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  program.error(`error: ${error.message}`);
}
