import type { Session } from '@muster/browser';
import { formatTimeOfDay, parseTimeOfDay } from '@muster/shared';
import type { FolderApi } from 'tweakpane';
import type { Admin, GameFacts } from './admin.ts';
import { addFolder } from './folders.ts';
import { type Attempt, Row } from './row.ts';
import { listWidget, type Widget, widgetFor } from './widgets.ts';

/** Hours. A slider's far end stays in the same day. */
const LAST_MINUTE = 24 - 1 / 60;
/** The server answers a new time of day before the room's state brings it to this tab. */
const STATE_LAG_MS = 1000;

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
  readonly #parts: GameParts;
  readonly #folder: FolderApi;
  readonly #time: Row;
  readonly #scene: Row | undefined;
  #crowd: Row;
  #facts: GameFacts;
  #timeSetAt = -Infinity;

  constructor(parts: GameParts, facts: GameFacts) {
    this.#parts = parts;
    this.#facts = facts;
    this.#folder = addFolder(parts.parent, { title: 'Game', index: 0 });
    this.#time = this.#addTime();
    this.#crowd = this.#addCrowd();
    this.#scene = facts.scenes.length > 0 ? this.#addScene() : undefined;
  }

  showTime(hours: number): void {
    if (performance.now() - this.#timeSetAt > STATE_LAG_MS) this.#time.show(hours);
  }

  show(facts: GameFacts): void {
    const previous = this.#facts;
    this.#facts = facts;
    if (canResize(facts) !== canResize(previous)) {
      this.#crowd.dispose();
      this.#crowd = this.#addCrowd();
    }
    this.#crowd.show(facts.crowd);
    // Otherwise the list holds the user's choice.
    if (facts.scene !== previous.scene) this.#scene?.show(facts.scenes.indexOf(facts.scene!));
  }

  dispose(): void {
    this.#folder.dispose();
  }

  #addTime(): Row {
    const { admin, session, attempt } = this.#parts;
    const commit = async (hours: number): Promise<void> => {
      await admin.setTimeOfDay(session().connection, formatTimeOfDay(hours));
      this.#timeSetAt = performance.now();
      this.#time.show(hours);
    };
    const options = { label: 'Time of day', widget: CLOCK, commit };
    return new Row(this.#folder, session().stats().timeOfDay, options, attempt);
  }

  #addCrowd(): Row {
    const { admin, session, attempt, say } = this.#parts;
    const resize = async (size: number): Promise<void> => {
      say('Resizing the crowd…');
      this.#crowd.show((await admin.setCrowd(session().connection, size)).crowd);
    };
    const commit = canResize(this.#facts) ? resize : undefined;
    const options = { label: 'Crowd size', index: 1, widget: widgetFor({ type: 'u32' }), commit };
    return new Row(this.#folder, this.#facts.crowd, options, attempt);
  }

  #addScene(): Row {
    const { admin, session, attempt, say } = this.#parts;
    const { scene, scenes } = this.#facts;
    const widget = listWidget(scenes.map((name, index) => [name, index]));
    const options = { label: 'Scene', widget, commit: (index: number): void => row.show(index) };
    const row = new Row(this.#folder, Math.max(scenes.indexOf(scene!), 0), options, attempt);
    const load = async (): Promise<void> => {
      say(`Loading ${scenes[row.value]}…`);
      await admin.setScene(session().connection, scenes[row.value]);
    };
    // A button of its own, since a list changes at every arrow key, and a change ends everyone's game.
    this.#folder.addButton({ title: 'Load the scene' }).on('click', () => void attempt(load));
    return row;
  }
}

function canResize({ maxCrowd }: GameFacts): boolean {
  return maxCrowd !== null;
}
