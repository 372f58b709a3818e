import { InputError } from '@muster/shared';

/** As much of a subsystem's class as its order depends on. */
interface Ordered {
  readonly name: string;
  readonly prototype?: unknown;
  readonly after?: readonly unknown[];
  readonly before?: readonly unknown[];
}

/** The order as listed, but each is put off until those that must come before it have come. */
export function orderSubsystems<Class extends Ordered>(classes: readonly Class[]): Class[] {
  const earlier = new Map(classes.map((each): [Class, Class[]] => [each, []]));
  for (const [index, each] of classes.entries()) {
    if (!each.name) throw new InputError('A subsystem needs a class with a name, for logs and saves.');
    if (classes.findIndex(({ name }) => name === each.name) < index) {
      throw new InputError(`Two subsystems are named "${each.name}".`);
    }
    earlier.get(each)!.push(...declaredBy(each, 'after', classes));
    for (const later of declaredBy(each, 'before', classes)) earlier.get(later)!.push(each);
  }

  const ordered = new Set<Class>();
  function place(each: Class, waiting: readonly Class[]): void {
    if (ordered.has(each)) return;
    if (waiting.includes(each)) {
      const cycle = [...waiting.slice(waiting.indexOf(each)), each].map(({ name }) => `"${name}"`);
      throw new InputError(`The subsystems' order has a cycle: ${cycle.join(' comes after ')}.`);
    }
    for (const other of earlier.get(each)!) place(other, [...waiting, each]);
    ordered.add(each);
  }
  for (const each of classes) place(each, []);
  return [...ordered];
}

function declaredBy<Class extends Ordered>(
  owner: Class,
  side: 'after' | 'before',
  classes: readonly Class[],
): Class[] {
  const types = owner[side] ?? [];
  if (!isList(types) || !types.every((type) => typeof type === 'function')) {
    throw new InputError(`"${side}" of the subsystem "${owner.name}" should be a list of classes.`);
  }
  return types.flatMap((type) => {
    const matches = classes.filter((each) => each === (type as unknown) || each.prototype instanceof type);
    if (matches.length > 0) return matches;
    throw new InputError(
      `The subsystem "${owner.name}" comes ${side} "${type.name}", which is not among the game's subsystems.`,
    );
  });
}

function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}
