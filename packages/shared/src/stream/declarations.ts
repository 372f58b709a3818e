import { InputError } from '../input-error.ts';
import { printable } from '../text.ts';
import type { Component, Field } from '../world/component.ts';
import { BUILT_IN_COMPONENTS } from '../world/components.ts';
import type { World } from '../world/world.ts';
import { replicatedNames } from './fields.ts';

/** A game's own components as its clients are told of them: the replicated fields, and nothing else. */
export function declareComponents(world: World): Component[] {
  return world.components.slice(BUILT_IN_COMPONENTS.length).flatMap((component) => {
    const fields = replicatedNames(component).map((name) => [name, component.fields[name]] as const);
    return fields.length === 0 ? [] : { ...component, fields: Object.fromEntries(fields) };
  });
}

/**
 * The components of a client's world: the server's in its order, each replaced by the client's own of that name,
 * and then those that the client keeps to itself.
 */
export function matchComponents(declared: readonly Component[], own: readonly Component[]): Component[] {
  const matched = declared.map((theirs) => {
    const ours = own.find(({ name }) => name === theirs.name);
    if (ours) checkAlike(ours, theirs);
    return ours ?? theirs;
  });
  const others = own.filter((component) => !matched.includes(component));
  const unknown = others.find((component) => replicatedNames(component).length > 0);
  if (unknown) throw new InputError(`The server replicates no component "${unknown.name}".`);
  return [...matched, ...others];
}

function checkAlike(ours: Component, theirs: Component): void {
  for (const name of new Set([...replicatedNames(ours), ...replicatedNames(theirs)])) {
    const [here, there] = [describe(ours.fields[name]), describe(theirs.fields[name])];
    if (here === there) continue;
    throw new InputError(
      printable(`The field ${ours.name}.${name} is ${here} here, but ${there} on the server.`),
    );
  }
}

/** All that the wire depends on. */
function describe(field: Field | undefined): string {
  if (!field?.replicated) return 'not replicated';
  const { type, step, initial } = field;
  return `${type}${step ? ` in steps of ${step}` : ''}${initial ? ` starting at ${initial}` : ''}`;
}
