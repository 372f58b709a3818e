import { counted, type Player, type Shown } from '@muster/viewer';
import { create, element } from '../elements.ts';
import { asSeconds } from './format.ts';
import type { Panel } from './panel.ts';

/** A list with more clips than this gets a filter. */
const LONG_LIST = 8;

export function addClipList(player: Player): Panel {
  const list = element('clip-list', HTMLDivElement);
  const filter = element('filter', HTMLInputElement);
  let rows: { row: HTMLElement; words: string }[] = [];

  function createRow({ clips, roles }: Shown['model'], index: number) {
    const { name, duration } = clips[index];
    const played = Object.entries(roles).flatMap(([role, clip]) => (clip === index ? [role] : []));
    const radio = Object.assign(create('input'), {
      type: 'radio',
      name: 'clip',
      checked: index === player.clip,
    });
    // Arrow keys click too. Unlike a change, a click on the chosen clip can play it again.
    radio.addEventListener('click', () => player.select(index));
    const row = create('label');
    const badges = played.map((role) => create('span', role, 'role'));
    row.append(
      radio,
      create('span', name, 'name'),
      ...badges,
      create('span', asSeconds(duration), 'duration'),
    );
    return { row, words: [name, ...played].join(' ').toLowerCase() };
  }

  filter.addEventListener('input', () => {
    const wanted = filter.value.toLowerCase().split(/\s+/);
    for (const { row, words } of rows) row.hidden = !wanted.every((word) => words.includes(word));
  });

  return {
    show({ model }) {
      // Those that the crowd plays come first.
      const order = new Set([...Object.values(model.roles), ...model.clips.keys()]);
      rows = [...order].map((index) => createRow(model, index));
      list.replaceChildren(...rows.map(({ row }) => row));
      filter.value = '';
      filter.hidden = rows.length <= LONG_LIST;
      element('clip-count', HTMLHeadingElement).textContent = counted(rows.length, 'clip');
    },
  };
}
