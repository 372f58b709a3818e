import type { OpenRoom } from '@muster/net-server';
import { InputError, type Log, MAX_CROWD, timeOfDayAt } from '@muster/shared';
import type { BakedGame, Builder } from '../builder.ts';
import type { Game } from '../game.ts';
import type { Shelf } from '../http/shelf.ts';
import type { Rooms } from '../rooms/rooms.ts';
import { AdminError } from './admin-error.ts';

/** Square metres of level for each character, in a game that states no limit. */
const AREA_EACH = 4;

interface Parts {
  readonly builder: Builder;
  readonly shelf: Shelf;
  readonly rooms: Rooms;
  readonly bake: (game: Game) => Promise<BakedGame>;
  readonly isSaved: boolean;
  readonly log: Log;
}

/** Changes the size of a crowd and the scene, for an administrator. */
export class Director {
  readonly #parts: Parts;
  readonly #scenes: NonNullable<Game['scenes']>;
  /** Why the rooms cannot give way to others, as the end of a sentence. */
  readonly #hindrance: string | undefined;
  #isChanging = false;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#scenes = parts.builder.current.game.scenes ?? {};
    if (parts.isSaved)
      this.#hindrance = 'that would replace the saved world. Restart without a save, or with another file.';
    if (parts.rooms.isShared)
      this.#hindrance = 'the other processes on its Redis would not follow. Restart them all.';
  }

  get #scene(): string | undefined {
    return this.#parts.builder.current.game.name;
  }

  describe(room: OpenRoom | undefined): object {
    const canRebuild = this.#parts.builder.current.game.withCrowd && !this.#hindrance;
    return {
      scene: this.#scene ?? null,
      scenes: this.#hindrance ? [] : Object.keys(this.#scenes),
      crowd: room?.characters ?? 0,
      maxCrowd: canRebuild ? MAX_CROWD : (this.#mostInPlace(room) ?? null),
    };
  }

  /** Gives the room that has that many: the same one, or the new main room. */
  async resize(room: OpenRoom, size: number): Promise<OpenRoom | undefined> {
    const { builder, log } = this.#parts;
    const { game, assets } = builder.current;
    const most = this.#mostInPlace(room);
    this.#checkIdle();
    if (most !== undefined && size <= most) {
      game.resizeCrowd!(room.crowd, size, assets);
      log.info({ room: room.id, characters: size }, "An administrator set the crowd's size");
      return room;
    }
    const limit =
      most === undefined
        ? 'This game cannot resize its crowd in place'
        : `This level holds up to ${most} characters`;
    if (!game.withCrowd) throw new AdminError(409, `${limit}.`);
    if (this.#hindrance)
      throw new AdminError(409, `${limit}. The server cannot build another, since ${this.#hindrance}`);
    log.info({ characters: size }, 'An administrator is rebuilding the rooms');
    return this.#reopen(async () => ({
      ...builder.current,
      game: { ...game.withCrowd!(size), name: game.name },
    }));
  }

  /** Gives the main room. */
  async changeScene(scene: string): Promise<OpenRoom | undefined> {
    const { bake, rooms, log } = this.#parts;
    const names = Object.keys(this.#scenes);
    if (names.length === 0) throw new AdminError(409, 'This game has no other scenes.');
    if (!names.includes(scene)) throw new InputError(`The scenes are ${names.join(', ')}.`);
    this.#checkIdle();
    if (scene === this.#scene) return rooms.local.main;
    if (this.#hindrance)
      throw new AdminError(409, `The server cannot change its scene, since ${this.#hindrance}`);
    log.info({ scene }, 'An administrator is changing the scene');
    return this.#reopen(async () => bake({ ...this.#scenes[scene](), name: scene }));
  }

  /** The old rooms run until the new one is built, and run on if that fails. Their time of day carries over. */
  async #reopen(prepare: () => Promise<BakedGame>): Promise<OpenRoom | undefined> {
    const { builder, shelf, rooms } = this.#parts;
    const { local } = rooms;
    this.#isChanging = true;
    try {
      const next = await prepare();
      rooms.checkOpen();
      const { current: old } = builder;
      const { main: oldMain } = local;
      builder.replaceGame(next);
      shelf.publishModels(next.models);
      shelf.withdraw(old.models);
      await local.closeAll();
      await local.open();
      const { main } = local;
      if (oldMain)
        main?.setDay({
          ...oldMain.day,
          hours: timeOfDayAt(oldMain.day, oldMain.crowd.tick.time),
          anchor: main.crowd.tick.time,
        });
      return main;
    } finally {
      this.#isChanging = false;
    }
  }

  #checkIdle(): void {
    if (this.#isChanging) throw new AdminError(409, 'The rooms are being rebuilt. Try again in a moment.');
  }

  #mostInPlace(room: OpenRoom | undefined): number | undefined {
    const { game } = this.#parts.builder.current;
    if (!room || !game.resizeCrowd) return undefined;
    const most = game.maxCrowd?.(room.crowd) ?? Math.floor(room.crowd.level.size ** 2 / AREA_EACH);
    return Math.min(Math.max(most, room.characters), MAX_CROWD);
  }
}
