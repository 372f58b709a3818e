import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect } from '@muster/net-client';
import { readMetrics } from '@muster/testing';
import { createScratchFolder } from '@muster/testing/vitest';
import { expect, it } from 'vitest';
import { decodeSave } from '../../../packages/host/src/save/format.ts';
import { asAdmin, eventually, runMuster, serveAsTyped } from './command.ts';

// Never make these again: they stand for the files that users have.
it.each([
  { scene: 'town', crowd: 400, tick: 1176, props: 21 },
  { scene: 'battle', crowd: 100, tick: 1140, props: 0 },
])(
  'opens a $scene of version 1, whole, with no option but its file',
  async ({ scene, crowd, tick, props }) => {
    const folder = createScratchFolder();
    const file = join(folder, 'world.save');
    copyFileSync(join(import.meta.dirname, `fixtures/${scene}-v1.save`), file);
    const read = () => decodeSave(readFileSync(file)).room;
    const before = read();

    expect(await runMuster(['serve', '--port', '0', '--save', file, '--crowd', '7'])).toMatchObject({
      code: 1,
      stderr: `error: Cannot restore ${file}: it is of another world (its crowd is ${crowd}, not 7).\n`,
    });

    const server = await serveAsTyped(['--save', file]);
    expect((await fetch(`${server.url}/admin/save`, { method: 'POST', headers: asAdmin(server) })).ok).toBe(
      true,
    );
    const factsOf = ({ crowd: { tick, random, world, crossings, behaviours }, arena }) => ({
      tick,
      random,
      entities: world.entities,
      places: world.components.find(({ name }) => name === 'transform').fields.slice(0, 4),
      crossers: crossings.map(({ entity }) => entity),
      behaviours,
      // The toys forget the id of the crate that broke.
      rules: arena.rules.filter(({ name }) => name !== 'toys'),
      props: arena.props.map(({ id, position }) => [id, position]),
    });
    expect(factsOf(read())).toEqual(factsOf(before));
    expect([before.crowd.tick.index, before.arena.props.length]).toEqual([tick, props]);

    const connection = await connect(server.url);
    await eventually(async () => {
      const metrics = await readMetrics(server.url);
      expect(metrics.tick_seconds_count).toBeGreaterThan(10);
      expect(metrics.characters).toBe(crowd);
    });
    server.child.kill('SIGTERM');
    expect((await server.exited)[0]).toBe(0);
    await connection.closed;
    expect(read().crowd.tick.index).toBeGreaterThan(tick + 10);
    expect([server.stderr, readdirSync(folder)]).toEqual(['', ['world.save']]);
  },
);
