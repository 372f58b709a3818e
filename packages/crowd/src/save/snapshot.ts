import {
  AssetTranslator,
  type Entity,
  nameAssets,
  type OnLoss,
  restoreStates,
  restoreWorld,
  type SavedAsset,
  type SavedStates,
  saveStates,
  snapshotWorld,
  type Tick,
  type WorldSnapshot,
} from '@muster/shared';
import type { Crowd } from '../crowd.ts';
import type { Point } from '../ground/obstacles.ts';
import { restoreCrossings, saveCrossings, type SavedCrossing } from './crossings.ts';
import { restoreEvents, type SavedEvent, saveEvents } from './events.ts';
import { forgetRoutes, leaveWalls, planAllRoutes, rejoinDestinations } from './routes.ts';

/** A copy of a crowd between two ticks. Its level and its navigation are left out, and are built again. */
export interface CrowdSnapshot {
  readonly tick: Tick;
  readonly age: number;
  readonly random: number;
  readonly assets: readonly SavedAsset[];
  readonly world: WorldSnapshot;
  /** By `Agent.field`. */
  readonly destinations: readonly (Point | null)[];
  readonly crossings: readonly SavedCrossing[];
  readonly events: readonly SavedEvent[];
  readonly behaviours: SavedStates;
  /** Absent from the earliest saves. */
  readonly subsystems?: SavedStates;
}

/** The `omitted` are saved as if they had been despawned. */
export function snapshotCrowd(crowd: Crowd, omitted?: readonly Entity[]): CrowdSnapshot {
  return {
    tick: { index: crowd.tick.index, time: crowd.tick.time },
    age: crowd.age,
    random: crowd.random.state,
    assets: nameAssets(crowd.assets),
    world: snapshotWorld(crowd.world, omitted),
    destinations: crowd.navigation.fields.map((field) => (field ? { x: field.x, z: field.z } : null)),
    crossings: saveCrossings(crowd),
    events: saveEvents(crowd),
    behaviours: saveStates(crowd.behaviours, crowd),
    subsystems: saveStates(crowd.subsystems.running, crowd),
  };
}

/** For a crowd that was built as the saved one was, links and all, and has not yet stepped. If it throws, discard it. */
export function restoreCrowd(crowd: Crowd, snapshot: CrowdSnapshot, onLoss: OnLoss): void {
  const translator = new AssetTranslator(snapshot.assets, crowd.assets, onLoss);
  restoreWorld(crowd.world, snapshot.world, translator, onLoss);
  crowd.tick = snapshot.tick;
  crowd.age = snapshot.age;
  crowd.random.state = snapshot.random;
  crowd.population = crowd.neighbours.unsorted = crowd.world.countWith(crowd.mask);

  const fields = crowd.agents.field.slice(0, crowd.world.rowCount);
  forgetRoutes(crowd);
  restoreCrossings(crowd, snapshot.crossings);
  restoreEvents(crowd, snapshot.events);
  // These put their walls and destinations back.
  restoreStates(crowd.subsystems.running, crowd, snapshot.subsystems ?? [], onLoss);
  restoreStates(crowd.behaviours, crowd, snapshot.behaviours, onLoss);
  leaveWalls(crowd);
  rejoinDestinations(crowd, fields, snapshot.destinations);
  planAllRoutes(crowd);
}
