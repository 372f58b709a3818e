import type { Field, Physics, Responses } from '@muster/physics';
import {
  type Asset,
  INTERPOLATION_SECONDS,
  type PropFacts,
  type PropKind,
  type RoomFacts,
  toSeconds,
  type World,
} from '@muster/shared';
import { Callbacks, type Room } from 'colyseus.js';
import { Pushes } from './pushes.ts';
import { RemoteProp, type SeenProp } from './remote-prop.ts';

/** A hidden tab draws no frames, so a prop that has been gone this many seconds is dropped without waiting for one. */
const LONGEST_FAREWELL = 1;

/** Schema's own types need the server's classes. */
interface Listeners {
  onAdd(map: 'props' | 'fields', listener: (facts: PropFacts, key: string) => void): void;
  onRemove(map: 'props' | 'fields', listener: (facts: unknown, key: string) => void): void;
  onChange(facts: PropFacts, listener: () => void): void;
}

/** The room's props and fields. Props are drawn as other players are, a little behind the crowd. */
export class Props implements Iterable<SeenProp> {
  /** Those that last, and for a second those that acted once. */
  fields: readonly Field[] = [];
  /** @internal For the pilot. */
  readonly pushes = new Pushes();

  readonly #world: World;
  readonly #assets: readonly Asset[];
  readonly #props = new Map<number, RemoteProp>();
  /** Those whose picture has yet to change. The rest cost a frame nothing. */
  readonly #stirring = new Set<RemoteProp>();
  /** Those that are gone and still drawn, oldest first. */
  readonly #leaving = new Set<RemoteProp>();
  /** What the state being decoded has changed, by id. */
  readonly #changed = new Map<string, PropFacts | undefined>();
  #haveFieldsChanged = false;
  #physics: Physics | undefined;
  #time = -Infinity;

  /** @internal */
  constructor(world: World, assets: readonly Asset[]) {
    this.#world = world;
    this.#assets = assets;
  }

  /**
   * Call it for each socket's room. Props that the last one had and this one lacks go at the next `receive`.
   * @internal
   */
  follow(room: Room<unknown, RoomFacts>): void {
    for (const { id, goneAt } of this.#props.values())
      if (goneAt === Infinity) this.#changed.set(`${id}`, undefined);
    this.#haveFieldsChanged = true;
    const callbacks = Callbacks.get(room as Room) as unknown as Listeners;
    callbacks.onAdd('props', (facts, key) => {
      this.#changed.set(key, facts);
      callbacks.onChange(facts, () => this.#changed.set(key, facts));
    });
    callbacks.onRemove('props', (_, key) => this.#changed.set(key, undefined));
    callbacks.onAdd('fields', () => (this.#haveFieldsChanged = true));
    callbacks.onRemove('fields', () => (this.#haveFieldsChanged = true));
  }

  /** With those that the server has removed and that are still drawn. */
  get size(): number {
    return this.#props.size;
  }

  get(id: number): SeenProp | undefined {
    return this.#props.get(id);
  }

  [Symbol.iterator](): Iterator<SeenProp> {
    return this.#props.values();
  }

  /** @internal From now on it keeps a collider there for each prop. */
  mirrorIn(physics: Physics | undefined): void {
    this.#physics = physics;
    for (const prop of this.#props.values()) {
      prop.body = undefined;
      if (physics && prop.goneAt === Infinity) prop.mirrorIn(physics);
    }
  }

  /** @internal Call it after each change of the room's state. */
  receive(state: RoomFacts): void {
    const previous = this.#time;
    const time = (this.#time = toSeconds(state.time));
    for (const [key, facts] of this.#changed) {
      if (facts)
        this.#change(this.#props.get(Number(key)) ?? this.#add(key, facts, state, previous), facts, previous);
      else this.#remove(Number(key));
    }
    this.#changed.clear();
    for (const prop of this.#leaving) if (prop.goneAt < time - LONGEST_FAREWELL) this.#drop(prop);
    if (this.#haveFieldsChanged)
      this.fields = Array.from(state.fields.values(), (json) => JSON.parse(json) as Field);
    this.#haveFieldsChanged = false;
    this.pushes.receive(time);
  }

  /** @internal `time` is the room time to be drawn, and `seconds` how long it is since the last call. */
  show(time: number, seconds: number): void {
    const drawn = time - INTERPOLATION_SECONDS;
    for (const prop of this.pushes.props) this.#stirring.add(prop);
    for (const prop of this.#stirring) {
      if (drawn >= prop.goneAt) {
        this.#drop(prop);
      } else if (drawn >= prop.bornAt) {
        prop.sample(drawn);
        const isLed = this.pushes.lead(prop, seconds);
        prop.show(this.#world, this.#assets);
        if (!isLed && drawn >= prop.changedAt && prop.goneAt === Infinity) this.#stirring.delete(prop);
      }
    }
  }

  #add(key: string, facts: PropFacts, state: RoomFacts, previous: number): RemoteProp {
    const kind = JSON.parse(state.propKinds.get(`${facts.kind}`)!) as PropKind<Responses>;
    // Those in the first state were there before the join.
    const prop = new RemoteProp(Number(key), kind, previous === -Infinity ? previous : this.#time);
    this.#props.set(prop.id, prop);
    return prop;
  }

  #change(prop: RemoteProp, facts: PropFacts, previous: number): void {
    prop.receive(facts, this.#time, previous);
    this.#stirring.add(prop);
    if (this.#physics && !this.pushes.has(prop)) prop.mirrorIn(this.#physics);
  }

  #remove(id: number): void {
    const prop = this.#props.get(id);
    if (!prop) return;
    prop.goneAt = this.#time;
    prop.body?.remove();
    prop.body = undefined;
    this.pushes.forget(prop);
    this.#stirring.add(prop);
    this.#leaving.add(prop);
  }

  #drop(prop: RemoteProp): void {
    prop.hide(this.#world);
    this.#props.delete(prop.id);
    this.#stirring.delete(prop);
    this.#leaving.delete(prop);
  }
}
