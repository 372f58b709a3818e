import { InputError, printable } from '@muster/shared';
import { type Command, InvalidArgumentError } from 'commander';

export function between(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (Number.isInteger(value) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Use a whole number from ${min} to ${max}.`);
  };
}

/** For an option that takes several values, repeated or with commas between them. */
export function several<Value>(parse: (text: string) => Value): (text: string, earlier?: Value[]) => Value[] {
  return (text, earlier = []) => [...new Set([...earlier, ...text.split(',').map(parse)])];
}

export function oneOf<Name extends string>(names: readonly Name[]): (text: string) => Name {
  return (text) => {
    if (names.includes(text as Name)) return text as Name;
    throw new InvalidArgumentError(`Allowed choices are ${names.join(', ')}.`);
  };
}

export async function runProgram(program: Command): Promise<void> {
  try {
    await program.parseAsync();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    program.error(`error: ${printable(error.message)}`);
  }
}
