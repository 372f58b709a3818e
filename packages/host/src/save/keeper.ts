import {
  type Arena,
  type Crowd,
  type CrowdRoomOptions,
  type OpenRoom,
  restoreRoom,
  snapshotRoom,
} from '@muster/net-server';
import { createDayClock, type DayClock, InputError, type Log, printable } from '@muster/shared';
import type { BakedAsset } from '../bake-assets.ts';
import type { Game } from '../game.ts';
import { resumeDay } from './day.ts';
import { readSaveBytes, saveError, SaveFile } from './file.ts';
import { decodeSave, encodeSave, type Save } from './format.ts';
import {
  checkIdentity,
  checkModels,
  checkStart,
  describeModels,
  describeStart,
  type Origin,
} from './origin.ts';

const INTERVALS = { least: 0.01, usual: 30, most: 86_400 };

export interface SaveOptions {
  /** The path of a file that the main room is restored from, if it exists, and saved to. Default none. */
  readonly save?: string;
  /** Seconds from one save to the next, from 0.01 to 86,400. Default 30. */
  readonly saveInterval?: number;
  /** @internal Plain data that is kept in the save, for `readSaveNotes` to give before the next start. Default none. */
  readonly saveNotes?: unknown;
}

/** Restores each main room from the latest save, and saves it now and then and as it closes. */
export class SaveKeeper {
  /** Whether the latest attempt to save failed. */
  isFailing = false;

  readonly #path: string;
  readonly #file: SaveFile;
  readonly #options: SaveOptions;
  readonly #log: Log;
  readonly #identity: Origin['identity'];
  readonly #firstDay: DayClock;
  readonly #losses = new Set<string>();
  #origin: Origin | undefined;
  #room: OpenRoom | undefined;
  /** What the file holds, and anything later that it does not hold yet. */
  #written: Buffer | undefined;
  #unwritten: Save | undefined;
  /** The room's `progressOf` when it was last copied or restored. */
  #progress = '';
  #hasStarted = false;
  /** Why the last room could not be copied as it closed. */
  #closingError: InputError | undefined;
  #timer: NodeJS.Timeout | undefined;
  #writing: Promise<void> = Promise.resolve();
  #queued: Promise<void> | undefined;

  private constructor(file: SaveFile, game: Game, options: SaveOptions, log: Log) {
    this.#path = options.save!;
    this.#file = file;
    this.#options = options;
    this.#log = log;
    this.#identity = game.identity ?? {};
    this.#firstDay = createDayClock(game);
  }

