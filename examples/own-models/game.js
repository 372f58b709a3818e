import { parseArgs } from 'node:util';
import { defineGame, serve } from 'muster/server';

const option = (fallback) => ({ type: 'string', default: fallback });
const { values } = parseArgs({
  options: {
    character: option('robot.gltf'),
    level: option('ruin.gltf'),
    scale: option('1'),
    ground: option('60'),
  },
});

const game = defineGame({
  name: 'own models',
  // The model is what you see, what players collide with and where the crowd walks.
  level: { source: values.level, scale: Number(values.scale), ground: Number(values.ground) },
  // It is fitted to 1.8 m, and its clips are told apart by their names.
  characters: { visitor: { source: values.character, count: 300, tint: [0xffffff, 0xffffff, 0x2f6fe0] } },
});

await serve(game);
