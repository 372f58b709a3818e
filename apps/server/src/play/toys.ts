import { type Point3, type Tick, TICKS_PER_SECOND } from 'muster';
import { type Arena, type Prop, type PropOptions, type Rule, startEffect } from 'muster/server';
import { apart } from '../maths.ts';
import { placeOfEffect } from './effects.ts';

/** Seconds for which a toy stays broken or astray. */
export const RETURN_SECONDS = 15;
/** Metres: nothing vanishes or appears this near a player. */
const ELBOW_ROOM = 2.5;
/** Metres from a toy's place within which another is in the way. */
const OVERLAP = 1.3;
/** Metres. */
const UNMOVED = 0.15;

/** Props that belong together, and come back together. */
export interface Toy {
  readonly parts: readonly (PropOptions & { readonly position: Point3 })[];
  /** Metres from its place at which a part is astray. */
  readonly leash: number;
}

interface Placed extends Toy {
  /** By part. One that broke before a restore is missing. */
  props: readonly (Prop | undefined)[];
  secondsAstray: number;
}

interface SavedToy {
  readonly ids: readonly (number | null)[];
  readonly secondsAstray: number;
}

/** Sets toys out asleep, and again a while after one is broken or carried off. */
export class Toys implements Rule {
  readonly name = 'toys';
  readonly #toys: readonly Placed[];

  constructor(toys: readonly Toy[]) {
    this.#toys = toys.map((toy) => ({ ...toy, props: [], secondsAstray: 0 }));
  }

  onStart(arena: Arena): void {
    for (const toy of this.#toys) setOut(arena, toy);
  }

  save(): SavedToy[] {
    return this.#toys.map(({ props, secondsAstray }) => ({
      ids: props.map((prop) => prop?.id ?? null),
      secondsAstray,
    }));
  }

  restore({ props }: Arena, saved: readonly (SavedToy | undefined)[]): void {
    for (const [index, toy] of this.#toys.entries()) {
      toy.props = toy.parts.map((_, part) => props.withId(saved[index]?.ids[part]));
      toy.secondsAstray = saved[index]?.secondsAstray ?? 0;
    }
  }

  onTick(arena: Arena, { index }: Tick): void {
    if (index % TICKS_PER_SECOND !== 0) return;
    for (const toy of this.#toys) {
      // With nobody there, all is put as it was for the next to come.
      const isAstray = hasStrayed(toy, arena.players.size > 0 ? toy.leash : UNMOVED);
      toy.secondsAstray = isAstray ? toy.secondsAstray + 1 : 0;
      if (toy.secondsAstray >= RETURN_SECONDS) this.#bringBack(arena, toy);
    }
  }

  #bringBack(arena: Arena, toy: Placed): void {
    const due = new Set([toy]);
    for (const each of due) for (const other of this.#toys) if (liesOn(other, each)) due.add(other);
    if ([...due].some((each) => isInUse(arena, each))) return;
    for (const each of due) for (const prop of each.props) if (prop) arena.props.remove(prop);
    for (const each of due) {
      setOut(arena, each);
      for (const { position } of each.parts)
        startEffect(arena.crowd, 'dust', placeOfEffect(arena.crowd, position));
    }
  }
}

function setOut({ props }: Arena, toy: Placed): void {
  toy.props = toy.parts.map((part) => props.spawn({ ...part, asleep: true }));
  toy.secondsAstray = 0;
}

function hasStrayed({ props, parts }: Placed, leash: number): boolean {
  return props.some(
    (prop, index) => !prop || prop.body.isRemoved || apart(prop.body.position, parts[index].position) > leash,
  );
}

function placesOf({ props }: Placed): Point3[] {
  return props.flatMap((prop) => (!prop || prop.body.isRemoved ? [] : prop.body.position));
}

function liesOn(toy: Placed, { parts }: Toy): boolean {
  return placesOf(toy).some((place) => parts.some(({ position }) => apart(place, position) < OVERLAP));
}

function isInUse({ players }: Arena, toy: Placed): boolean {
  const places = [...placesOf(toy), ...toy.parts.map(({ position }) => position)];
  return [...players].some(({ state }) => places.some((place) => apart(state, place) < ELBOW_ROOM));
}
