import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { BUTTONS, DEFAULT_CHOOSER } from '@muster/character';
import { COURSE, SCENES } from '@muster/server';
import { createScratchFolder } from '@muster/testing/vitest';
import { describe, expect, it } from 'vitest';
import { runMuster } from './command.ts';
import { largestCorrection, SLOW_LINK, startPlayground } from './playground.ts';

/** The clips that a pose shows, in order, of those that cross obstacles. */
function createClipLog({ clips }) {
  const names = [];
  let last;
  return {
    names,
    note({ clip }) {
      if (clip !== last && clips[clip].traversal) names.push(clips[clip].name);
      last = clip;
    },
  };
}

describe('parkour', () => {
  it('runs the whole course at 150 ms with no correction, and another client sees the same', async () => {
    const {
      arena,
      errors,
      run,
      play,
      join: watch,
    } = await startPlayground({ scene: SCENES.town({ crowd: 0 }) });
    const [{ pilot }, { connection: other }] = [await play(SLOW_LINK), await watch(SLOW_LINK)];
    const [own, seen] = [createClipLog(arena.character), createClipLog(arena.character)];
    const reports = [];
    pilot.events = { onTraversal: ({ action, reason }) => reports.push(action ?? reason) };
    let [before, longestStride] = [undefined, 0];
    await run(0.5);

    async function hold(input, isDone) {
      for (let frames = 0; !isDone(frames); frames++) {
        if (frames > 1000) throw new Error(`Stuck at ${pilot.state.x}, ${pilot.state.z}`);
        Object.assign(pilot.input, { forward: 0, buttons: 0 }, input());
        await run(0.016);
        const { pose } = other.players.get(pilot.id);
        own.note(pilot.pose);
        seen.note(pose);
        const { x, y, z } = before ?? pose;
        longestStride = Math.max(longestStride, Math.hypot(pose.x - x, pose.y - y, pose.z - z));
        before = { ...pose };
      }
    }
    const away = ({ x, z }) => Math.hypot(x - pilot.state.x, z - pilot.state.z);
    const towards = (site) => () => ({
      yaw: Math.atan2(pilot.state.x - site.x, pilot.state.z - site.z),
      forward: Math.min(away(site) + 0.1, 1),
    });
    const isWalking = () => pilot.mover.modes[pilot.state.mode].name === 'walking';

    for (const { name, via, start, approach, distance, pressAt, action, refusal } of COURSE) {
      for (const site of via) await hold(towards(site), () => away(site) < 0.4);
      await hold(towards(start), () => away(start) < 0.12 && isWalking());
      const yaw = start.yaw + Math.PI;
      await hold(
        () => ({ yaw, forward: 1 }),
        () => away(start) >= distance - pressAt,
      );
      reports.length = 0;
      await hold(
        () => ({ yaw, forward: approach === 'run' ? 1 : 0.1, buttons: BUTTONS.jump }),
        () => !isWalking(),
      );
      const buttons = approach === 'jump' ? BUTTONS.jump : 0;
      await hold(() => ({ yaw, buttons }), isWalking);
      expect([name, reports.at(-1)]).toEqual([name, action ?? expect.stringContaining(refusal)]);
    }
    await hold(
      () => ({}),
      (frames) => frames > 40,
    );

    expect(largestCorrection(pilot)).toBeLessThan(0.01);
    expect(own.names).toHaveLength(COURSE.filter(({ action }) => action).length);
    expect(seen.names).toEqual(own.names);
    expect(longestStride).toBeLessThan(0.3);
    expect(errors).toEqual([]);
  });

  it("predicts a mantle onto a prop, by the game's own table", async () => {
    const chooser = { ...DEFAULT_CHOOSER, actions: [{ name: 'Always', outputs: { action: 'mantle' } }] };
    const { arena, run, play } = await startPlayground({ chooser });
    const shape = { kind: 'box', halfSize: { x: 1, y: 0.5, z: 0.25 } };
    arena.props.spawn({ shape, position: { x: 0, y: 0.5, z: 1 }, mobility: 'stationary', traversable: true });
    const { pilot, player } = await play(SLOW_LINK);
    await run(0.5);
    pilot.input.buttons = BUTTONS.jump;
    await run(2.5);
    expect(player.state.y).toBeCloseTo(1, 2);
    expect(largestCorrection(pilot)).toBeLessThan(0.01);
  });

  it('refuses a bad --chooser, naming the file, the row and the cause', async () => {
    const path = join(createScratchFolder(), 'mine.json');
    await writeFile(
      path,
      '// Mine\n{ "clips": [], "actions": [{ "name": "Hop", "when": { "height": 1 }, }] }',
    );
    const { code, stderr } = await runMuster(['serve', '--port', '0', '--chooser', path]);
    expect(code).not.toBe(0);
    expect(stderr).toMatch(/mine\.json: Row 1 \("Hop"\) of "actions": when\.height should be a range/);
  });
});
