import { SCENES } from '@muster/server';
import { Animator, Motion } from '@muster/shared';
import { bakeScene, createSceneCrowd, warmUp } from '../sim/steady-scene.ts';
import { findBusiestView } from './cameras.ts';
import { layOutField } from './field.ts';
import type { Case } from './plan.ts';
import { saveStage } from './stage.ts';
import { measureStream, type StreamRate } from './stream-rate.ts';

export interface StageJob extends Case {
  readonly character?: string;
  /** Whether to measure the scene's stream too. The field has none. */
  readonly needsStream: boolean;
  readonly path: string;
}

export async function writeStage({
  scene,
  needsStream,
  path,
  ...options
}: StageJob): Promise<StreamRate | null> {
  if (scene === 'field') {
    // Of all the scenes, it asks the most roles of a character.
    const { character } = SCENES.battle(options).assets;
    await saveStage(path, layOutField(options.crowd!, await bakeScene({ character })));
    return null;
  }
  const game = SCENES[scene](options);
  const models = await bakeScene(game.assets);
  const crowd = createSceneCrowd(game, models);
  const { world, level } = crowd;
  const count = options.crowd ?? world.count(Animator);
  warmUp(crowd);
  const stream = needsStream ? measureStream(scene, count, crowd) : null;
  const { time } = crowd.tick;
  world.columns(Motion).since.fill(time);
  await saveStage(path, { scene, crowd: count, level, models, world, time, eye: findBusiestView(crowd) });
  return stream;
}
