import { QUALITIES } from '@muster/renderer';
import { Camera, Light, Transform, type World } from '@muster/shared';
import { CSMShadowNode } from 'three/addons/csm/CSMShadowNode.js';
import {
  Color,
  DirectionalLight,
  DirectRenderPipeline,
  Euler,
  HemisphereLight,
  LinearSRGBColorSpace,
  MathUtils,
  Mesh,
  MeshLambertNodeMaterial,
  type Object3D,
  PerspectiveCamera,
  PlaneGeometry,
  Scene,
  WebGPURenderer,
} from 'three/webgpu';
import { type Contender, drawUntilReady } from '../contender.ts';
import { FORMAT, type Gpu } from '../gpu.ts';
import { createMuster, type Muster } from '../muster.ts';
import type { Settings } from '../options.ts';
import type { Stage } from '../stage.ts';

const COLORS = { sky: 0x9dbbe8, grass: 0x5f8a3c };
const GROUND_CELLS = 16;
/** How far towards the sun from a cascade a caster may be, in metres. */
const LIGHT_MARGIN = 20;

/** The characters, in one of three.js's ways. */
export interface Cast {
  readonly objects: readonly Object3D[];
  update(time: number, renderer: WebGPURenderer): void;
}

/** A cast on flat ground, with Muster's camera, sun, samples and cascades. */
export async function createSet(gpu: Gpu, stage: Stage, settings: Settings, cast: Cast): Promise<Contender> {
  const { sampleCount, shadows } = QUALITIES[settings.quality];
  // It draws one frame for each camera, to say where the cascades end.
  const muster = await createMuster(gpu, stage, settings);
  const renderer = await startRenderer(gpu, sampleCount);
  renderer.shadowMap.enabled = shadows.cascades > 0;
  // That pipeline encodes only what materials draw, so this colour must pass as it is.
  renderer.setClearColor(new Color().setHex(COLORS.sky, LinearSRGBColorSpace));
  const pipeline = new DirectRenderPipeline(renderer);

  const { fieldOfView, near } = Camera.fields;
  const aspect = gpu.target.width / gpu.target.height;
  const camera = new PerspectiveCamera(
    MathUtils.radToDeg(fieldOfView.initial),
    aspect,
    near.initial,
    muster.far,
  );
  const sun = createSun(stage.world);
  const cascades = new CSMShadowNode(sun, { cascades: shadows.cascades, lightMargin: LIGHT_MARGIN });
  sun.shadow.mapSize.setScalar(shadows.size);
  sun.shadow.shadowNode = cascades;
  sun.shadow.camera.far = muster.far * 2;
  sun.shadow.normalBias = 0.03;

  const scene = new Scene();
  scene.add(
    sun,
    new HemisphereLight(COLORS.sky, COLORS.grass, 1.5),
    createGround(muster.far),
    ...cast.objects,
  );
  let mainTriangles = 0;
  // Each cascade is drawn from within the main pass's first draw, so its triangles are told apart by their camera.
  let shadowTriangles = 0;
  let passStart = 0;
  scene.onBeforeRender = () => (passStart = renderer.info.render.triangles);
  scene.onAfterRender = (_, __, view) => {
    const { triangles } = renderer.info.render;
    if (view === camera) mainTriangles = triangles - shadowTriangles - 2 * GROUND_CELLS ** 2;
    else shadowTriangles += triangles - passStart;
  };

  return {
    async look(viewpoint) {
      const { x, y, z, yaw, pitch } = viewpoint;
      camera.position.set(x, y, z);
      camera.rotation.set(pitch, yaw, 0, 'YXZ');
      await muster.look(viewpoint);
      await drawUntilReady(gpu, muster, stage.time);
      matchCascades(cascades, muster);
    },
    draw(time) {
      shadowTriangles = 0;
      renderer.updateFrame();
      cast.update(time, renderer);
      pipeline.render(scene, camera);
    },
    isReady: () => true,
    count: () => ({ triangles: mainTriangles, shadowTriangles, drawCalls: renderer.info.render.drawCalls }),
  };
}

/** On the benchmark's device, with its target in the place of a canvas. */
async function startRenderer({ device, target }: Gpu, sampleCount: number): Promise<WebGPURenderer> {
  Object.assign(globalThis, { self: { requestAnimationFrame() {}, cancelAnimationFrame() {} } });
  Object.assign(navigator, { gpu: { getPreferredCanvasFormat: () => FORMAT } });
  const context = { configure() {}, getCurrentTexture: () => target };
  const canvas = { width: target.width, height: target.height, getContext: () => context };
  const renderer = new WebGPURenderer({
    device,
    canvas: canvas as unknown as OffscreenCanvas,
    antialias: sampleCount > 1,
    alpha: false,
  });
  renderer.frameAutoUpdate = false;
  return renderer.init();
}

function createSun(world: World): DirectionalLight {
  const row = world.masks.findIndex((mask) => (mask & world.maskOf(Light)) !== 0);
  const { yaw, pitch } = world.columns(Transform);
  const sun = new DirectionalLight(world.columns(Light).color[row], Math.PI);
  sun.position.set(0, 0, 1).applyEuler(new Euler(pitch[row], yaw[row], 0, 'YXZ'));
  sun.castShadow = true;
  return sun;
}

function createGround(reach: number): Mesh {
  const geometry = new PlaneGeometry(reach * 2, reach * 2, GROUND_CELLS, GROUND_CELLS).rotateX(-Math.PI / 2);
  const ground = new Mesh(geometry, new MeshLambertNodeMaterial({ color: COLORS.grass }));
  ground.receiveShadow = true;
  // After the crowd, as Muster's is, so that what the crowd hides is not shaded.
  ground.renderOrder = 1;
  return ground;
}

function matchCascades(cascades: CSMShadowNode, { renderer }: Muster): void {
  const ends = [...renderer.stats.cascadeEnds];
  cascades.maxFar = Math.max(...ends);
  cascades.mode = 'custom';
  cascades.customSplitsCallback = (_count, _near, far, breaks) =>
    breaks.push(...ends.map((end) => Math.min(end / far, 1)));
  cascades.updateFrustums();
}
