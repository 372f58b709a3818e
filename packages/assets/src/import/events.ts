import { InputError } from '@muster/shared';
import * as z from 'zod/mini';
import { eventListOf, eventSchema, withEvents } from '../animation/events.ts';
import type { SourceClip } from '../source.ts';

const listSchema = eventListOf(z.object(eventSchema.shape));

/** Any tool may write to `extras`, so `events` that Muster cannot use are only warned of. */
export function importEvents(clip: SourceClip, extras: unknown, warnings: Set<string>): SourceClip {
  const given = (extras as { events?: unknown } | null | undefined)?.events;
  if (given === undefined) return clip;
  const { data, error } = listSchema.safeParse(given);
  const leaveOut = (cause: string): SourceClip => {
    warnings.add(`The events of clip "${clip.name}" are left out: ${cause}`);
    return clip;
  };
  if (error) {
    const [{ path, message }] = error.issues;
    return leaveOut(`${z.core.toDotPath(['extras', 'events', ...path])} ${message}.`);
  }
  try {
    return withEvents(clip, data);
  } catch (cause) {
    if (cause instanceof InputError) return leaveOut(cause.message);
    throw cause;
  }
}
