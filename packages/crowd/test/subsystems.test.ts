import { createLevel, Random } from '@muster/shared';
import { describe, expect, it } from 'vitest';
import { createCrowd, restoreCrowd, snapshotCrowd, stepCrowd } from '../src/index.ts';
import { soldier } from './field.ts';

const open = (subsystems, behaviours) =>
  createCrowd({
    level: createLevel({ size: 20 }),
    assets: [soldier],
    random: new Random(1),
    subsystems,
    behaviours,
  });
const step = (crowd) => stepCrowd(crowd, { index: crowd.tick.index + 1, time: crowd.tick.time + 0.05 });

/** Classes that note what is done to them. */
function defineNoted(...names) {
  const notes = [];
  const classes = names.map(
    (name) =>
      class {
        static name = name;
        constructor() {
          notes.push(`make ${name}`);
        }
        onTick = () => notes.push(`tick ${name}`);
        dispose = () => notes.push(`dispose ${name}`);
      },
  );
  return { notes, classes };
}

class Clock {
  ticks = 0;
  onTick() {
    this.ticks++;
  }
  save() {
    return { ticks: this.ticks };
  }
  restore(_crowd, { ticks }) {
    this.ticks = ticks;
  }
}

describe('subsystems', () => {
  it('are made and ticked in their declared order, before behaviours, and disposed of once in reverse', () => {
    const { notes, classes } = defineNoted('A', 'B', 'C', 'D');
    const [A, B, C, D] = classes;
    A.after = [C];
    D.before = [B];
    const crowd = open(classes, [{ name: 'last', onTick: () => notes.push('behaviour') }]);
    step(crowd);
    crowd.subsystems.dispose();
    crowd.subsystems.dispose();
    expect(notes.join()).toBe(
      'make C,make A,make D,make B,tick C,tick A,tick D,tick B,behaviour,dispose B,dispose D,dispose A,dispose C',
    );
  });

  it("are found by their class or a base of it, and are each crowd's own", () => {
    class FastClock extends Clock {}
    const seen = [];
    class Bell {
      static after = [Clock];
      constructor(crowd) {
        seen.push(crowd.subsystems.get(Clock));
      }
      dispose(crowd) {
        seen.push(crowd.subsystems.get(Clock));
      }
    }
    const [one, other] = [open([Bell, FastClock]), open([Bell, FastClock])];
    step(one);
    expect(one.subsystems.get(FastClock)).toBe(seen[0]);
    one.subsystems.dispose();
    expect(seen.map(({ ticks }) => ticks)).toEqual([1, 0, 1]);
    expect(() => one.subsystems.get(Clock)).toThrow('This room has no subsystem "Clock"');
    expect(() => other.subsystems.get('Clock')).toThrow('found by its class');
  });

  it('refuse a cycle, a missing one and two of one name', () => {
    const [A, B, C] = defineNoted('A', 'B', 'C').classes;
    A.after = [B];
    C.before = [B];
    C.after = [A];
    expect(() => open([A, B, C])).toThrow('cycle: "A" comes after "B" comes after "C" comes after "A".');
    expect(() => open([A])).toThrow('"A" comes after "B", which is not among');
    expect(() => open([Clock, Clock])).toThrow('Two subsystems are named "Clock"');
    A.after = ['B'];
    expect(() => open([A, B])).toThrow('"after" of the subsystem "A" should be a list of classes');
  });

  it('dispose of those already made when one fails to start', () => {
    const { notes, classes } = defineNoted('A');
    class Hasty {
      constructor(crowd) {
        crowd.subsystems.get(Clock);
      }
    }
    expect(() => open([...classes, Hasty, Clock])).toThrow(
      /"Hasty" failed to start.*static after = \[Clock\]/,
    );
    expect(notes).toEqual(['make A', 'dispose A']);
  });

  it('carry on when one throws, and report its first error apart', () => {
    const { notes, classes } = defineNoted('A');
    class Broken {
      onTick = () => expect.fail('tick');
      dispose = () => expect.fail('dispose');
    }
    const crowd = open([...classes, Broken, Clock]);
    const faults = [];
    crowd.faults.listener = ({ kind, name, hook, isFirst }) => faults.push([kind, name, hook, isFirst]);
    step(crowd);
    expect(crowd.subsystems.get(Clock).ticks).toBe(1);
    crowd.subsystems.dispose();
    expect(faults).toEqual([
      ['subsystem', 'Broken', 'onTick', true],
      ['subsystem', 'Broken', 'dispose', false],
    ]);
    expect(notes.at(-1)).toBe('dispose A');
  });

  it('keep their state in a save, and start afresh from one that has none', () => {
    const crowd = open([Clock]);
    step(crowd);
    const saved = snapshotCrowd(crowd);
    const losses = [];
    const restored = (subsystems, snapshot) => {
      const fresh = open(subsystems);
      restoreCrowd(fresh, snapshot, (what) => losses.push(what));
      return fresh.subsystems;
    };
    expect(restored([Clock], saved).get(Clock).ticks).toBe(1);
    expect(restored([Clock], { ...saved, subsystems: undefined }).get(Clock).ticks).toBe(0);
    expect(losses).toEqual([]);
    restored([], saved);
    expect(losses).toEqual(['the state of "Clock"']);
  });
});
