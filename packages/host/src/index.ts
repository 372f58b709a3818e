export type { AssetDefinition, Game } from './game.ts';
export { type Host, type HostOptions, startHost } from './host.ts';
