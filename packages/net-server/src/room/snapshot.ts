import { type Crowd, type CrowdSnapshot, restoreCrowd, snapshotCrowd } from '@muster/crowd';
import { AssetTranslator, type OnLoss, restoreStates, type SavedStates, saveStates } from '@muster/shared';
import type { Arena } from '../arena/arena.ts';
import { type PropsSnapshot, restoreProps, snapshotProps } from '../props/snapshot.ts';

/** A copy of what a room simulates, but for its players. */
export interface RoomSnapshot {
  readonly crowd: CrowdSnapshot;
  readonly arena?: PropsSnapshot & { readonly rules: SavedStates };
}

/** Call it between ticks. */
export function snapshotRoom(crowd: Crowd, arena?: Arena): RoomSnapshot {
  if (!arena) return { crowd: snapshotCrowd(crowd) };
  const players = [...arena.players].map(({ entity }) => entity);
  // Each prop puts its own back.
  const discs = [...arena.props.records.values()].flatMap(({ footprint }) => footprint?.entities ?? []);
  return {
    crowd: snapshotCrowd(crowd, [...players, ...discs]),
    arena: { ...snapshotProps(arena), rules: saveStates(arena.rules, arena) },
  };
}

/** For a crowd and an arena that have just been built. If it throws, discard them. */
export function restoreRoom(
  crowd: Crowd,
  arena: Arena | undefined,
  saved: RoomSnapshot,
  onLoss: OnLoss,
): void {
  restoreCrowd(crowd, saved.crowd, onLoss);
  if (!saved.arena) return;
  if (!arena) return onLoss('the props and the rules');
  restoreProps(arena, saved.arena, new AssetTranslator(saved.crowd.assets, crowd.assets, onLoss));
  restoreStates(arena.rules, arena, saved.arena.rules, onLoss);
}
