import { InputError } from '../input-error.ts';
import { printable } from '../text.ts';
import type { Field, FieldType } from './component.ts';
import { unmetDemand, WHOLE_RANGES } from './field-values.ts';

/** What an option must be, in words and as a test. */
type Rule = readonly [demand: string, test: (value: unknown) => boolean];

const isText = (value: unknown): boolean => typeof value === 'string' && value.trim() !== '';
const isNumber = (value: unknown): value is number => typeof value === 'number' && !Number.isNaN(value);
const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const oneOf = (...words: string[]): Rule => [
  `one of ${words.join(', ')}`,
  (value) => words.includes(value as string),
];

const TEXT: Rule = ['some text', isText];
const FLAG: Rule = ['true or false', (value) => typeof value === 'boolean'];
const TYPES: readonly FieldType[] = ['u8', 'u16', 'u32', 'i32', 'f32', 'time'];

const FIELD_RULES: Record<keyof Field, Rule> = {
  type: oneOf(...TYPES),
  initial: ['a finite number', Number.isFinite],
  range: [
    '[min, max], the lesser first',
    (value) => Array.isArray(value) && value.length === 2 && value.every(isNumber) && value[0] <= value[1],
  ],
  replicated: FLAG,
  step: ['a number above 0', (value) => isNumber(value) && value > 0 && value < Infinity],
  saved: FLAG,
  refers: oneOf('asset', 'clip'),
  editable: FLAG,
  category: TEXT,
  unit: TEXT,
  format: oneOf('color', 'boolean'),
  choices: [
    'numbers by name, such as { healthy: 0, sick: 1 }',
    (value) => isRecord(value) && Object.keys(value).length > 0,
  ],
};

/** Throws an `InputError` that names what is unsound. A game in plain JavaScript has no other check. */
export function checkDeclaration(name: string, fields: unknown, options: unknown): void {
  if (!isText(name)) refuse("A component needs a name first, as in defineComponent('health', { … })");
  const subject = `The component "${name}"`;
  if (!isRecord(fields)) refuse(`${subject} needs its fields by name, such as { points: { type: 'u8' } }`);
  if (!isRecord(options)) refuse(`${subject} takes options such as { category: 'Combat' }`);
  checkOptions(subject, options, { category: TEXT });
  for (const [fieldName, field] of Object.entries(fields))
    checkField(`The field ${name}.${fieldName}`, field);
}

function checkField(subject: string, declared: unknown): void {
  if (!isRecord(declared) || declared.type === undefined)
    refuse(`${subject} needs a type, as in { type: 'f32' }: ${FIELD_RULES.type[0]}`);
  checkOptions(subject, declared, FIELD_RULES);
  const field = declared as unknown as Field;
  const { type, initial, step, format, choices = {} } = field;

  const [meaning, rival] = (['refers', 'format', 'choices'] as const).filter((key) => field[key]);
  if (rival) refuse(`${subject} cannot have both "${meaning}" and "${rival}"`);
  if (meaning && !WHOLE_RANGES[type])
    refuse(`${subject} has "${meaning}", so it needs a whole type, not ${type}`);
  if (format === 'color' && !type.endsWith('32'))
    refuse(`${subject} is a colour, so it needs u32, not ${type}`);
  if (step !== undefined && type !== 'f32') refuse(`${subject} has "step", so it needs f32, not ${type}`);

  for (const [name, value] of Object.entries(choices)) {
    const demand = unmetDemand({ ...field, choices: undefined }, value);
    if (demand) refuse(`${subject}: the choice "${name}" must be ${demand}`);
  }
  const demand = unmetDemand(field, initial ?? 0);
  if (demand) refuse(`${subject}: "initial" must be ${demand}, not ${initial ?? 'the default of 0'}`);
}

function checkOptions(subject: string, options: object, rules: Readonly<Record<string, Rule>>): void {
  for (const [key, value] of Object.entries(options)) {
    if (!Object.hasOwn(rules, key))
      refuse(`${subject} has no option "${key}". It takes ${Object.keys(rules).join(', ')}`);
    const [demand, test] = rules[key];
    if (value !== undefined && !test(value)) refuse(`${subject}: "${key}" must be ${demand}`);
  }
}

function refuse(message: string): never {
  throw new InputError(printable(`${message}.`));
}
