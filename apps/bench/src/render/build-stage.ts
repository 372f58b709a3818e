import { SCENES } from '@muster/server';
import { Animator } from '@muster/shared';
import { bakeScene, createSceneCrowd } from '../sim/steady-scene.ts';
import { findBusiestView } from './cameras.ts';
import { layOutField } from './field.ts';
import type { Case } from './plan.ts';
import { saveStage } from './stage.ts';
import { followStream, type StreamRate } from './stream-rate.ts';

export interface StageJob extends Case {
  readonly character?: string;
  readonly path: string;
}

/** A scene is staged as a client holds it, and its stream's rate is returned. The field has no stream. */
export async function writeStage({ scene, path, ...options }: StageJob): Promise<StreamRate | null> {
  if (scene === 'field') {
    // Of all the scenes, it asks the most roles of a character.
    const { character } = SCENES.battle(options).assets;
    const field = layOutField(options.crowd!, await bakeScene({ character }));
    await saveStage(path, { ...field, character: options.character });
    return null;
  }
  const game = SCENES[scene](options);
  const models = await bakeScene(game.assets);
  const crowd = createSceneCrowd(game, models);
  const count = options.crowd ?? crowd.world.count(Animator);
  const { replica, ...rate } = followStream(crowd);
  const { world, effects, tick } = replica;
  const seen = { level: crowd.level, world, effects, time: tick.time };
  await saveStage(path, {
    scene,
    crowd: count,
    models,
    ...seen,
    eye: findBusiestView(seen, crowd.obstacles),
  });
  return { scene, crowd: count, ...rate };
}
