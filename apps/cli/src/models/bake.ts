import { extname } from 'node:path';
import {
  diskFiles,
  isConfigPath,
  prepareModel,
  summarizeBake,
  writeBakedModel,
  writeWholeFile,
} from '@muster/assets';
import { InputError, isBakedModel } from '@muster/shared';
import { describeBake, line } from './report.ts';
import { type BakeFlags, openForBake } from './open-for-bake.ts';
import { printJson, printLines, printWarnings } from '../output.ts';

/** What a model's own files are called. */
const SOURCE_EXTENSIONS = ['.glb', '.gltf', '.bin', '.png', '.jpg', '.jpeg', '.webp'];

export interface BakeCommandOptions extends BakeFlags {
  readonly output: string;
}

export async function bake(file: string, flags: BakeCommandOptions): Promise<void> {
  const { output } = flags;
  await checkOutput(output);
  const { open, options } = await openForBake(file, flags);
  const { model, warnings } = await prepareModel(open, options);
  const bytes = await writeBakedModel(model);
  await writeWholeFile(output, bytes);

  const summary = summarizeBake(model, bytes.length);
  printWarnings(warnings);
  await (flags.json
    ? printJson({ output, ...summary, warnings })
    : printLines([...describeBake(summary), line('Wrote', output)]));
}

async function checkOutput(path: string): Promise<void> {
  const advice = 'End the name in .muster, for example.';
  if (isConfigPath(path))
    throw new InputError(`${path}: A baked file of that name would be taken for a config. ${advice}`);
  if (!SOURCE_EXTENSIONS.includes(extname(path).toLowerCase())) return;
  const existing = await diskFiles.open(path).catch(() => null);
  if (existing?.size && !isBakedModel(new Uint8Array(await existing.arrayBuffer()))) {
    throw new InputError(`${path}: It exists and is no baked file, so it is not replaced. ${advice}`);
  }
}
