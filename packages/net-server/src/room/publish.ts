import type { Crowd } from '@muster/crowd';
import { InputError } from '@muster/shared';

/** A change goes whole to every client, so both its size and its rate are bounded. */
const MOST_CHARACTERS = 2000;
export const PUBLISH_TICKS = 4;

/** What each subsystem's `publish` gives, as JSON by its name. One that fails keeps its last value. */
export function publishSubsystems(crowd: Crowd, published: Map<string, string>): void {
  for (const each of crowd.subsystems.running) {
    const { name, subsystem } = each;
    if (!subsystem.publish) continue;
    crowd.faults.attempt('subsystem', each, 'publish', () => {
      const value = subsystem.publish!(crowd);
      if (value instanceof Promise) {
        value.catch(() => {});
        throw new InputError('publish cannot be async.');
      }
      const json = JSON.stringify(value ?? null, refuseCollections);
      if (json.length > MOST_CHARACTERS) {
        throw new InputError(`publish may give ${MOST_CHARACTERS} characters of JSON, not ${json.length}.`);
      }
      if (published.get(name) !== json) published.set(name, json);
    });
  }
}

/** JSON would turn the first two into `{}` without a word. */
function refuseCollections(_key: string, value: unknown): unknown {
  if (value instanceof Map || value instanceof Set || typeof value === 'function') {
    throw new InputError(`publish should give plain data, and not a ${value.constructor.name}.`);
  }
  return value;
}
