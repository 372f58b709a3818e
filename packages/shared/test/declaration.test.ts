import { describe, expect, it } from 'vitest';
import { declareComponents, defineComponent, InputError, World } from '../src/index.ts';

const define = defineComponent as (...parts: unknown[]) => unknown;

describe('defineComponent', () => {
  it.each([
    [[{ heat: { type: 'u8' } }], 'needs a name first'],
    [['fever'], '"fever" needs its fields by name'],
    [['fever', {}, 'Illness'], 'takes options such as'],
    [['fever', {}, { catgory: 'Illness' }], 'has no option "catgory". It takes category.'],
  ])('refuses %j', (parts, message) => {
    expect(() => define(...parts)).toThrow(message);
  });

  it.each([
    ['u8', 'needs a type'],
    [{ type: 'float' }, '"type" must be one of u8, u16, u32, i32, f32, time'],
    [{ type: 'u8', editible: true }, 'has no option "editible"'],
    [{ type: 'u8', editable: 'yes' }, '"editable" must be true or false'],
    [{ type: 'u8', range: [5, 1] }, '"range" must be [min, max]'],
    [{ type: 'u8', range: [1, 5] }, '"initial" must be from 1 to 5, not the default of 0'],
    [{ type: 'u8', initial: 300 }, '"initial" must be from 0 to 255, not 300'],
    [{ type: 'i32', initial: 0.5 }, '"initial" must be a whole number'],
    [{ type: 'f32', step: 0 }, '"step" must be a number above 0'],
    [{ type: 'u8', step: 2 }, 'needs f32, not u8'],
    [{ type: 'u16', format: 'color' }, 'needs u32, not u16'],
    [{ type: 'f32', refers: 'clip' }, 'needs a whole type, not f32'],
    [{ type: 'u8', format: 'boolean', choices: { no: 0 } }, 'both "format" and "choices"'],
    [{ type: 'u8', choices: ['well', 'ill'] }, '"choices" must be numbers by name'],
    [{ type: 'u8', choices: { well: 0, dead: -1 } }, 'the choice "dead" must be from 0 to 255'],
    [{ type: 'u8', choices: { ill: 1 } }, '"initial" must be one of 1 (ill)'],
  ])('refuses the field %j', (heat, message) => {
    const declare = (): unknown => define('fever', { heat });
    expect(declare).toThrow(InputError);
    expect(declare).toThrow('The field fever.heat');
    expect(declare).toThrow(message);
  });

  it("tells clients a replicated field's hints and its category", () => {
    const heat = { type: 'f32', replicated: true, editable: true, unit: '°C' } as const;
    const Fever = defineComponent('fever', { heat, source: { type: 'i32' } }, { category: 'Illness' });
    expect(declareComponents(new World([Fever]))).toEqual([
      { name: 'fever', category: 'Illness', fields: { heat } },
    ]);
  });
});
