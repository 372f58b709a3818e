// oxlint-disable-next-line typescript/triple-slash-reference -- Packages that import this one need it too.
/// <reference path="./fs-native-extensions.d.ts" />
import { type FileHandle, open, rm, stat } from 'node:fs/promises';
import { InputError } from '@muster/shared';

/** The kernel's own lock, which no stall loses, and which goes with its process however that ends. */
export class Lock {
  readonly #path: string;
  #handle: FileHandle | undefined;

  constructor(path: string) {
    this.#path = path;
  }

  /** Takes it, or takes it again if somebody has removed its file. */
  async hold(): Promise<void> {
    // Native, so a server that saves nothing does not load it.
    const { tryLock } = await import('fs-native-extensions');
    // Its last holder may remove the file between our opening and our locking it.
    while (!(await this.#isHeld())) {
      await this.#letGo();
      const handle = await open(this.#path, 'a').catch((cause: NodeJS.ErrnoException) => {
        throw cause.code === 'ENOENT'
          ? new InputError('no file can be made in its folder', { cause })
          : cause;
      });
      try {
        if (!tryLock(handle.fd)) throw new InputError('another server is using it');
      } catch (error) {
        await handle.close();
        throw error;
      }
      this.#handle = handle;
    }
  }

  async release(): Promise<void> {
    if (await this.#isHeld()) await rm(this.#path).catch(() => {});
    await this.#letGo();
  }

  async #isHeld(): Promise<boolean> {
    const held = await this.#handle?.stat({ bigint: true });
    const named = await stat(this.#path, { bigint: true }).catch(() => undefined);
    return held !== undefined && held.ino === named?.ino;
  }

  async #letGo(): Promise<void> {
    await this.#handle?.close();
    this.#handle = undefined;
  }
}
