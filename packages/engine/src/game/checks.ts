// The parts of schemas for what a user of plain JavaScript passes in. Each message is the end of a sentence.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { suggest } from '@muster/assets';
import { InputError, printable } from '@muster/shared';
import * as z from 'zod/mini';
import { pathOf } from './file-path.ts';

type Schema = z.ZodMiniType;

const AN_OBJECT = 'should be an object, in { }';

export const text = z.string('should be text').check(z.minLength(1, 'should not be empty'));
export const number = z.number('should be a number');
export const flag = z.boolean('should be true or false');
export const callable = z.custom((value) => typeof value === 'function', 'should be a function');

export function between(min: number, max: number): Schema {
  return z.custom(
    (value) => typeof value === 'number' && value >= min && value <= max,
    `should be a number from ${min} to ${max}`,
  );
}

export function wholeNumber(max: number, message = `should be a whole number from 0 to ${max}`): Schema {
  return z.custom((value) => Number.isInteger(value) && Number(value) >= 0 && Number(value) <= max, message);
}

export function oneOf(...words: string[]): Schema {
  return z.enum(words, `should be one of ${words.join(', ')}`);
}

export function listOf(item: Schema): Schema {
  return z.array(item, 'should be a list, in [ ]');
}

export function recordOf(item: Schema): Schema {
  return z.record(z.string(), item, `${AN_OBJECT}, with a name for each`);
}

/** It has no keys but these. */
export function objectOf(optional: Record<string, Schema>, required: Record<string, Schema> = {}): Schema {
  const shape = { ...required, ...z.partial(z.object(optional)).shape };
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys' ? noKey(issue.keys[0], Object.keys(shape)) : AN_OBJECT,
  });
}

export function noKey(key: string, known: readonly string[]): string {
  return `has no key "${key}". ${suggest(key, known)}`;
}

/** Unlike a union, it knows which form was meant, and so what is wrong with it. Text is the fault itself. */
export function chosenBy(choose: (value: unknown) => Schema | string | undefined): Schema {
  return z.unknown().check(
    z.superRefine((value, context) => {
      const chosen = choose(value);
      const issues =
        typeof chosen === 'string' ? [{ message: chosen, path: [] }] : chosen?.safeParse(value).error?.issues;
      for (const { message, path } of issues ?? []) context.addIssue({ code: 'custom', message, path });
    }),
  );
}

export const existingPath = chosenBy((value) => {
  if (!(value instanceof URL) && (typeof value !== 'string' || value === ''))
    return 'should be a path or a file URL';
  if (/^(?!file:\/\/\/)[a-z]+:\/\//i.test(String(value)))
    return `should be on this machine, not at ${String(value)}`;
  const path = resolve(pathOf(value));
  return existsSync(path) ? undefined : `is ${path}, which does not exist`;
});

/** Throws an `InputError` that says what is wrong, and where. */
export function check(caller: string, whole: string, schema: Schema, value: unknown): void {
  const issues = schema.safeParse(value).error?.issues;
  if (!issues) return;
  // A misspelt key also shows as a missing one.
  const { path, message } = issues.find((issue) => issue.message.startsWith('has no key')) ?? issues[0];
  const place = z.core.toDotPath(path) || whole;
  throw new InputError(printable(`${caller}: ${place} ${message}${/[.?]$/.test(message) ? '' : '.'}`));
}
