import type { BitReader, BitWriter } from './bits.ts';

export const ROUGH_RATE_STEP = 1 / 4;
const PHASE_BITS = 3;

/** All that the coarsest tiers say of an animator. */
export interface RoughAnimation {
  clip: number;
  loop: boolean;
  /** In steps of `ROUGH_RATE_STEP`. */
  rate: number;
  /** From 0 to 1. It is not sent for a loop. */
  phase: number;
}

export function createRoughAnimation(): RoughAnimation {
  return { clip: 0, loop: true, rate: 0, phase: 0 };
}

export function writeRoughAnimation(writer: BitWriter, { clip, loop, rate, phase }: RoughAnimation): void {
  writer.unsigned(clip, 1);
  writer.signed(rate - 1 / ROUGH_RATE_STEP, 0);
  if (!writer.flag(loop)) writer.bits(Math.round(phase * (2 ** PHASE_BITS - 1)), PHASE_BITS);
}

export function readRoughAnimation(reader: BitReader, out: RoughAnimation): void {
  out.clip = reader.unsigned(1);
  out.rate = reader.signed(0) + 1 / ROUGH_RATE_STEP;
  out.loop = reader.flag();
  out.phase = out.loop ? 0 : reader.bits(PHASE_BITS) / (2 ** PHASE_BITS - 1);
}
