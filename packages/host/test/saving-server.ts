// A server that saves without a pause, until it is killed. It tells its parent what it restored, and of each save.
import { startHost } from '../src/index.ts';
import { createGame, step } from './saved-game.ts';

/** Saved apart from the columns, so it shows whether both are of one moment. */
const witness = {
  name: 'witness',
  save: ({ tick, transforms }) => [tick.index, transforms.x.slice(0, 100)],
  restore({ tick, transforms }, [index, places]) {
    if (index !== tick.index || places.some((x, row) => x !== transforms.x[row]))
      throw new Error('It is torn');
  },
};
const game = createGame({ population: 2000, behaviours: [witness] });
const log = { debug() {}, info() {}, warn: console.error, error: console.error };
const host = await startHost(game, { port: 0, save: process.argv[2], log });
process.once('disconnect', () => process.exit());
process.send({ restored: game.crowd.tick.index });
for (;;) {
  step(game.crowd);
  const fault = await host.saveNow().catch((error) => error.message);
  process.send(fault ? { fault } : { saved: game.crowd.tick.index });
}