  /** Locks the file, and refuses all that it can before the assets are baked. */
  static async open(game: Game, options: SaveOptions & { save: string }, log: Log): Promise<SaveKeeper> {
    const { save: path, saveInterval = INTERVALS.usual } = options;
    const { least, most } = INTERVALS;
    if (!(saveInterval >= least && saveInterval <= most)) {
      throw new InputError(`Saves must be from ${least} to ${most} seconds apart, not ${saveInterval}.`);
    }
    const file = await SaveFile.open(path).catch((cause) =>
      Promise.reject(saveError('save to', path, cause)),
    );
    try {
      const keeper = new SaveKeeper(file, game, { ...options, saveInterval }, log);
      keeper.#written = await readSaveBytes(file.path);
      if (keeper.#written) checkIdentity(decodeSave(keeper.#written).origin.identity, keeper.#identity);
      return keeper;
    } catch (cause) {
      await file.close();
      throw saveError('restore', path, cause);
    }
  }

  /**
   * Gives the same options, with the main room restored and watched. Links and props must be there before the restore,
   * so `createArena` is asked early, and must give the same arena again.
   */
  async attachTo(options: CrowdRoomOptions, baked: readonly BakedAsset[]): Promise<CrowdRoomOptions> {
    const models = await describeModels(baked);
    let day: DayClock | undefined;
    return {
      ...options,
      createCrowd: (room) => {
        const crowd = options.createCrowd(room);
        try {
          if (room.isMain) day = this.#restore(crowd, options.createArena?.(crowd), models);
        } catch (error) {
          crowd.subsystems.dispose();
          throw error;
        }
        return crowd;
      },
      onOpen: (room) => {
        if (room.isMain) {
          if (day) room.setDay(day);
          this.#room = room;
          this.#progress = progressOf(room);
        }
        options.onOpen?.(room);
      },
      onClose: (room, cause) => {
        if (room === this.#room) this.#letGo(room, cause);
        options.onClose?.(room, cause);
      },
      beforeDispose: () => this.#writing,
    };
  }

  /** Call it once the main room is open. Until it has ended, nothing else is written. */
  async start(): Promise<void> {
    const file = this.#path;
    try {
      if (this.#losses.size > 0) {
        const backup = await this.#file.backUp(this.#written!);
        const message = `The game has changed since the save, and is restored without ${[...this.#losses].join(', ')}`;
        this.#log.warn({ file, backup }, printable(`${message}. The old save is kept as ${backup}`));
      }
      const isNew = this.#written === undefined;
      this.#log.info(
        { file, tick: this.#room?.crowd.tick.index },
        isNew ? 'Starting a new save' : 'Restored the save',
      );
      if (isNew || this.#losses.size > 0) await this.#write();
    } catch (cause) {
      throw saveError('save to', file, cause);
    }
    this.#hasStarted = true;
    this.#timer = setInterval(() => this.#saveIfChanged(), this.#options.saveInterval! * 1000).unref();
  }

  /** A paused room does not tick, so nothing else shows that it has changed. */
  noteEdit(room: OpenRoom): void {
    if (room === this.#room) this.#progress = '';
  }

  /** Resolves once the room, as it is now or later, is on the disk. Calls that wait together share one save. */
  saveNow(): Promise<void> {
    if (!this.#hasStarted)
      return Promise.reject(saveError('save to', this.#path, new Error('the server is not running')));
    this.#queued ??= this.#writing.then(async () => {
      this.#queued = undefined;
      try {
        await this.#write();
        this.isFailing = false;
      } catch (cause) {
        throw this.#fail(cause);
      }
    });
    this.#writing = this.#queued.catch(() => {});
    return this.#queued;
  }

  /** Call it once the rooms have closed. It rejects if the last save fails. */
  async close(): Promise<void> {
    clearInterval(this.#timer);
    try {
      await this.#writing;
      if (this.#hasStarted && this.#unwritten) await this.saveNow();
      if (this.#closingError) throw this.#closingError;
    } finally {
      this.#hasStarted = false;
      this.#closingError = undefined;
      await this.#file.close();
    }
  }

  #restore(crowd: Crowd, arena: Arena | undefined, models: Origin['models']): DayClock | undefined {
    const own = { identity: this.#identity, models, ...describeStart(crowd, arena) };
    this.#origin = own;
    try {
      const save = this.#unwritten ?? (this.#written && decodeSave(this.#written));
      if (!save) return undefined;
      const onLoss = (what: string): void => void this.#losses.add(what);
      checkModels(save.origin.models, models);
      checkStart(save, own, crowd, arena, onLoss);
      restoreRoom(crowd, arena, save.room, onLoss);
      // Its ids are still those that it began with.
      this.#origin = { ...own, start: save.origin.start };
      return resumeDay(save, this.#firstDay);
    } catch (cause) {
      arena?.physics.dispose();
      throw saveError('restore', this.#path, cause);
    }
  }

  /** A room that broke may be half way through a tick, so the last save stands. */
  #letGo(room: OpenRoom, cause: Error | undefined): void {
    this.#room = undefined;
    if (cause || !this.#hasStarted || progressOf(room) === this.#progress) return;
    try {
      this.#copy(room);
      this.#closingError = undefined;
      this.#saveIfChanged();
    } catch (error) {
      this.#closingError = this.#fail(error);
    }
  }

  #saveIfChanged(): void {
    const hasChanged = this.#room !== undefined && progressOf(this.#room) !== this.#progress;
    // `saveNow` logs a failure, and the next interval tries again.
    if (hasChanged || (this.#unwritten && (this.isFailing || !this.#room))) this.saveNow().catch(() => {});
  }

  #copy(room: OpenRoom): void {
    const { hours, anchor, hoursPerSecond } = room.day;
    this.#unwritten = {
      origin: this.#origin!,
      notes: this.#options.saveNotes,
      day: { hours, anchor, hoursPerSecond },
      firstDay: this.#firstDay,
      room: snapshotRoom(room.crowd, room.arena),
    };
    this.#progress = progressOf(room);
  }

  async #write(): Promise<void> {
    const started = performance.now();
    if (this.#room) this.#copy(this.#room);
    const copyMs = performance.now() - started;
    const save = this.#unwritten;
    if (!save) return;
    const bytes = await encodeSave(save);
    await this.#file.write(bytes);
    this.#written = bytes;
    if (this.#unwritten === save) this.#unwritten = undefined;
    const { index: tick } = save.room.crowd.tick;
    this.#log.debug({ file: this.#path, tick, bytes: bytes.length, copyMs }, 'Saved');
  }

  #fail(cause: unknown): InputError {
    const error = saveError('save to', this.#path, cause);
    this.isFailing = true;
    this.#log.error({ file: this.#path }, `${error.message} The file keeps the last good save.`);
    return error;
  }
}

function progressOf({ crowd, day }: OpenRoom): string {
  return [crowd.tick.index, day.hours, day.anchor, day.hoursPerSecond].join();
}
