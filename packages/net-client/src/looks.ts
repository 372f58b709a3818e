import {
  type ColumnsOf,
  createLook,
  type Entity,
  grown,
  lookOf,
  MeshRenderer,
  ModelRenderer,
  Transform,
  Variety,
  type World,
} from '@muster/shared';

/** Gives each entity with a `Variety` its own look, over the plain values that the stream sent for it. */
export class Looks {
  readonly #world: World;
  readonly #transforms: ColumnsOf<typeof Transform>;
  readonly #varieties: ColumnsOf<typeof Variety>;
  readonly #models: ColumnsOf<typeof ModelRenderer>;
  readonly #meshes: ColumnsOf<typeof MeshRenderer>;
  readonly #varietyBit: number;
  readonly #meshBit: number;
  readonly #look = createLook();
  readonly #variety = { height: 0, build: 0, tint: 0, shade: 0 };
  /** By row, four numbers: its plain look. Single precision holds a colour exactly. */
  #plain = new Float32Array(0);

  constructor(world: World) {
    this.#world = world;
    this.#transforms = world.columns(Transform);
    this.#varieties = world.columns(Variety);
    this.#models = world.columns(ModelRenderer);
    this.#meshes = world.columns(MeshRenderer);
    this.#varietyBit = world.maskOf(Variety);
    this.#meshBit = world.maskOf(MeshRenderer);
  }

  /** Call it once the row's columns hold the server's values. */
  putOn(row: number, serverEntity: Entity): void {
    if ((this.#world.masks[row] & this.#varietyBit) === 0) return;
    const look = this.#look;
    const variety = this.#variety;
    const colors = this.#colorsOf(row);
    const plain = (this.#plain = grown(this.#plain, this.#world.capacity * 4));
    plain[row * 4] = look.scaleX = this.#transforms.scaleX[row];
    plain[row * 4 + 1] = look.scaleY = this.#transforms.scaleY[row];
    plain[row * 4 + 2] = look.tint = colors.tint[row];
    plain[row * 4 + 3] = look.shade = colors.shade[row];
    variety.height = this.#varieties.height[row];
    variety.build = this.#varieties.build[row];
    variety.tint = this.#varieties.tint[row];
    variety.shade = this.#varieties.shade[row];
    lookOf(serverEntity, look, variety, look);
    this.#transforms.scaleX[row] = look.scaleX;
    this.#transforms.scaleY[row] = look.scaleY;
    colors.tint[row] = look.tint;
    colors.shade[row] = look.shade;
  }

  /** Puts the server's values back, for a record that changes only some of them. */
  takeOff(row: number): void {
    if ((this.#world.masks[row] & this.#varietyBit) === 0) return;
    const colors = this.#colorsOf(row);
    this.#transforms.scaleX[row] = this.#plain[row * 4];
    this.#transforms.scaleY[row] = this.#plain[row * 4 + 1];
    colors.tint[row] = this.#plain[row * 4 + 2];
    colors.shade[row] = this.#plain[row * 4 + 3];
  }

  #colorsOf(row: number): ColumnsOf<typeof MeshRenderer> {
    return this.#world.masks[row] & this.#meshBit ? this.#meshes : this.#models;
  }
}
