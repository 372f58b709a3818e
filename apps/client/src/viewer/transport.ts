import type { Player, Shown } from '@muster/viewer';
import { element, setText } from '../elements.ts';
import { asSeconds } from './format.ts';
import type { Panel } from './panel.ts';

const FRAMES_BY_KEY: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
};

/** Play, scrub, loop, speed and cross-fade. */
export function addTransport(player: Player): Panel {
  const play = element('play', HTMLButtonElement);
  const scrubber = element('scrubber', HTMLInputElement);
  const position = element('position', HTMLSpanElement);
  const blend = element('blend', HTMLSpanElement);
  const loop = element('loop', HTMLInputElement);
  let clips: Shown['model']['clips'] = [];

  const togglePlay = (): void => (player.playing ? player.pause() : player.play());
  play.addEventListener('click', togglePlay);
  addEventListener('keydown', (event) => {
    if (event.code === 'Space' && [document.body, scrubber].includes(event.target as HTMLElement))
      togglePlay();
  });

  const lastFrame = (): number => Math.max(1, clips[player.clip].frameCount - 1);
  scrubber.addEventListener('pointerdown', () => player.pause());
  scrubber.addEventListener('input', () => player.seek(scrubber.valueAsNumber));
  scrubber.addEventListener('keydown', (event) => {
    const frames = FRAMES_BY_KEY[event.key];
    if (!frames) return;
    event.preventDefault();
    player.seek((Math.round(scrubber.valueAsNumber * lastFrame()) + frames) / lastFrame());
  });

  loop.addEventListener('change', () => (player.loop = loop.checked));
  addSlider('speed', (speed) => `${(player.speed = speed).toFixed(2)}×`);
  addSlider('fade', (fade) => asSeconds((player.fade = fade)));

  return {
    show({ model }) {
      clips = model.clips;
      element('transport', HTMLFieldSetElement).hidden = clips.length === 0;
    },
    refresh() {
      if (clips.length === 0) return;
      const { current, from, weight } = player.sample();
      const { name, duration, frameCount } = clips[current.clip];
      const time = `${(current.phase * duration).toFixed(2)} / ${asSeconds(duration)}`;
      const text = `${time} · frame ${Math.round(current.frame + current.ratio)} / ${frameCount - 1}`;
      scrubber.valueAsNumber = current.phase;
      scrubber.ariaValueText = text;
      setText(position, text);
      setText(play, player.playing ? 'Pause' : 'Play');
      setText(blend, weight < 1 ? `${clips[from.clip].name} → ${name} ${Math.floor(weight * 100)}%` : name);
    },
  };
}

/** `apply` takes each value, and returns the text to show for it. */
function addSlider(id: string, apply: (value: number) => string): void {
  const slider = element(id, HTMLInputElement);
  const update = (): void => setText(element(`${id}-text`, HTMLSpanElement), apply(slider.valueAsNumber));
  slider.addEventListener('input', update);
  update();
}
