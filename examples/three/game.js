import { defineGame, serve } from 'muster/server';

const game = defineGame({
  name: 'three',
  level: { size: 80 },
  characters: { walker: { count: 1000, tint: [0xd9392f, 0x2f6fe0, 0xf2b52c] } },
  players: false,
});

await serve(game, { pageDirectory: new URL('dist', import.meta.url) });
