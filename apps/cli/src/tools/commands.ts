import { type Command, Option } from 'commander';
import { notEmpty, numberFrom, wholeNumber } from '../options.ts';
import type { ExportOptions } from './export.ts';
import type { SubdivideOptions } from './subdivide.ts';

export function addToolCommands(program: Command): void {
  program
    .command('export')
    .description("print a model's node tree, with the sampled TRS of each node that changes")
    .argument('<file>', 'a glTF, GLB, baked or config file', notEmpty)
    .option('--clip <name|index>', 'the clip to sample (default: the first)', notEmpty)
    .option('--fps <rate>', 'samples a second', numberFrom(0.001, 1_000_000), 5)
    .option('--clips <files...>', 'more clips, matched by bone name')
    .option('--config <file>', 'a JSON config for the model', notEmpty)
    .option('--json', 'print it as JSON')
    .action(async (file: string, options: ExportOptions) =>
      (await import('./export.ts')).exportModel(file, options),
    );

  program
    .command('subdivide')
    .description('split each triangle into four, and write the model as glTF')
    .argument('<file>', 'a glTF, GLB, baked or config file', notEmpty)
    .requiredOption('-o, --output <file>', 'the .glb or .gltf to write', notEmpty)
    .option('--levels <count>', 'how many times to split', wholeNumber(0, 20), 1)
    .addOption(new Option('--sphere', 'project each mesh onto a sphere').conflicts('smooth'))
    .option('--smooth', "round it off with Loop's scheme")
    .action(async (file: string, options: SubdivideOptions) =>
      (await import('./subdivide.ts')).subdivide(file, options),
    );
}
