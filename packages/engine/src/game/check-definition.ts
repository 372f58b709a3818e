import type { Behaviour } from '@muster/crowd';
import type { Rule } from '@muster/net-server';
import { type Component, MAX_CROWD, type PageOptions } from '@muster/shared';
import * as z from 'zod/mini';
import {
  between,
  callable,
  check,
  chosenBy,
  existingPath,
  flag,
  listOf,
  noKey,
  number,
  objectOf,
  oneOf,
  recordOf,
  text,
  wholeNumber,
} from './checks.ts';
import type { CharacterKind, GameDefinition, StaticProp } from './definition.ts';

/** So that a key which is added to a type cannot be forgotten here. */
type Shape<Type, Left extends keyof Type = never> = Record<Exclude<keyof Type, Left>, z.ZodMiniType>;

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;
/** The engine checks the rest of it, with messages of its own. */
const anyObject = z.custom(isObject, 'should be an object, in { }');
const color = wholeNumber(0xffffff, 'should be a colour, as a number such as 0x40c040');
const source = chosenBy((value) => (typeof value === 'function' ? undefined : existingPath));
const component = z.custom(
  (value) => isObject(value) && 'name' in value && 'fields' in value,
  'should be a component, from defineComponent',
);

const componentWithValues = chosenBy((value) => {
  if (!Array.isArray(value)) return component;
  const { fields = {} } = (value[0] ?? {}) as Partial<Component>;
  const values = Object.entries(fields).map(([name, { range }]): [string, z.ZodMiniType] => [
    name,
    range ? between(...range) : number,
  ]);
  return z.tuple([component, objectOf(Object.fromEntries(values))], 'should be [component, values]');
});

/** A behaviour or a rule may have members of its own, but a plain object's `onSomething` is a misspelt hook. */
function hooked(shape: Record<string, z.ZodMiniType>): z.ZodMiniType {
  const known = Object.keys(shape);
  const schema = z.object({ ...z.partial(z.object(shape)).shape, name: text }, 'should be an object, in { }');
  return chosenBy((value) => {
    if (typeof value === 'function') return 'should be an object with hooks, and not a function or a class';
    if (!isObject(value) || Object.getPrototypeOf(value) !== Object.prototype) return schema;
    const stray = Object.keys(value).find(
      (key) => /^(on|components$|update$|tick$)/.test(key) && !known.includes(key),
    );
    return stray === undefined ? schema : noKey(stray, known);
  });
}

const behaviour = hooked({
  component,
  onTick: callable,
  onCommand: callable,
  onWake: callable,
  onOrderEnd: callable,
  onClipEvent: callable,
  onTouch: callable,
  onEdit: callable,
  save: callable,
  restore: callable,
} satisfies Shape<Behaviour, 'name'>);

const rule = hooked({
  onStart: callable,
  onJoin: callable,
  onLeave: callable,
  onAction: callable,
  onModeChange: callable,
  onBreak: callable,
  onKnockBack: callable,
  onTouch: callable,
  onTick: callable,
  save: callable,
  restore: callable,
} satisfies Shape<Rule, 'name'>);

/** Its other methods are its own, so only a slip in `onTick` can be told from them. */
const subsystem = chosenBy((value) => {
  if (typeof value !== 'function' || !('prototype' in value)) return 'should be a class, and not an instance';
  const methods = Object.getOwnPropertyNames(value.prototype);
  const slip = methods.includes('onTick') ? undefined : methods.find((name) => /^on_?ti[ck]+s?$/i.test(name));
  return slip === undefined ? undefined : `has a method "${slip}", which is no hook. Did you mean "onTick"?`;
});

const disc = objectOf({}, { x: number, z: number, radius: between(0.1, 2000) });

const kind = objectOf({
  source,
  clips: listOf(existingPath),
  config: existingPath,
  count: wholeNumber(MAX_CROWD),
  area: chosenBy((value) => (typeof value === 'string' ? text : disc)),
  team: wholeNumber(30),
  tint: chosenBy((value) => (Array.isArray(value) && value.length > 0 ? listOf(color) : color)),
  components: listOf(componentWithValues),
  wanders: flag,
} satisfies Shape<CharacterKind>);

const prop = objectOf(
  {
    height: between(0.01, 1000),
    solid: flag,
    at: listOf(objectOf({ yaw: number, scale: between(1e-6, 1e6), tint: color }, { x: number, z: number })),
  } satisfies Shape<StaticProp, 'source'>,
  { source },
);

const openGround = objectOf({}, { size: between(10, 2000) });
const levelFile = objectOf({ scale: between(1e-6, 1e6), ground: between(0, 1000) }, { source: existingPath });

const level = chosenBy((value) => {
  if (typeof value === 'function') return undefined;
  if (!isObject(value) || value instanceof URL)
    return 'should be { size }, { source, scale, ground } or a function';
  if ('terrain' in value) return 'should be a function that makes that level: () => createLevel(…)';
  if ('size' in value && 'source' in value)
    return 'should have a size or a source. The side of generated ground is "ground"';
  return 'size' in value ? openGround : levelFile;
});

const players = objectOf({
  character: text,
  rules: listOf(rule),
  movement: anyObject,
  modes: listOf(anyObject),
  chooser: anyObject,
  channels: anyObject,
  links: flag,
  maxPlayers: wholeNumber(10_000),
  spawnPoint: callable,
  tintOf: callable,
} satisfies Shape<Exclude<GameDefinition['players'], false | undefined>>);

const page = objectOf({
  title: text,
  about: text,
  command: text,
  actions: listOf(oneOf('slash', 'throw')),
} satisfies Shape<PageOptions>);

const definition = objectOf({
  name: text,
  page,
  level,
  characters: recordOf(kind),
  props: recordOf(prop),
  components: listOf(component),
  behaviours: listOf(behaviour),
  subsystems: listOf(subsystem),
  effects: listOf(objectOf({}, { name: text, range: number, emitters: listOf(anyObject) })),
  players: chosenBy((value) => (value === false ? undefined : players)),
  setUp: callable,
  seed: wholeNumber(2 ** 32 - 1),
  timeOfDay: number,
  dayLength: number,
  onAuth: callable,
  reconnectSeconds: number,
} satisfies Shape<GameDefinition>);

export function checkDefinition(given: unknown): void {
  check('defineGame', 'the game', definition, given);
}
