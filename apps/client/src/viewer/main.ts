import { Viewer } from '@muster/viewer';
import { element } from '../elements.ts';
import { requestedQuality } from '../quality.ts';
import { addClipList } from './clip-list.ts';
import { showFacts } from './facts.ts';
import { addFileInputs } from './file-inputs.ts';
import { showStatus } from './status.ts';
import { addTransport } from './transport.ts';
import { addViewControls } from './view-controls.ts';

function run(): void {
  const viewer = new Viewer({
    canvas: element('scene', HTMLCanvasElement),
    overlay: element('overlay', HTMLCanvasElement),
    quality: requestedQuality(),
    onStatus: showStatus,
    onModel(shown) {
      document.body.classList.add('has-model');
      showFacts(shown);
      for (const panel of panels) panel.show(shown);
    },
    onGraphicsStatus(status) {
      document.body.classList.toggle('no-graphics', status.stage !== 'drawing');
      const problem = element('graphics-problem', HTMLParagraphElement);
      if ('problem' in status) {
        problem.textContent = `${status.problem} You can still see a model's facts, warnings and skeleton.`;
      } else {
        problem.textContent = status.stage === 'recovering' ? 'Restarting the graphics…' : '';
      }
    },
    onFrame() {
      for (const panel of panels) panel.refresh?.();
    },
  });
  const panels = [
    addFileInputs(viewer.loader),
    addClipList(viewer.player),
    addTransport(viewer.player),
    addViewControls(viewer),
  ];
}

try {
  run();
} catch (error) {
  showStatus({ stage: 'failed', message: (error as Error).message });
}
