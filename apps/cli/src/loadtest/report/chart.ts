import { nice, ticks } from 'd3-array';
import { rounded } from '../distribution.ts';
import { brief } from '../rows.ts';
import { type Html, markup } from './html.ts';

/** Lines with more points than this are drawn without dots. */
const MOST_DOTS = 16;

export interface Chart {
  readonly title: string;
  readonly unit: string;
  /** In rising order. */
  readonly x: readonly number[];
  readonly xUnit: string;
  /** Up to three. NaN leaves a gap. */
  readonly lines: Readonly<Record<string, readonly number[]>>;
  /** Drawn as a dashed line. */
  readonly limit?: number;
  /** The part before this is shaded. */
  readonly steadyFrom?: number;
}

/** Only the lines are SVG, stretched to fit, so that the labels keep their size on any screen. */
export function drawChart({ title, unit, x, xUnit, lines, limit, steadyFrom }: Chart): Html | undefined {
  const drawn = Object.entries(lines).filter(([, values]) => values.some(Number.isFinite));
  if (drawn.length === 0) return undefined;
  const peak = Math.max(...drawn.flatMap(([, values]) => values.filter(Number.isFinite)));
  // A limit far above the figures would flatten them.
  const shownLimit = limit !== undefined && limit <= 4 * peak ? limit : undefined;
  const [, top] = nice(0, Math.max(peak, shownLimit ?? 0) * 1.02 || 1, 4);
  const right = x.at(-1) || 1;
  const across = (value: number): number => rounded((100 * value) / right);
  const down = (value: number): number => rounded(100 - (100 * value) / top);

  const pathOf = (values: readonly number[]): string =>
    values
      .map((value, at) => {
        if (!Number.isFinite(value)) return '';
        return `${Number.isFinite(values[at - 1]) ? 'L' : 'M'}${across(x[at])} ${down(value)}h0`;
      })
      .join('');
  const levels = ticks(0, top, 4);
  const paths = drawn.map(([, values], index) => {
    const path = pathOf(values);
    const dots =
      x.length <= MOST_DOTS && markup`<path class="dots s${index}" d="${path.replaceAll('L', 'M')}"/>`;
    return markup`<path class="s${index}" d="${path}"/>${dots}`;
  });

  return markup`<figure>
<figcaption><b>${title}</b> <span class="quiet">${unit}</span><span class="keys">${[
    drawn.map(([name], index) => markup`<span><i class="s${index}"></i>${name}</span>`),
    shownLimit !== undefined && markup`<span><i class="limit"></i>limit</span>`,
  ]}</span></figcaption>
<div class="plot"><svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label="${title}, peaking at ${brief(peak)} ${unit}">${[
    steadyFrom !== undefined && markup`<rect width="${Math.min(100, across(steadyFrom))}" height="100"/>`,
    levels.map((level) => markup`<path class="grid" d="M0 ${down(level)}H100"/>`),
    shownLimit !== undefined && markup`<path class="limit" d="M0 ${down(shownLimit)}H100"/>`,
    paths.reverse(),
  ]}</svg>${[
    levels.map((level) => markup`<span class="y" style="top:${down(level)}%">${brief(level)}</span>`),
    ticks(0, right, 4).map(
      (value, index) =>
        markup`<span class="x" style="left:${across(value)}%">${brief(value)}${index === 0 && ` ${xUnit}`}</span>`,
    ),
  ]}</div>
</figure>`;
}
