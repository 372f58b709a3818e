/** Gives a canvas as many pixels as it covers. Setting a size clears the canvas, so it is set only when new. */
export function fitCanvas(canvas: HTMLCanvasElement, maxPixelRatio: number): void {
  const ratio = Math.min(devicePixelRatio, maxPixelRatio);
  const width = Math.max(1, Math.round(canvas.clientWidth * ratio));
  const height = Math.max(1, Math.round(canvas.clientHeight * ratio));
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}
