import { chooseParts } from '../bake/parts.ts';
import { blame, type ModelFiles } from '../files.ts';
import { readDocument } from '../import/read.ts';
import { openModel } from '../open.ts';
import { type Subdivided, subdivideDocument, type SubdivideFileOptions } from './document.ts';
import { documentFromSource } from './from-source.ts';

/** `path` is a glTF, GLB, baked or config file. */
export async function subdivideFile(
  path: string,
  files: ModelFiles,
  options: SubdivideFileOptions,
): Promise<Subdivided> {
  const { document, warnings } = (await readDocument(path, files)) ?? (await rebuildDocument(path, files));
  const result = await blame(path, () => subdivideDocument(document, options));
  return { ...result, warnings: [...warnings, ...result.warnings] };
}

/** With the parts that a bake would draw. */
async function rebuildDocument(model: string, files: ModelFiles) {
  const { source, overrides } = await openModel({ model }, files);
  const warnings = [...source.warnings];
  const shown = chooseParts(source, { ...overrides, kind: 'model' }, warnings);
  return { document: documentFromSource(shown), warnings };
}
