export { type Behaviour, createCrowd, type Crowd, type CrowdOptions, isCharacter } from './crowd.ts';
export type { Gaits } from './gaits.ts';
export { type CharacterOptions, goTo, isIdle, perform, spawnCharacter, stop } from './orders.ts';
export { stepCrowd } from './step.ts';
