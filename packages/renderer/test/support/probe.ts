import { Light } from '@muster/shared';
import { readTexels } from '@muster/testing';
import { createStage, intercept } from './stage.ts';

const SIZE = 256;

// Positions and normals take a frame each. An unlit sun asks for normals.
const PROBE = `
@fragment
fn probe(surface: Surface) -> @location(0) vec4f {
  return vec4f(select(surface.position, surface.normal, frame.sunColor.r == 0), -1 - surface.uv.x);
}`;

/**
 * The real renderer with its real vertex entries, but drawing points whose colour is the vertex's output. A
 * vertex is known by its first texture coordinate.
 */
export async function createProbe(options = {}) {
  const entries = new Set();
  function spy(device) {
    intercept(device, 'createShaderModule', (descriptor) => {
      if (descriptor.label === 'objects') descriptor.code += PROBE;
    });
    intercept(device, 'createRenderPipeline', (descriptor) => {
      if (!descriptor.fragment) return;
      entries.add(descriptor.vertex.entryPoint);
      descriptor.primitive = { topology: 'point-list' };
      descriptor.fragment.entryPoint = 'probe';
    });
    // A float target cannot blend.
    intercept(device, 'createRenderPipelineAsync', (descriptor) => {
      delete descriptor.fragment.targets[0].blend;
    });
  }
  const stage = await createStage({ format: 'rgba32float', sampleCount: 1, size: SIZE, spy, ...options });

  async function readOutputs(time, intensity) {
    stage.world.set(stage.sun, Light, { intensity });
    stage.renderer.render(stage.target, stage.camera, time);
    const texels = new Float32Array((await readTexels(stage.device, stage.target, 16)).buffer);
    const outputs = new Map();
    for (let at = 0; at < texels.length; at += 4) {
      if (texels[at + 3] < 0) outputs.set(Math.round(-1 - texels[at + 3]), [...texels.subarray(at, at + 3)]);
    }
    return outputs;
  }

  /** World positions and normals, by vertex. A vertex that shares its pixel with a nearer one is missing. */
  async function readVertices(time) {
    return { positions: await readOutputs(time, 1), normals: await readOutputs(time, 0) };
  }

  return { ...stage, entries, readVertices };
}
