import { InputError } from '@muster/shared';
import { addDrop, choices, type FileSet, NO_FILES } from '../files/file-set.ts';
import type { DroppedFile } from '../files/gather.ts';
import type { Baked } from './bake-files.ts';
import { runInWorker, startImporter } from './run-in-worker.ts';

export interface Loaded extends Baked {
  readonly path: string;
  /** The paths that `choose` takes, when a drop held several models. */
  readonly choices: readonly string[];
}

export type LoadStatus =
  | { readonly stage: 'idle' }
  | { readonly stage: 'reading' }
  | { readonly stage: 'baking'; readonly path: string }
  | { readonly stage: 'failed'; readonly message: string };

/** Turns drops into models, off the page's thread. A drop calls off the bake before it, and keeps its files. */
export class Loader {
  readonly #show: (loaded: Loaded, signal: AbortSignal) => Promise<void>;
  readonly #report: (status: LoadStatus) => void;
  #shown = NO_FILES;
  /** What is shown, or on its way to being. */
  #current = NO_FILES;
  #stalled: FileSet | undefined;
  #identifying = Promise.resolve();
  #loading = new AbortController();

  /** If `show` rejects, the model before must still be on view. */
  constructor(
    show: (loaded: Loaded, signal: AbortSignal) => Promise<void>,
    report: (status: LoadStatus) => void,
  ) {
    this.#show = show;
    this.#report = report;
  }

  add(gathering: DroppedFile[] | Promise<DroppedFile[]>): void {
    const signal = this.#restart();
    this.#report({ stage: 'reading' });
    // In turn, since a drop may build on the one before.
    this.#identifying = Promise.all([gathering, this.#identifying])
      .then(async ([files]) => {
        if (files.length === 0) throw new InputError('That drop holds no files.');
        const worker = startImporter();
        try {
          const drop = await runInWorker(worker, 'identify', files);
          this.#load(worker, addDrop(this.#current, this.#stalled, drop), signal);
        } catch (error) {
          worker.terminate();
          throw error;
        }
      })
      .catch((error: unknown) => this.#fail(error, signal));
  }

  choose(path: string): void {
    this.#load(startImporter(), { ...this.#shown, model: path }, this.#restart());
  }

  cancel(): void {
    this.#restart();
    this.#identifying = this.#identifying.then(() => {
      this.#current = this.#shown;
    });
    this.#report({ stage: 'idle' });
  }

  #restart(): AbortSignal {
    this.#loading.abort();
    this.#loading = new AbortController();
    return this.#loading.signal;
  }

  /** Ends the worker when it is done. */
  #load(worker: Worker, set: FileSet, signal: AbortSignal): void {
    this.#current = set;
    this.#stalled = undefined;
    void this.#bake(worker, set, signal)
      .catch((error: unknown) => this.#fail(error, signal))
      .finally(() => worker.terminate());
  }

  async #bake(worker: Worker, set: FileSet, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    const path = set.model;
    if (path === undefined) {
      this.#stalled = set;
      throw new InputError(`${set.files[0].path}: It is not a model. Drop the model that it belongs to.`);
    }
    this.#report({ stage: 'baking', path });
    const { missing, ...reply } = await runInWorker(worker, 'bake', set, signal);
    if ('failure' in reply) {
      if (missing.length > 0) this.#stalled = { ...set, missing };
      throw new InputError(reply.failure);
    }
    await this.#show({ ...reply, path, choices: choices(set.files) }, signal);
    signal.throwIfAborted();
    this.#shown = this.#current = { ...set, missing };
    this.#report({ stage: 'idle' });
  }

  #fail(error: unknown, signal: AbortSignal): void {
    if (signal.aborted) return;
    this.#current = this.#shown;
    this.#report({ stage: 'failed', message: error instanceof Error ? error.message : String(error) });
  }
}
