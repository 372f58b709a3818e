import {
  createConversion,
  isConfigPath,
  type ModelFileOptions,
  openForBake,
  prepareModel,
  summarizeBake,
  writeBakedModel,
} from '@muster/assets';
import { InputError } from '@muster/shared';
import { describeBake, line } from './report.ts';
import { printJson, printLines, printWarnings } from '../output.ts';

export interface BakeCommandOptions extends ModelFileOptions {
  readonly output: string;
  readonly json?: boolean;
}

export async function bake(file: string, flags: BakeCommandOptions): Promise<void> {
  const { output } = flags;
  if (isConfigPath(output)) {
    throw new InputError(`Cannot write ${output}: it would be taken for a config. End the name in .muster.`);
  }
  const { files, write } = createConversion();
  const { open, base } = await openForBake(file, flags, files);
  const { model, warnings } = await prepareModel(open, base);
  const bytes = await writeBakedModel(model);
  await write(output, bytes);

  const summary = summarizeBake(model, bytes.length);
  printWarnings(warnings);
  await (flags.json
    ? printJson({ output, ...summary, warnings })
    : printLines([...describeBake(summary), line('Wrote', output)]));
}
