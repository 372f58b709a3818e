import { type Box, localMatrix, restPose } from '@muster/shared';
import { mat4d } from 'wgpu-matrix';
import { boxOf, diagonalOf } from '../geometry/measure.ts';
import { listNames, wordsOf } from '../names.ts';
import type { ModelSource, SourcePart } from '../source.ts';
import { transformPoints } from '../geometry/transform.ts';

const HAND = /^[lr]?(hand(slot)?|wrist|palm|fist|weapon(slot)?)[lr]?$/;
/** Names of pieces, and those that a modelling tool gives, which belong with their neighbours instead of replacing them. */
const PIECE =
  /^(hand|fist|palm|fingers?|thumb|glove|gauntlet|cuff|blade|hilt|handle|grip|guard|pommel|shaft|head|rim|boss|strap|string|arrow|barrel|magazine|cube|cylinder|sphere|plane|mesh|node)$/;
/** How far from the hand a held item's box may be, as a share of that box's diagonal. */
const GRIP_REACH = 0.05;

interface Item {
  readonly name: string;
  readonly parts: SourcePart[];
  /** In the hand's space. */
  box?: Box;
}

/**
 * Some packs put every weapon in the hand at once, for the game to choose from. Keeps those that are
 * `wanted`, or else one a hand.
 */
export function chooseHeldItems(
  source: ModelSource,
  wanted: (part: SourcePart) => boolean,
  warnings: string[],
): SourcePart[] {
  const dropped = new Set<SourcePart>();
  for (const [hand, items] of findItemsByHand(source)) {
    const rivals = [...items.values()].filter(({ parts, name, box }) =>
      parts.some(wanted)
        ? true
        : box && surroundsGrip(box) && !wordsOf(name).some((word) => PIECE.test(word)),
    );
    if (rivals.length < 2) continue;
    let others = rivals.filter(({ parts }) => !parts.some(wanted));
    if (others.length === rivals.length) {
      const handName = source.nodes[hand].name;
      const kept = usualItem(handName, rivals);
      others = rivals.filter((item) => item !== kept);
      const names = listNames(others.map(({ name }) => name));
      warnings.push(
        `"${handName}" holds ${rivals.length} items at once. Showing "${kept.name}", leaving out ${names}.`,
      );
    }
    for (const item of others) for (const part of item.parts) dropped.add(part);
  }
  return source.parts.filter((part) => !dropped.has(part));
}

function usualItem(handName: string, rivals: readonly Item[]): Item {
  const isLeft = wordsOf(handName).some((word) => word === 'l' || word === 'left');
  const isShield = ({ name }: Item): boolean => wordsOf(name).includes('shield');
  return rivals.find((item) => isShield(item) === isLeft) ?? rivals[0];
}

/** An item is a child of a hand bone, with all the rigid parts at or below it. */
function findItemsByHand({ nodes, parts }: ModelSource): Map<number, Map<number, Item>> {
  const rest = restPose(nodes);
  const joints = new Set(parts.flatMap((part) => part.skin?.joints ?? []));
  const isHand = nodes.map(({ name }) => wordsOf(name).some((word) => HAND.test(word)));
  const hands = new Map<number, Map<number, Item>>();
  for (const part of parts) {
    if (part.skin) continue;
    const toHand = mat4d.identity();
    for (let node = part.node; nodes[node].parent >= 0 && !joints.has(node); node = nodes[node].parent) {
      const { parent, name } = nodes[node];
      mat4d.multiply(localMatrix(rest, node), toHand, toHand);
      if (!isHand[parent]) continue;
      const items = hands.get(parent) ?? new Map<number, Item>();
      const item = items.get(node) ?? { name, parts: [] };
      item.parts.push(part);
      item.box = boxOf(transformPoints(part.vertices.positions.slice(), toHand), item.box);
      hands.set(parent, items.set(node, item));
      break;
    }
  }
  return hands;
}

function surroundsGrip(box: Box): boolean {
  const reach = diagonalOf(box) * GRIP_REACH;
  return box.min.every((low) => low <= reach) && box.max.every((high) => high >= -reach);
}
