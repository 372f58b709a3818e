import type { Session } from '@muster/browser';
import { formatTimeOfDay, parseTimeOfDay } from '@muster/shared';
import type { FolderApi } from 'tweakpane';
import type { Admin, GameFacts } from './admin.ts';
import { addFolder } from './folders.ts';
import { type Attempt, Row } from './row.ts';
import { listWidget, type Widget, widgetFor } from './widgets.ts';

/** Hours. A slider's far end stays in the same day. */
const LAST_MINUTE = 24 - 1 / 60;

const CLOCK: Widget = {
  params: { min: 0, max: LAST_MINUTE, keyScale: 0.25, pointerScale: 0.05, format: formatTimeOfDay },
  describe: formatTimeOfDay,
  parse: parseTimeOfDay,
};

export interface GameParts {
  readonly parent: FolderApi;
  readonly admin: Admin;
  readonly session: () => Session;
  readonly attempt: Attempt;
  /** Tells the user of a change that takes a while. */
  readonly say: (text: string) => void;
}

/** The time of day, the crowd's size and the scene, as far as the game lets each be changed. */
export class GameControls {
  readonly #folder: FolderApi;
  readonly #time: Row;
  readonly #crowd: Row;
  readonly #scene: Row | undefined;
  #sceneOnServer: string | null;

  constructor({ parent, admin, session, attempt, say }: GameParts, facts: GameFacts) {
    const folder = (this.#folder = addFolder(parent, { title: 'Game', index: 0 }));
    this.#sceneOnServer = facts.scene;

    const setTime = async (hours: number): Promise<void> => {
      await admin.setTimeOfDay(session().connection, formatTimeOfDay(hours));
      this.#time.show(hours);
    };
    const { timeOfDay } = session().stats();
    this.#time = new Row(
      folder,
      timeOfDay,
      { label: 'Time of day', widget: CLOCK, commit: setTime },
      attempt,
    );

    const resize = async (size: number): Promise<void> => {
      say('Resizing the crowd…');
      await admin.setCrowd(session().connection, size);
      this.#crowd.show(size);
    };
    const commit = facts.maxCrowd === null ? undefined : resize;
    this.#crowd = new Row(
      folder,
      facts.crowd,
      { label: 'Crowd size', widget: widgetFor({ type: 'u32' }), commit },
      attempt,
    );

    const { scenes } = facts;
    if (scenes.length === 0) return;
    const widget = listWidget(scenes.map((name, index) => [name, index]));
    const choose = (index: number): void => scene.show(index);
    const scene = new Row(
      folder,
      scenes.indexOf(facts.scene!),
      { label: 'Scene', widget, commit: choose },
      attempt,
    );
    this.#scene = scene;
    // A button of its own, since a list changes at every arrow key, and a change ends everyone's game.
    folder.addButton({ title: 'Load the scene' }).on('click', () => {
      void attempt(() => {
        say(`Loading ${scenes[scene.value]}…`);
        return admin.setScene(session().connection, scenes[scene.value]);
      });
    });
  }

  showTime(hours: number): void {
    this.#time.show(hours);
  }

  show({ crowd, scene, scenes }: GameFacts): void {
    this.#crowd.show(crowd);
    // Otherwise the list holds the user's choice.
    if (scene !== this.#sceneOnServer) this.#scene?.show(scenes.indexOf(scene!));
    this.#sceneOnServer = scene;
  }

  dispose(): void {
    this.#folder.dispose();
  }
}
