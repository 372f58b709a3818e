/** Knows how large a canvas is on the page without asking for a layout, and gives it the pixels to match. */
export class CanvasSize {
  /** Of its content box, in CSS pixels. Zero while it is hidden, and until it has been laid out. */
  width = 0;
  height = 0;

  readonly #canvas: HTMLCanvasElement;
  /** The device pixels that it covers, which depend on where its edges fall. Safari does not tell. */
  #snapped: ResizeObserverSize | undefined;

  constructor(canvas: HTMLCanvasElement, signal?: AbortSignal) {
    this.#canvas = canvas;
    pinNaturalSize(canvas);
    const boxes: ResizeObserverBoxOptions[] = ['content-box'];
    if ('devicePixelContentBoxSize' in ResizeObserverEntry.prototype) boxes.push('device-pixel-content-box');
    // Either can change alone, as when the page is zoomed, and an observer watches only one.
    for (const box of boxes) {
      const observer = new ResizeObserver(([{ contentRect, devicePixelContentBoxSize }]) => {
        this.width = contentRect.width;
        this.height = contentRect.height;
        this.#snapped = devicePixelContentBoxSize?.[0];
      });
      observer.observe(canvas, { box });
      signal?.addEventListener('abort', () => observer.disconnect());
    }
  }

  /**
   * Gives the canvas a pixel for each of the device's, or fewer to keep within `maxPixelRatio` for each CSS pixel and
   * `maxSide` in all. Returns false, and leaves it alone, if it has no area.
   */
  fit(maxPixelRatio = Infinity, maxSide = Infinity): boolean {
    const width = toDevicePixels(this.width, this.#snapped?.inlineSize);
    const height = toDevicePixels(this.height, this.#snapped?.blockSize);
    if (width === 0 || height === 0) return false;
    const scale = Math.min(1, maxPixelRatio / devicePixelRatio, maxSide / Math.max(width, height));
    const canvas = this.#canvas;
    const fittedWidth = Math.max(1, Math.round(width * scale));
    const fittedHeight = Math.max(1, Math.round(height * scale));
    // Setting a size clears the canvas, even if it is the same.
    if (canvas.width !== fittedWidth) canvas.width = fittedWidth;
    if (canvas.height !== fittedHeight) canvas.height = fittedHeight;
    return true;
  }
}

/** The browser's own count is of the real screen, so it is passed over where a device is being emulated. */
function toDevicePixels(cssPixels: number, snapped = NaN): number {
  const exact = cssPixels * devicePixelRatio;
  return Math.abs(snapped - exact) <= 1 ? snapped : Math.round(exact);
}

/** Where CSS gives a canvas no size, it is as large as its pixels are many, so more pixels would grow it without end. */
function pinNaturalSize(canvas: HTMLCanvasElement): void {
  const { style, width, height } = canvas;
  const { contain, aspectRatio } = getComputedStyle(canvas);
  if (/(^| )size|strict/.test(contain)) return;
  style.contain = 'size';
  style.containIntrinsicSize = `${width}px ${height}px`;
  if (!/^\d/.test(aspectRatio)) style.aspectRatio = `auto ${width} / ${height}`;
}
