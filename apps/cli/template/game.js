import { defineGame, findNearby, goTo, runSpeedOf, serve, setTint } from 'muster/server';

const COLORS = [0x2f6fe0, 0xd9392f, 0xf2b52c, 0x8d4fd6];

// A behaviour is a rule for the crowd. This one hears the page's clicks on the ground.
const gather = {
  name: 'gather',
  onCommand(crowd, { name, x, z }) {
    if (name !== 'gather') return;
    for (const row of findNearby(crowd, x, z, 12)) goTo(crowd, row, x, z, runSpeedOf(crowd, row));
  },
};

// A rule is for players. Whoever a player touches takes that player's colour.
const recruit = {
  name: 'recruit',
  onTouch: (arena, player, row) => setTint(arena.crowd, row, player.tint),
};

const game = defineGame({
  name: 'recruiters',
  level: { size: 70 },
  // For a model of your own, add source: 'hero.glb'.
  characters: { knight: { count: 400, tint: 0x8a7a66 } },
  behaviours: [gather],
  players: { rules: [recruit], tintOf: (arena) => COLORS[arena.joins % COLORS.length] },
});

// Vite builds index.html and page.js into dist. Without pageDirectory, this serves Muster's stock page.
await serve(game, { pageDirectory: new URL('dist', import.meta.url) });
