import { InputError, type Saveable, type Tick } from '@muster/shared';
import type { Crowd } from './crowd.ts';
import { orderSubsystems } from './subsystem-order.ts';

/** A service with state of its own. Each room has one of each class. Every hook is optional. */
export interface Subsystem {
  /** Once a tick, before the behaviours. */
  onTick?(crowd: Crowd, tick: Tick): void;
  /** Five times a second. What it gives, up to 2,000 characters of JSON, is in every client's `connection.published`. */
  publish?(crowd: Crowd): unknown;
  /** Between ticks. Returns plain objects, arrays, typed arrays, numbers, strings, booleans and null. They are copied. */
  save?(crowd: Crowd): unknown;
  /** Gets what `save` returned, once the saved world has replaced a new one, and before its first tick. */
  restore?(crowd: Crowd, state: never): void;
  /** The room has closed. The subsystems before this one can still be found. */
  dispose?(crowd: Crowd): void;
}

/** A subsystem's class, or a base class of it. */
export type SubsystemType<T extends object = object> = abstract new (...given: never[]) => T;

/** Its `name` stands for it in logs and saves. */
export interface SubsystemClass {
  /** The crowd is still empty. The subsystems before this one can be found. */
  new (crowd: Crowd): Subsystem & object;
  /** Those that it needs. It is made and ticked after them, and disposed of before them. Default none. */
  readonly after?: readonly SubsystemType[];
  /** Those that it is made and ticked before. Default none. */
  readonly before?: readonly SubsystemType[];
}

interface Running extends Saveable<Crowd> {
  readonly subsystem: Subsystem;
}

/** The subsystems of one room. */
export class Subsystems {
  /** In the order of their ticks. */
  readonly #running: Running[] = [];
  readonly #found = new Map<SubsystemType, object>();
  #classes: readonly SubsystemClass[] = [];
  #crowd!: Crowd;

  /** The room's subsystem of that class, or the first of a class that extends it. It throws if there is none. */
  get<T extends object>(type: SubsystemType<T>): T {
    return (this.#found.get(type) ?? this.#find(type)) as T;
  }

  /** @internal */
  get running(): readonly Running[] {
    return this.#running;
  }

  /** @internal If one fails to start, those before it are disposed of. */
  start(crowd: Crowd, classes: readonly SubsystemClass[]): void {
    this.#crowd = crowd;
    this.#classes = orderSubsystems(classes);
    for (const Class of this.#classes) {
      const { name } = Class;
      try {
        const subsystem = new Class(crowd);
        const [save, restore] = [subsystem.save?.bind(subsystem), subsystem.restore?.bind(subsystem)];
        this.#running.push({ name, subsystem, save, restore });
      } catch (cause) {
        this.dispose();
        const reason = cause instanceof Error ? cause.message : String(cause);
        throw new InputError(`The subsystem "${name}" failed to start: ${reason}`, { cause });
      }
    }
  }

  /** @internal */
  tick(tick: Tick): void {
    const crowd = this.#crowd;
    for (const each of this.#running) {
      crowd.faults.attempt('subsystem', each, 'onTick', () => each.subsystem.onTick?.(crowd, tick));
    }
  }

  /** @internal Last first, and each of them whatever the others throw. It may be called again. */
  dispose(): void {
    const last = this.#running.pop();
    this.#classes = [];
    this.#found.clear();
    if (!last) return;
    try {
      this.#crowd.faults.attempt('subsystem', last, 'dispose', () => last.subsystem.dispose?.(this.#crowd));
    } finally {
      this.dispose();
    }
  }

  #find(type: SubsystemType): object {
    if (typeof type !== 'function') {
      throw new InputError(`A subsystem is found by its class, not by a value of type ${typeof type}.`);
    }
    const found = this.#running.find(({ subsystem }) => subsystem instanceof type)?.subsystem;
    if (found) {
      this.#found.set(type, found);
      return found;
    }
    throw new InputError(
      this.#classes.some((Class) => Class === type || Class.prototype instanceof type)
        ? `The subsystem "${type.name}" is not made yet. Declare "static after = [${type.name}]".`
        : `This room has no subsystem "${type.name}". List it in the game's subsystems.`,
    );
  }
}
