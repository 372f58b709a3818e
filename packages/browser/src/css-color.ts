/** Of 0xRRGGBB. */
export function cssColorOf(color: number): string {
  return `#${color.toString(16).padStart(6, '0')}`;
}
