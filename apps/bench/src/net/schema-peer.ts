import { Decoder, Encoder, schema, type SchemaType, t } from '@colyseus/schema';
import type { Crowd } from '@muster/crowd';
import {
  Elevation,
  Motion,
  NO_ENTITY,
  PHASE_STEP,
  RATE_STEP,
  TAU,
  toMilliseconds,
  Transform,
} from '@muster/shared';

const CENTIMETRES = 100;
const YAW_STEPS = 256;
/** Room for the whole state of one character. */
const BYTES_EACH = 128;

/** The narrowest integers that hold each value. Clients fade from the old clip themselves, so it is not sent. */
function defineState(levelSize: number) {
  const coordinate = () => ((levelSize / 2) * CENTIMETRES < 2 ** 15 ? t.int16() : t.int32());
  const Character = schema(
    {
      x: coordinate(),
      z: coordinate(),
      yaw: t.uint8(),
      clip: t.uint8(),
      loop: t.boolean(),
      rate: t.int16(),
      phase: t.uint16(),
      anchor: t.uint32(),
      fade: t.uint16(),
      climb: t.int16(),
      leapStart: t.uint32(),
      asset: t.uint8(),
      tint: t.uint32(),
      scale: t.uint8(),
    },
    'Character',
  );
  return { Character, State: schema({ characters: t.map(Character) }, 'State') };
}

type Types = ReturnType<typeof defineState>;
type Character = SchemaType<Types['Character']>;
type State = SchemaType<Types['State']>;

/** The same crowd in Colyseus Schema, as a careful user would put it there. Schema sends only what changes. */
export class SchemaPeer {
  readonly #crowd: Crowd;
  readonly #types: Types;
  readonly #state: State;
  readonly #encoder: Encoder<State>;
  /** By row. */
  readonly #held: ({ readonly entity: number; readonly character: Character } | undefined)[] = [];

  constructor(crowd: Crowd) {
    Encoder.BUFFER_SIZE = Math.max(Encoder.BUFFER_SIZE, crowd.world.capacity * BYTES_EACH);
    this.#crowd = crowd;
    this.#types = defineState(crowd.level.size);
    this.#state = new this.#types.State();
    this.#encoder = new Encoder(this.#state);
  }

  /** What a client gets on joining. */
  encodeAll(): Uint8Array {
    this.encodePatch();
    return Uint8Array.from(this.#encoder.encodeAll());
  }

  encodePatch(): Uint8Array {
    this.#copyWorld();
    const patch = new Uint8Array(this.#encoder.encode());
    this.#encoder.discardChanges();
    return patch;
  }

  createDecoder(): Decoder<State> {
    return new Decoder(new this.#types.State());
  }

  /** How many characters a decoded state lacks, has too many, or has at another place or on another clip. */
  countMismatches({ characters }: State): number {
    const { transforms, animators, world } = this.#crowd;
    const wrong = this.#held.filter((held, row) => {
      if (!held) return false;
      const decoded = characters.get(`${held.entity}`);
      if (!decoded || decoded.clip !== animators.clip[row]) return true;
      const [x, z] = [transforms.x[row] * CENTIMETRES, transforms.z[row] * CENTIMETRES];
      return !(Math.hypot(decoded.x - x, decoded.z - z) <= 1);
    });
    return wrong.length + Math.max(0, characters.size - world.count(Transform, Motion));
  }

  #copyWorld(): void {
    const { world, transforms, animators, models } = this.#crowd;
    const elevations = world.columns(Elevation);
    const streamed = world.maskOf(Transform, Motion);
    for (let row = 0; row < world.rowCount; row++) {
      const character = this.#characterAt(row, (world.masks[row] & streamed) === streamed);
      if (!character) continue;
      character.x = Math.round(transforms.x[row] * CENTIMETRES);
      character.z = Math.round(transforms.z[row] * CENTIMETRES);
      character.yaw = Math.round((transforms.yaw[row] / TAU) * YAW_STEPS) & (YAW_STEPS - 1);
      character.clip = animators.clip[row];
      character.loop = animators.loop[row] === 1;
      character.rate = Math.round(animators.rate[row] / RATE_STEP);
      character.phase = Math.round(animators.phase[row] / PHASE_STEP);
      character.anchor = toMilliseconds(Math.max(0, animators.anchor[row]));
      character.fade = toMilliseconds(animators.fadeDuration[row]);
      character.climb = Math.round(elevations.climb[row] * CENTIMETRES);
      character.leapStart = toMilliseconds(elevations.since[row]);
      character.asset = models.asset[row];
      character.tint = models.tint[row];
      character.scale = Math.round(transforms.scaleY[row] * CENTIMETRES);
    }
  }

  #characterAt(row: number, isStreamed: boolean): Character | undefined {
    const entity = isStreamed ? this.#crowd.world.entities[row] : NO_ENTITY;
    const held = this.#held[row];
    if ((held?.entity ?? NO_ENTITY) === entity) return held?.character;
    if (held) this.#state.characters.delete(`${held.entity}`);
    const next = isStreamed ? { entity, character: new this.#types.Character() } : undefined;
    if (next) this.#state.characters.set(`${entity}`, next.character);
    this.#held[row] = next;
    return next?.character;
  }
}
