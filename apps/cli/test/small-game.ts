// A user's game, for `serveAsTyped`. With --watch-only it has no players.
import { defineGame, serve } from '../dist/server.js';

class Harvest {
  publish = ({ population }) => ({ '<i>reapers</i>': population, fields: [1, 2], motto: '<b>Reap</b>' });
}

const game = defineGame({
  name: '<b>Meadow</b>',
  level: { size: 20 },
  characters: { knight: { count: 3 } },
  subsystems: [Harvest],
  players: process.argv.includes('--watch-only') ? false : {},
});
await serve(game, { port: 0, logLevel: 'warn' });
