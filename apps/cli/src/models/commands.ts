import { type Command, Option } from 'commander';
import { addModelOptions, notEmpty, numberFrom, wholeNumber } from '../options.ts';
import type { BakeCommandOptions } from './bake.ts';
import type { ExportOptions } from './export.ts';
import type { InspectOptions } from './inspect.ts';
import type { SubdivideOptions } from './subdivide.ts';

const ANY_MODEL = 'a glTF, a GLB, a baked file, or a config that names one';

export function addModelCommands(program: Command): void {
  addBakeOptions(program.command('inspect'))
    .description('say what is in a model, and what Muster will do with it')
    .option('--clip <name|index>', 'the clip to pose it in (default: the rest pose)', notEmpty)
    .option(
      '--time <seconds>',
      "when, in the file's seconds (default: the clip's start)",
      numberFrom(-1e9, 1e9),
    )
    .action(async (file: string, options: InspectOptions) =>
      (await import('./inspect.ts')).inspect(file, options),
    );

  addBakeOptions(program.command('bake'))
    .description('bake a model into one compact file, which is accepted wherever a model is')
    .requiredOption('-o, --output <file>', 'the file to write, such as knight.muster', notEmpty)
    .action(async (file: string, options: BakeCommandOptions) =>
      (await import('./bake.ts')).bake(file, options),
    );

  addModelOptions(program.command('export'))
    .description("print a model's node tree, with the sampled TRS of each node that changes")
    .argument('<file>', ANY_MODEL, notEmpty)
    .option('--clip <name|index>', 'the clip to sample (default: the first)', notEmpty)
    .option('--fps <rate>', 'samples a second', numberFrom(0.001, 1_000_000), 5)
    .option('--json', 'print it as JSON')
    .action(async (file: string, options: ExportOptions) =>
      (await import('./export.ts')).exportModel(file, options),
    );

  program
    .command('subdivide')
    .description('split each triangle into four, and write the model as glTF')
    .argument('<file>', ANY_MODEL, notEmpty)
    .requiredOption('-o, --output <file>', 'the .glb or .gltf to write', notEmpty)
    .option('--levels <count>', 'how many times to split', wholeNumber(0, 20), 1)
    .addOption(new Option('--sphere', 'project each mesh onto a sphere').conflicts('smooth'))
    .option('--smooth', "round it off with Loop's scheme")
    .action(async (file: string, options: SubdivideOptions) =>
      (await import('./subdivide.ts')).subdivide(file, options),
    );
}

/** What `inspect` and `bake` share, so that one shows what the other does. */
function addBakeOptions(command: Command): Command {
  return addModelOptions(command)
    .argument('<file>', ANY_MODEL, notEmpty)
    .option('--fps <rate>', 'frames a second (default: 30, and more for quick clips)', numberFrom(0.1, 1000))
    .option('--roles-only', "bake only the roles' clips and the config's extraClips (default: every clip)")
    .option('--json', 'print the report as JSON');
}
