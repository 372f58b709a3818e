import {
  type Accessor,
  Document,
  type GLTF,
  type Material,
  type Mesh,
  type Node,
  type Primitive,
  type TypedArray,
  WebIO,
} from '@gltf-transform/core';
import { clamp, times } from './math.ts';
import type { Surface } from './modelling/tessellate.ts';

export interface Finish {
  /** From 0 to 1. */
  readonly roughness: number;
  /** From 0 to 1. Default 0. */
  readonly metalness?: number;
  /** The base colour map, as a PNG that repeats. Default: none. */
  readonly map?: Uint8Array;
  /** Likewise. */
  readonly normalMap?: Uint8Array;
}

/** Collects one model's materials, meshes and nodes, and writes them as a GLB. */
export class ModelWriter {
  readonly document = new Document();
  readonly #buffer = this.document.createBuffer();
  readonly #scene = this.document.createScene();
  readonly #materials = new Map<string, Material>();

  constructor(name: string, finishes: Readonly<Record<string, Finish>>) {
    this.document.getRoot().setDefaultScene(this.#scene.setName(name));
    for (const [material, { roughness, metalness = 0, map, normalMap }] of Object.entries(finishes)) {
      const texture = (png?: Uint8Array) =>
        png ? this.document.createTexture(material).setMimeType('image/png').setImage(png) : null;
      this.#materials.set(
        material,
        this.document
          .createMaterial(material)
          .setRoughnessFactor(roughness)
          .setMetallicFactor(metalness)
          .setBaseColorTexture(texture(map))
          .setNormalTexture(texture(normalMap)),
      );
    }
  }

  /** Without a parent, the node is a root of the scene. */
  node(name: string, parent?: Node): Node {
    const node = this.document.createNode(name);
    (parent ?? this.#scene).addChild(node);
    return node;
  }

  /** `joints` lists the skin's joint names in order, for a skinned mesh. */
  mesh(name: string, surfaces: readonly Surface[], joints?: readonly string[]): Mesh {
    const mesh = this.document.createMesh(name);
    for (const surface of surfaces) mesh.addPrimitive(this.#primitive(surface, joints));
    return mesh;
  }

  accessor(type: GLTF.AccessorType, array: TypedArray): Accessor {
    return this.document.createAccessor('', this.#buffer).setType(type).setArray(array);
  }

  floats(type: GLTF.AccessorType, elements: readonly (number | readonly number[])[]): Accessor {
    return this.accessor(type, new Float32Array(elements.flat()));
  }

  toGlb(): Promise<Uint8Array> {
    return new WebIO().writeBinary(this.document);
  }

  #primitive({ material: name, vertices, indices }: Surface, joints?: readonly string[]): Primitive {
    const material = this.#materials.get(name);
    if (!material) throw new Error(`The model has no material named ${name}`);
    const primitive = this.document
      .createPrimitive()
      .setMaterial(material)
      .setIndices(this.accessor('SCALAR', new Uint16Array(indices)))
      .setAttribute(
        'POSITION',
        this.floats(
          'VEC3',
          vertices.map(({ position }) => position),
        ),
      )
      .setAttribute(
        'NORMAL',
        this.floats(
          'VEC3',
          vertices.map(({ normal }) => normal),
        ),
      )
      .setAttribute(
        'COLOR_0',
        this.floats(
          'VEC3',
          vertices.map(({ color }) => color.map((value) => clamp(value))),
        ),
      );
    if (material.getBaseColorTexture()) {
      primitive.setAttribute(
        'TEXCOORD_0',
        this.floats(
          'VEC2',
          vertices.map(({ uv }) => uv),
        ),
      );
    }
    if (vertices.some(({ team }) => team > 0)) {
      primitive.setAttribute(
        '_TEAM',
        this.floats(
          'SCALAR',
          vertices.map(({ team }) => team),
        ),
      );
    }
    if (joints) {
      const influences = vertices.flatMap(({ skin = {} }) => {
        const used = Object.entries(skin).filter(([, weight]) => weight > 0);
        return times(4, (slot): [string, number] => used[slot] ?? [joints[0], 0]);
      });
      primitive
        .setAttribute(
          'JOINTS_0',
          this.accessor('VEC4', new Uint8Array(influences.map(([joint]) => joints.indexOf(joint)))),
        )
        .setAttribute(
          'WEIGHTS_0',
          this.floats(
            'VEC4',
            influences.map(([, weight]) => weight),
          ),
        );
    }
    return primitive;
  }
}
