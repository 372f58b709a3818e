// A save keeps the options that made its world, so `serve --save FILE` alone brings it back.
import { resolve } from 'node:path';
import { readSaveNotes } from '@muster/host';
import { SCENES } from '@muster/server';
import { InputError } from '@muster/shared';
import type { ServeOptions } from './serve.ts';

const FILES = ['character', 'clips', 'config', 'chooser', 'prop', 'level'] as const;
const VALUES = ['scene', 'crowd', 'seed', 'levelScale', 'levelGround', 'timeOfDay', 'dayLength'] as const;

type WorldOptions = Partial<Pick<ServeOptions, (typeof FILES | typeof VALUES)[number]>>;

/** With whole paths, since the next start may be in another folder. */
export function noteOptions(options: WorldOptions): { serve: WorldOptions } {
  const whole = (paths: string | readonly string[] | undefined) =>
    typeof paths === 'string' ? resolve(paths) : paths?.map((path) => resolve(path));
  const entries = [
    ...VALUES.map((key) => [key, options[key]]),
    ...FILES.map((key) => [key, whole(options[key])]),
  ];
  return { serve: Object.fromEntries(entries) as WorldOptions };
}

/** Whatever the user did not type comes from the save, if there is one. */
export async function withSavedOptions(
  options: ServeOptions,
  isTyped: (key: string) => boolean,
): Promise<ServeOptions> {
  if (options.save === undefined) {
    if (options.saveInterval === undefined) return options;
    throw new InputError('--save-interval needs a file, given with --save.');
  }
  const saved = ((await readSaveNotes(options.save)) as { serve?: WorldOptions } | undefined)?.serve;
  if (!saved?.scene || !Object.hasOwn(SCENES, saved.scene)) return options;
  const keys = [...VALUES, ...FILES].filter((key) => !isTyped(key) && saved[key] !== undefined);
  return { ...options, ...Object.fromEntries(keys.map((key) => [key, saved[key]])) };
}
