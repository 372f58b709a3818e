import { defineComponent, NO_ENTITY, wallBetween } from '@muster/shared';
import { describe, expect, it } from 'vitest';
import { despawn, findCharacters, findNearby, findNearest, setSolid, setTint } from '../src/index.ts';
import { createField, soldier } from './field.ts';

const Marked = defineComponent('marked', {});

function watchTouches(more, level) {
  const touches = [];
  const behaviour = {
    name: 'touch',
    onTouch: (_crowd, row, other) => touches.push(`${row}>${other}`),
    ...more,
  };
  return { touches, ...createField({ behaviours: [behaviour], ...level }) };
}

describe('onTouch', () => {
  it('hears both ways of those in reach, but not through a wall or of one that is not solid', () => {
    const { crowd, touches, spawn, run } = watchTouches({}, { walls: [wallBetween(-2, 10, 2, 10, 0.1)] });
    for (const [x, z] of [
      [0, 0],
      [0.85, 0],
      [5, 0],
      [5.95, 0],
      [0, 9.6],
      [0, 10.4],
      [-9, 0],
    ])
      spawn(x, z);
    setSolid(crowd, spawn(-9.6, 0), false);
    run(0.05);
    expect(touches.toSorted((a, b) => a.localeCompare(b))).toEqual(['0>1', '1>0']);
  });

  it('runs only for those with its component, whoever the other is', () => {
    const { crowd, touches, spawn, run } = watchTouches({ component: Marked });
    spawn(0, 0);
    crowd.world.add(spawn(0.8, 0), Marked);
    run(0.1);
    expect(touches).toEqual(['1>0', '1>0']);
  });

  it('hears no more of one that a hook has removed, though its row is taken', () => {
    let calls = 0;
    const field = watchTouches({
      onTouch(crowd, _row, other) {
        calls++;
        despawn(crowd, other);
        field.spawn(20, 20);
      },
    });
    field.spawn(0, 0);
    field.spawn(0.8, 0);
    field.run(0.2);
    expect(calls).toBe(1);
  });

  it('gives up for the tick on a behaviour that throws at everyone', () => {
    const { crowd, spawn, run } = watchTouches({ onTouch: () => expect.fail('touched') });
    for (let index = 0; index < 400; index++) spawn((index % 20) * 0.8, Math.floor(index / 20) * 0.8);
    const hooks = [];
    crowd.faults.listener = ({ hook }) => hooks.push(hook);
    run(0.05);
    expect(hooks).toEqual(Array(100).fill('onTouch'));
  });
});

describe('the queries that need no scratch array', () => {
  it('list rows, and find the nearest that a function accepts, even if it queries too', () => {
    const { crowd, spawn, run } = watchTouches({ component: Marked });
    for (const x of [0, 2, 4, 5, 25]) spawn(x, 0);
    crowd.world.add(3, Marked);
    run(0.05);
    expect(findNearby(crowd, 3, 0, 2.5).toSorted((a, b) => a - b)).toEqual([1, 2, 3]);
    expect(findCharacters(crowd)).toEqual([0, 1, 2, 3, 4]);
    expect(findCharacters(crowd, Marked)).toEqual([3]);
    const hasCompany = (row) => findNearby(crowd, crowd.transforms.x[row], 0, 1.5).length > 1;
    expect(findNearest(crowd, 0, 30, hasCompany)).toBe(2);
    expect(findNearest(crowd, 0, 30, () => false)).toBe(NO_ENTITY);
  });
});

describe('setTint', () => {
  it.for([
    [true, 0x808080],
    [false, 0x000080],
  ])('with team colours %s gives the shade %i, and white undoes it', ([hasTeamColors, shade]) => {
    const { crowd, spawn } = createField({ asset: { ...soldier, hasTeamColors } });
    const row = spawn(0, 0);
    setTint(crowd, row, 0x0000ff);
    expect([crowd.models.tint[row], crowd.models.shade[row]]).toEqual([0x0000ff, shade]);
    setTint(crowd, row, 0xffffff);
    expect([crowd.models.tint[row], crowd.models.shade[row]]).toEqual([0xffffff, 0x808080]);
    expect(() => setTint(crowd, row, '#00f')).toThrow('such as 0x40c040, not "#00f"');
  });
});
