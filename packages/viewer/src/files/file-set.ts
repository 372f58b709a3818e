import { dirname, join } from 'pathe';
import { findFile } from './find-file.ts';
import type { FileKind, IdentifiedFile } from './identify.ts';

/** The files that one model is made from, gathered over one drop or several. */
export interface FileSet {
  /** The oldest first. */
  readonly files: readonly IdentifiedFile[];
  /** The file to show, of the set's `choices`. */
  readonly model?: string;
  /** What the last bake asked for in vain. */
  readonly missing: readonly string[];
}

export interface Inputs {
  readonly model: string;
  readonly clips: readonly string[];
  readonly config?: string;
}

export const NO_FILES: FileSet = { files: [], missing: [] };

/** In order of preference. */
const SHOWABLE: readonly FileKind[] = ['recipe', 'character', 'prop', 'unreadable'];

/**
 * A drop with a model starts a new set. Any other adds to `current`, unless it is what `stalled` waits for: the
 * last set that failed for want of a file.
 */
export function addDrop(
  current: FileSet,
  stalled: FileSet | undefined,
  drop: readonly IdentifiedFile[],
): FileSet {
  const models = drop.filter(({ kind }) => kind === 'character' || kind === 'prop');
  if (stalled && !stalled.model) return extend(stalled, drop);
  if (stalled && supplies(stalled, drop) && models.every((model) => supplies(stalled, [model]))) {
    return { ...extend(stalled, drop), model: stalled.model };
  }
  if (models.length > 0) return extend(NO_FILES, drop);
  const isStray = drop.some(({ kind }) => kind === 'unreadable') && !supplies(current, drop);
  const adds = drop.some(({ kind }) => kind !== 'unreadable' && kind !== 'side');
  return extend(isStray && !adds ? NO_FILES : current, drop);
}

/** The files that can be shown, the likeliest first. */
export function choices(files: readonly IdentifiedFile[]): string[] {
  return SHOWABLE.flatMap((wanted) => pathsOf(files, wanted).sort());
}

/** What to ask of the importer. A folder may hold anything, so less is taken from one than from loose files. */
export function inputsOf({ files, model = '' }: FileSet): Inputs {
  const main = files.find(({ path }) => path === model);
  const config = files.findLast(
    ({ path, kind }) => kind === 'config' && (isLoose(path) || stem(path) === stem(model)),
  );
  const listed = [main, config].flatMap(
    (file) => file?.clips?.map((clip) => findFile(files, join(dirname(file.path), clip))?.path) ?? [],
  );
  const clips = pathsOf(files, 'clips').filter(
    (path) => !listed.includes(path) && (isLoose(path) || main?.kind === 'character'),
  );
  return { model, clips, config: config?.path };
}

/** Whether a file was dropped by itself, and not inside a folder. */
export function isLoose(path: string): boolean {
  return !path.includes('/');
}

function extend(set: FileSet, drop: readonly IdentifiedFile[]): FileSet {
  const paths = new Set(drop.map(({ path }) => path));
  const sorted = drop.toSorted((a, b) => a.path.localeCompare(b.path));
  const files = [...set.files.filter(({ path }) => !paths.has(path)), ...sorted];
  const model = pathsOf(sorted, 'recipe').at(0) ?? set.model ?? choices(files).at(0);
  return { files, model, missing: set.missing };
}

function supplies({ missing }: FileSet, files: readonly IdentifiedFile[]): boolean {
  return missing.some((path) => findFile(files, path));
}

function pathsOf(files: readonly IdentifiedFile[], wanted: FileKind): string[] {
  return files.filter(({ kind }) => kind === wanted).map(({ path }) => path);
}

function stem(path: string): string {
  return path.replace(/\.[^/]*$/, '').toLowerCase();
}
