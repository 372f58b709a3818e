// Every call into the game's own rules and movement modes, so that an error in one is that one's alone.
import { type MovementMode, setMode, type Step } from '@muster/character';
import type { Faults } from '@muster/crowd';
import type { Arena, Rule } from './arena.ts';

type Hook = Exclude<keyof Rule, 'name' | 'save' | 'restore'>;
type Details<H extends Hook> = Parameters<NonNullable<Rule[H]>> extends [Arena, ...infer Rest] ? Rest : never;

export function tellRule<H extends Hook>(arena: Arena, rule: Rule, hook: H, ...details: Details<H>): void {
  const call = rule[hook] as ((arena: Arena, ...details: Details<H>) => unknown) | undefined;
  if (call) arena.crowd.faults.attempt('rule', rule, hook, () => call.call(rule, arena, ...details));
}

export function tellRules<H extends Hook>(arena: Arena, hook: H, ...details: Details<H>): void {
  for (const rule of arena.rules) tellRule(arena, rule, hook, ...details);
}

/** `fallback` answers whenever the game's own option throws. */
export function guardOption<T>(
  name: string,
  option: ((arena: Arena) => T) | undefined,
  fallback: (arena: Arena) => T,
): (arena: Arena) => T {
  if (!option) return fallback;
  const culprit = { name };
  return (arena) => arena.crowd.faults.attempt('rule', culprit, name, () => option(arena)) ?? fallback(arena);
}

/** A player whose mode cannot move it falls, or it would hang there for good. */
export function guardMode(faults: Faults, mode: MovementMode): MovementMode {
  // `createMover` says what is wrong with it.
  if (typeof mode.move !== 'function') return mode;
  const guard = <Given extends unknown[], T>(hook: string, call?: (...given: Given) => T) =>
    call && ((...given: Given) => faults.attempt('mode', mode, hook, () => call(...given)));
  const takeJump = guard('takeJump', mode.takeJump?.bind(mode));
  return {
    name: mode.name,
    fields: mode.fields,
    canCrouch: mode.canCrouch,
    canAct: mode.canAct,
    enter: guard('enter', mode.enter?.bind(mode)),
    exit: guard('exit', mode.exit?.bind(mode)),
    turn: guard('turn', mode.turn?.bind(mode)),
    animate: guard('animate', mode.animate?.bind(mode)),
    takeJump: takeJump && ((step) => takeJump(step) ?? false),
    move(step: Step) {
      let hasMoved = false;
      faults.attempt('mode', mode, 'move', () => {
        const result = mode.move(step);
        hasMoved = true;
        return result;
      });
      if (!hasMoved) setMode(step.mover, step.state, 'falling', step.events);
    },
  };
}
