// `muster/input`: actions, modifiers, triggers and mapping contexts.
export { InputSystem } from '@muster/input';
