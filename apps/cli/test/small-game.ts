// A user's game, for `serveAsTyped`. With --watch-only it has no players.
import { defineGame, serve } from '../dist/server.js';

const game = defineGame({
  name: '<b>Meadow</b>',
  level: { size: 20 },
  characters: { knight: { count: 3 } },
  players: process.argv.includes('--watch-only') ? false : {},
});
await serve(game, { port: 0, logLevel: 'warn' });
