import { counted, drawnLodsOf, type Shown, trianglesOf } from '@muster/viewer';
import { create, element } from '../elements.ts';
import { asLength } from './format.ts';

export function showFacts({ model, framing, warnings }: Shown): void {
  const facts = {
    Size: `${Array.from(framing.size, (side) => side.toFixed(2)).join(' × ')} m`,
    Triangles: trianglesOf(drawnLodsOf(model)[0]),
    Bones: model.kind === 'animated' ? model.boneCount : 0,
    Materials: model.lods[0].sections.length,
    Textures: model.images.length,
  };
  element('floor', HTMLElement).textContent = asLength(framing.square);
  element('name', HTMLHeadingElement).textContent = model.name;
  element('facts', HTMLDListElement).replaceChildren(
    ...Object.entries(facts).flatMap(([label, value]) => [
      create('dt', label),
      create('dd', value.toLocaleString('en')),
    ]),
  );
  element('warnings', HTMLDetailsElement).hidden = warnings.length === 0;
  element('warning-count', HTMLElement).textContent = counted(warnings.length, 'warning');
  element('warning-list', HTMLUListElement).replaceChildren(
    ...warnings.map((warning) => create('li', warning)),
  );
}
