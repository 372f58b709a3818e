import { access, constants, open, readlink, realpath, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { explainFileError } from '@muster/assets';
import { InputError, printable } from '@muster/shared';
import { sha256 } from '../sha256.ts';
import { checkHeader, decodeSave, HEADER_BYTES } from './format.ts';
import { Lock } from './lock.ts';

const MOST_LINKS = 40;

/** Such as `Cannot restore w.save: it is empty.` */
export function saveError(verb: string, path: string, cause: unknown): InputError {
  const reason = explainFileError(cause).replace(/\.$/, '');
  return new InputError(printable(`Cannot ${verb} ${path}: ${reason}.`), { cause });
}

/** Undefined if there is no such file. */
export async function readSaveBytes(path: string): Promise<Buffer | undefined> {
  const stats = await stat(path).catch(unlessMissing);
  if (!stats) return undefined;
  if (!stats.isFile()) throw new InputError(stats.isDirectory() ? 'it is a folder' : 'it is not a file');
  const handle = await open(path);
  try {
    const { buffer } = await handle.read(Buffer.alloc(HEADER_BYTES), 0, HEADER_BYTES, 0);
    checkHeader(buffer, (await handle.stat()).size);
    return await handle.readFile();
  } finally {
    await handle.close();
  }
}

/** The `saveNotes` that a save was made with, or undefined if there is no such file. It takes no lock. */
export async function readSaveNotes(path: string): Promise<unknown> {
  try {
    const bytes = await readSaveBytes(path);
    return bytes && decodeSave(bytes).notes;
  } catch (cause) {
    throw saveError('restore', path, cause);
  }
}

/** A file that this process alone writes, and that is always whole. */
export class SaveFile {
  /** Past any symbolic links. */
  readonly path: string;
  readonly #draft: string;
  readonly #lock: Lock;

  private constructor(path: string) {
    this.path = path;
    this.#draft = `${path}.muster-draft`;
    this.#lock = new Lock(`${path}.muster-lock`);
  }

  /** Throws unless it can be written. It leaves the file itself alone. */
  static async open(path: string): Promise<SaveFile> {
    const file = new SaveFile(await followLinks(path));
    const stats = await stat(file.path).catch(unlessMissing);
    if (stats?.isFile() === false || /[\\/]$/.test(path)) {
      throw new InputError(stats?.isDirectory() === false ? 'it is not a file' : 'it is a folder');
    }
    await file.#lock.hold();
    try {
      await access(file.path, constants.W_OK).catch(unlessMissing);
      await file.#writeDraft(Buffer.alloc(1));
      await rm(file.#draft);
    } catch (error) {
      await file.close();
      throw error;
    }
    return file;
  }

  async write(bytes: Buffer, path = this.path): Promise<void> {
    await this.#lock.hold();
    await this.#writeDraft(bytes);
    await rename(this.#draft, path);
    // So that the new name outlives a power cut. Windows cannot open a folder.
    if (process.platform === 'win32') return;
    const folder = await open(dirname(path));
    // Some file systems cannot sync one either, and the save is in place all the same.
    await Promise.allSettled([folder.sync()]);
    await folder.close();
  }

  /** Named by its contents, so that no backup replaces another. Returns its path. */
  async backUp(bytes: Buffer): Promise<string> {
    const path = `${this.path}.${sha256(bytes).slice(0, 8)}.backup`;
    await this.write(bytes, path);
    return path;
  }

  close(): Promise<void> {
    return this.#lock.release();
  }

  /** Not by write-file-atomic or atomically: both take a short write, as on a full disk, for a whole one. */
  async #writeDraft(bytes: Buffer): Promise<void> {
    const old = await stat(this.path).catch(unlessMissing);
    await rm(this.#draft, { force: true });
    const handle = await open(this.#draft, 'wx', old?.mode);
    try {
      // Not every user or disk is allowed these.
      if (old) await Promise.allSettled([handle.chmod(old.mode), handle.chown(old.uid, old.gid)]);
      await handle.writeFile(bytes);
      await handle.sync();
    } catch (error) {
      await rm(this.#draft, { force: true });
      throw error;
    } finally {
      await handle.close();
    }
  }
}

/** Unlike `realpath`, it follows a link to a file that does not exist yet. */
async function followLinks(given: string): Promise<string> {
  let path = given;
  for (let left = MOST_LINKS; left > 0; left--) {
    const folder = await realpath(dirname(path)).catch(unlessMissing);
    if (folder === undefined) throw new InputError(`there is no folder ${dirname(path)}`);
    path = join(folder, basename(path));
    const target = await readlink(path).catch(() => undefined);
    if (target === undefined) return path;
    path = resolve(folder, target);
  }
  throw new InputError('its symbolic links go round in a circle');
}

function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
  return undefined;
}
