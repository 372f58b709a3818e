import type { ChooserTable, Game } from 'muster/server';

export interface DemoOptions extends Pick<Game, 'timeOfDay' | 'dayLength'> {
  /** How many characters. Default: the scene's own number. */
  readonly crowd?: number;
  /** A whole number from 0 to 2³² - 1. Default 1. */
  readonly seed?: number;
  /** The path of a model for each kind of character. Default: the built-in knight. */
  readonly character?: string | readonly string[];
  /** The paths of files with more clips, for every kind. Default none. */
  readonly clips?: readonly string[];
  /** The path of a JSON config, for every kind. Default none. */
  readonly config?: string;
  /** Which obstacles are crossed, and with which clips. Default: the built-in table. */
  readonly chooser?: ChooserTable;
  /** The path of a model for the towers. Default: the built-in tower. */
  readonly prop?: string;
  /** The path of a model that replaces the scene's own level. Default none. */
  readonly level?: string;
  /** Metres to each of that model's units. Default 1. */
  readonly levelScale?: number;
  /** The side, in metres, of generated ground for that model to stand on. Default 0, for none. */
  readonly levelGround?: number;
}
