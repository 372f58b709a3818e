import type { Game } from 'muster/server';
import { createBattleScene } from './battle/scene.ts';
import { createClassicScene } from './classic/scene.ts';
import type { DemoOptions } from './options.ts';
import { createTownScene } from './town/scene.ts';

export { TEAM_COLORS } from './teams.ts';
export { COURSE } from './town/course.ts';
export type { DemoOptions };

export const SCENES = {
  town: createTownScene,
  battle: createBattleScene,
  classic: createClassicScene,
} satisfies Record<string, (options: DemoOptions) => Game>;

export type SceneName = keyof typeof SCENES;

/** One scene, from which an administrator may change to the others. */
export function createDemo(scene: SceneName, options: DemoOptions): Game {
  const scenes = Object.entries(SCENES).map(([name, create]) => [name, () => create(options)] as const);
  return { ...SCENES[scene](options), name: scene, scenes: Object.fromEntries(scenes) };
}
