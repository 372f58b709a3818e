export { addCrowdRoom, type AddCrowdRoomOptions, type AddedCrowdRoom } from './add-crowd-room.ts';
export { bakeAssets } from './bake-assets.ts';
export type { AssetDefinition, Game, LevelFile } from './game.ts';
export { type Host, type HostOptions, startHost } from './host.ts';
export { readChooser } from './read-chooser.ts';
export { tuneGarbageCollector } from './garbage-collector.ts';
export { chooseAdminToken } from './admin/token.ts';
export { createLog, type LogOptions } from './logs/create-log.ts';
export { readSaveNotes } from './save/file.ts';
