import {
  defaultBakeOptions,
  measureStanding,
  type ModelFiles,
  type OpenModel,
  openModel,
  prepareModel,
} from '@muster/assets/portable';
import { type Box, InputError, type RiggedModel } from '@muster/shared';
import { basename } from 'pathe';
import { type FileSet, type Inputs, inputsOf, isLoose } from '../files/file-set.ts';
import { findFile } from '../files/find-file.ts';

export interface Baked {
  readonly model: RiggedModel;
  readonly standing: Box;
  readonly warnings: readonly string[];
}

export type BakeReply = { readonly missing: readonly string[] } & (Baked | { readonly failure: string });

/** Bakes as the server does, from the set's files alone, and with every clip. */
export async function bakeFiles(set: FileSet): Promise<BakeReply> {
  const missing: string[] = [];
  const unused = new Set(set.files);
  const files: ModelFiles = {
    async open(path) {
      const file = findFile(set.files, path);
      if (!file) {
        missing.push(path);
        throw new InputError(`Cannot read ${path}: drop that file here too.`);
      }
      unused.delete(file);
      return file.blob;
    },
    createDracoDecoder: async () => (await import('./draco.ts')).createDracoDecoder(),
  };

  try {
    const notes: string[] = [];
    const open = await openWithClipsThatFit(inputsOf(set), files, notes);
    const { model, warnings } = await prepareModel(open, {
      ...defaultBakeOptions(open.source),
      extraClips: 'all',
    });
    const strays = [...unused].filter(
      ({ path, kind }) => isLoose(path) && kind !== 'character' && kind !== 'prop',
    );
    if (strays.length > 0)
      notes.push(`These files are not used: ${strays.map(({ path }) => path).join(', ')}.`);
    return { model, standing: measureStanding(model), warnings: [...warnings, ...notes], missing };
  } catch (error) {
    return {
      failure: error instanceof InputError ? error.message : `${set.model}: ${String(error)}`,
      missing,
    };
  }
}

/** A folder may hold the clips of other skeletons too, which should not cost the user the model. */
async function openWithClipsThatFit(inputs: Inputs, files: ModelFiles, notes: string[]): Promise<OpenModel> {
  try {
    return await openModel(inputs, files);
  } catch (error) {
    const { message } = error as Error;
    const isBlamed = (path: string) => [path, basename(path)].some((name) => message.startsWith(`${name}: `));
    const misfit = inputs.clips.find((path) => !isLoose(path) && isBlamed(path));
    if (!misfit) throw error;
    notes.push(`${message} That file is left out.`);
    return openWithClipsThatFit(
      { ...inputs, clips: inputs.clips.filter((path) => path !== misfit) },
      files,
      notes,
    );
  }
}
