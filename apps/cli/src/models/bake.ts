import { createConversion, isConfigPath, prepareModel, summarizeBake, writeBakedModel } from '@muster/assets';
import { InputError } from '@muster/shared';
import { describeBake, line } from './report.ts';
import { type BakeFlags, openForBake } from './open-for-bake.ts';
import { printJson, printLines, printWarnings } from '../output.ts';

export interface BakeCommandOptions extends BakeFlags {
  readonly output: string;
}

export async function bake(file: string, flags: BakeCommandOptions): Promise<void> {
  const { output } = flags;
  if (isConfigPath(output)) {
    throw new InputError(`Cannot write ${output}: it would be taken for a config. End the name in .muster.`);
  }
  const { files, write } = createConversion();
  const { open, options } = await openForBake(file, flags, files);
  const { model, warnings } = await prepareModel(open, options);
  const bytes = await writeBakedModel(model);
  await write(output, bytes);

  const summary = summarizeBake(model, bytes.length);
  printWarnings(warnings);
  await (flags.json
    ? printJson({ output, ...summary, warnings })
    : printLines([...describeBake(summary), line('Wrote', output)]));
}
