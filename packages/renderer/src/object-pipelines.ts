import type { AssetKind, BakedMaterial } from '@muster/shared';
import { ROW_LAYOUT, vertexLayouts } from './assets/vertex-streams.ts';
import { createLayout, DEPTH_FORMAT, type MainPass, PICK_FORMAT, READ, SHADOW_FORMAT } from './binding.ts';
import { objectsWgsl } from './shaders/objects.ts';

const EDGE_LIFT_PIXELS = 1.5;
const NEARER_WINS = { format: DEPTH_FORMAT, depthCompare: 'greater', depthWriteEnabled: true } as const;
/** A slope towards the sun would otherwise shade itself. */
const INTO_SHADOW_MAP = { ...NEARER_WINS, format: SHADOW_FORMAT, depthBiasSlopeScale: -1 } as const;

export interface ObjectVariant {
  readonly kind: AssetKind;
  /** A mirrored instance's triangles wind the other way. */
  readonly mirrored: boolean;
  readonly allPosed: boolean;
}

type Flags = Readonly<Record<string, boolean | number>>;

interface Recipe {
  readonly vertex: AssetKind | 'impostor';
  readonly fragment?: string;
  readonly flags: Flags;
  readonly targets?: readonly GPUTextureFormat[];
  readonly primitive?: GPUPrimitiveState;
  readonly depthStencil?: GPUDepthStencilState;
  readonly multisample?: GPUMultisampleState;
}

export function isCutOut({ diffuseMap, alphaCutoff }: BakedMaterial): boolean {
  return diffuseMap !== null && alphaCutoff > 0;
}

/** Every use of the objects' shader module. Each is compiled when it is first asked for. */
export class ObjectPipelines {
  readonly impostorLayout: GPUBindGroupLayout;

  readonly #main: MainPass;
  readonly #module: GPUShaderModule;
  readonly #layouts: Readonly<Record<'mesh' | 'impostor', GPUPipelineLayout>>;
  readonly #compiled = new Map<string, GPURenderPipeline>();

  constructor(main: MainPass, materialLayout: GPUBindGroupLayout) {
    const { device, sceneLayout } = main;
    const label = 'objects';
    const groups = [sceneLayout, materialLayout];
    this.impostorLayout = createLayout(device, 'impostors', GPUShaderStage.VERTEX, [READ, READ]);
    this.#main = main;
    this.#module = device.createShaderModule({ label, code: objectsWgsl });
    this.#layouts = {
      mesh: device.createPipelineLayout({ label, bindGroupLayouts: groups }),
      impostor: device.createPipelineLayout({ label, bindGroupLayouts: [...groups, this.impostorLayout] }),
    };
  }

  shade(
    { kind, mirrored, allPosed }: ObjectVariant,
    material: BakedMaterial,
    showsDebugColors = false,
  ): GPURenderPipeline {
    return this.#inMainPass({
      vertex: kind,
      fragment: 'shade',
      flags: {
        allPosed,
        textured: material.diffuseMap !== null,
        bumpy: material.normalMap !== undefined,
        cutOut: isCutOut(material),
        shiny: isShiny(material),
        showsDebugColors,
      },
      primitive: facesOf(material, mirrored),
    });
  }

  outline({ kind }: ObjectVariant): GPURenderPipeline {
    return this.#inMainPass({
      vertex: kind,
      fragment: 'outline',
      flags: { liftPixels: EDGE_LIFT_PIXELS },
      primitive: { topology: 'line-list' },
    });
  }

  /** Both sides of every triangle cast, so that a wall with no back still does. */
  shadow({ kind, allPosed }: ObjectVariant, material: BakedMaterial): GPURenderPipeline {
    const cutOut = isCutOut(material);
    return this.#compile({
      vertex: kind,
      fragment: cutOut ? 'cutOutShadow' : undefined,
      flags: { castsShadow: true, allPosed, cutOut, textured: cutOut },
      depthStencil: INTO_SHADOW_MAP,
    });
  }

  identify({ kind, mirrored }: ObjectVariant, material: BakedMaterial): GPURenderPipeline {
    const cutOut = isCutOut(material);
    return this.#compile({
      vertex: kind,
      fragment: 'identify',
      flags: { identifies: true, cutOut, textured: cutOut },
      targets: [PICK_FORMAT],
      primitive: facesOf(material, mirrored),
    });
  }

  shadeImpostor(material: BakedMaterial, showsDebugColors: boolean): GPURenderPipeline {
    const coversSamples = this.#main.multisample.count !== 1;
    return this.#inMainPass({
      vertex: 'impostor',
      fragment: 'shadeImpostor',
      flags: { coversSamples, shiny: isShiny(material), showsDebugColors },
      primitive: { topology: 'triangle-strip' },
    });
  }

  impostorShadow(): GPURenderPipeline {
    return this.#compile({
      vertex: 'impostor',
      fragment: 'impostorShadow',
      flags: { castsShadow: true },
      primitive: { topology: 'triangle-strip' },
      depthStencil: INTO_SHADOW_MAP,
    });
  }

  #inMainPass(recipe: Recipe): GPURenderPipeline {
    const { format, multisample, constants } = this.#main;
    return this.#compile({
      multisample,
      ...recipe,
      flags: { ...recipe.flags, ...constants },
      targets: [format],
    });
  }

  #compile(recipe: Recipe): GPURenderPipeline {
    const label = JSON.stringify(recipe);
    const known = this.#compiled.get(label);
    if (known) return known;
    const {
      vertex,
      fragment,
      flags,
      targets = [],
      primitive,
      depthStencil = NEARER_WINS,
      multisample,
    } = recipe;
    const module = this.#module;
    const constants = Object.fromEntries(Object.entries(flags).map(([name, flag]) => [name, Number(flag)]));
    const buffers = vertex === 'impostor' ? [ROW_LAYOUT] : vertexLayouts(vertex);
    const pipeline = this.#main.device.createRenderPipeline({
      label,
      layout: this.#layouts[vertex === 'impostor' ? vertex : 'mesh'],
      vertex: { module, entryPoint: vertex, constants, buffers },
      ...(fragment && {
        fragment: { module, entryPoint: fragment, constants, targets: targets.map((format) => ({ format })) },
      }),
      primitive,
      depthStencil,
      multisample,
    });
    this.#compiled.set(label, pipeline);
    return pipeline;
  }
}

function isShiny({ specular }: BakedMaterial): boolean {
  return specular.some((channel) => channel > 0);
}

function facesOf({ doubleSided }: BakedMaterial, mirrored: boolean): GPUPrimitiveState {
  return { cullMode: doubleSided ? 'none' : 'back', frontFace: mirrored ? 'cw' : 'ccw' };
}
