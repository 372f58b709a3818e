import { type Entity, type Level, NO_ENTITY } from '@muster/shared';
import { addClickListener } from './camera/clicks.ts';
import type { Minimap } from './minimap.ts';
import type { MountOptions } from './mount.ts';
import type { Session } from './session.ts';

/** A place on the level, in metres. */
export interface GroundClick {
  readonly x: number;
  readonly z: number;
}

/** What is seen at a point of the picture. */
export interface Picked {
  /** `NO_ENTITY` unless the nearest thing there is a character. */
  readonly character: Entity;
  /** Where the line of sight meets the level's walking heights, through props and characters. */
  readonly ground: GroundClick | null;
}

export function isOnLevel({ x, z }: GroundClick, { size }: Level): boolean {
  return Math.max(Math.abs(x), Math.abs(z)) <= size / 2;
}

/** A spectator's clicks and taps, on the picture and on the minimap. */
export function addClicks(session: Session, minimap: Minimap | undefined, options: MountOptions): void {
  const { camera, controls, level, playing, selection, signal } = session;
  const { canvas, onGroundClick, onCharacterClick = (character) => selection.select(character) } = options;

  async function clickPicture({ offsetX, offsetY }: PointerEvent): Promise<void> {
    const { character, ground } = await session.pick(offsetX, offsetY);
    if (signal.aborted) return;
    if (character !== NO_ENTITY) onCharacterClick(character, session);
    else if (ground) onGroundClick?.(ground, session);
  }

  function clickMap(place: GroundClick): void {
    if (playing.camera) return;
    if (!session.isMapOnly) camera.centreOn(place.x, place.z);
    else if (isOnLevel(place, level)) onGroundClick?.(place, session);
  }

  addClickListener(canvas, (event) => controls.isPlaying || void clickPicture(event), signal);
  options.minimap?.addEventListener('click', (event) => clickMap(minimap!.placeAt(event)), { signal });
}
