import { type BakedModel, type Clip, frameOf, skinPositions, STRIKE } from '@muster/shared';
import { inTimeOrder } from '../animation/events.ts';
import { quantile } from '../geometry/measure.ts';
import { gatherVertices } from '../geometry/vertices.ts';
import { wordsOf } from '../names.ts';
import { scatterOver } from './scatter.ts';

/** This many vertices stand for a denser mesh. */
const MOST_VERTICES = 3000;

/** Gives the attack and the throw a strike if they have none, so that a game can time them with any model. */
export function withStrike<Model extends BakedModel>(model: Model, warnings: string[]): Model {
  const { attack, throw: thrown } = model.roles;
  if (attack === undefined && thrown === undefined) return model;
  const clips = model.clips.map(withoutGuesses).map((clip, index) => {
    const { events = [] } = clip;
    if ((index !== attack && index !== thrown) || events.some(({ name }) => name === STRIKE)) return clip;
    const misspelt = events.find(({ name }) => wordsOf(name).join() === STRIKE);
    if (misspelt)
      warnings.push(`"${clip.name}" has an event "${misspelt.name}" but no "${STRIKE}", so one is guessed.`);
    const strike = { name: STRIKE, time: guessStrike(model, clip), guessed: true };
    return { ...clip, events: inTimeOrder([...events, strike]) };
  });
  return { ...model, clips };
}

/** A guess belongs to the role, which a later bake may give to another clip. */
export function withoutGuesses({ events = [], ...clip }: Clip): Clip {
  const given = events.filter(({ guessed }) => !guessed);
  return given.length > 0 ? { ...clip, events: given } : clip;
}

/** When some part, such as a fist or the tip of a blade, is both fast and far out in front. */
function guessStrike(model: BakedModel, { firstFrame, frameCount, duration }: Clip): number {
  const vertices = gatherVertices(model.vertices, scatterOver(model.vertices.count, MOST_VERTICES));
  const positionsAt = (frame: number) =>
    skinPositions(vertices, frameOf(model.matrices, model.boneCount, firstFrame + frame));
  let before = positionsAt(0);
  const middle = quantile(
    before.filter((_, at) => at % 3 === 2),
    0.5,
  );
  let [time, hardest] = [duration / 2, 0];
  for (let frame = 1; frame < frameCount; frame++) {
    const after = positionsAt(frame);
    const blow = hardestBlow(before, after, middle);
    if (blow > hardest) [time, hardest] = [(frame / (frameCount - 1)) * duration, blow];
    before = after;
  }
  return Math.min(Number(time.toFixed(3)), duration);
}

/** Speed alone would often pick a wind-up or a recovery, so it is weighed by the reach past `middle` along +Z. */
function hardestBlow(before: Float32Array, after: Float32Array, middle: number): number {
  let hardest = 0;
  for (let at = 0; at < before.length; at += 3) {
    const [x, y, z] = [
      after[at] - before[at],
      after[at + 1] - before[at + 1],
      after[at + 2] - before[at + 2],
    ];
    const reach = after[at + 2] - middle;
    if (z >= 0 && reach > 0) hardest = Math.max(hardest, Math.hypot(x, y, z) * reach ** 2);
  }
  return hardest;
}
