import { counted, drawnLodsOf, trianglesOf, type Viewer } from '@muster/viewer';
import { element, setText } from '../elements.ts';
import { asLength } from './format.ts';
import type { Panel } from './panel.ts';

const AUTO = 'auto';

/** Wireframe, skeleton, level of detail and the camera's reset. */
export function addViewControls(viewer: Viewer): Panel {
  const wireframe = element('wireframe', HTMLInputElement);
  const skeleton = element('skeleton', HTMLInputElement);
  const lod = element('lod', HTMLSelectElement);
  const drawn = element('drawn', HTMLSpanElement);

  function apply(): void {
    const level = lod.value === AUTO ? undefined : Number(lod.value);
    viewer.setView({ wireframe: wireframe.checked, skeleton: skeleton.checked, lod: level });
  }

  element('view', HTMLElement).addEventListener('change', apply);
  element('reset-camera', HTMLButtonElement).addEventListener('click', () => viewer.resetCamera());

  return {
    show(shown) {
      const levels = drawnLodsOf(shown.model).map((level, index) => {
        const error = index === 0 ? 'full detail' : `within ${asLength(level.error)}`;
        return new Option(`LOD ${index}: ${counted(trianglesOf(level), 'triangle')}, ${error}`, `${index}`);
      });
      lod.replaceChildren(new Option('LOD by distance, as in the crowd', AUTO), ...levels);
      skeleton.disabled = shown.skeleton.joints.length === 0;
      apply();
    },
    refresh: () => setText(drawn, `Drawing ${counted(viewer.triangles, 'triangle')}`),
  };
}
