import type { Config } from '../../config/config.ts';
import { ok, type Result, unwrap } from '../../core/result.ts';
import { plainText, wholeNumber } from '../../core/typed-text.ts';
import { DEFAULT_DECK, type DeckSource, deckSize } from '../../decks/deck-source.ts';
import {
  compactLayout,
  gridLayout,
  type LayoutRefusal,
  MAX_PAIRS,
  MIN_PAIRS,
} from '../../games/memory/layout.ts';
import { PRESETS, type PresetName } from '../../games/memory/presets.ts';
import { type Notice, notice } from '../shell/notices.ts';
import type { Query } from '../shell/query.ts';
import type { MemoryOptions, Player } from './saved.ts';

/** The choices for a new game, with the sizes as typed. A link fills in the same choices. */
export interface MemoryChoices {
  readonly preset: PresetName;
  readonly rows: string;
  readonly columns: string;
  readonly pairs: string;
  readonly deck: DeckSource;
  /** Who plays after the first person. */
  readonly rivals: readonly Player[];
  readonly revealMs: number | null;
  readonly openingLook: boolean;
  readonly timed: boolean;
}

export function defaultPreset(config: Config): PresetName {
  return config.memory?.couples === undefined ? 'fruitMatcher' : 'memorize';
}

export function defaultChoices(preset: PresetName, config: Config): MemoryChoices {
  const { scored, openingLook, ...defaults } = PRESETS[preset];
  // A gentle game stays small and unhurried whatever the configuration says.
  const configured = (scored && config.memory) || {};
  const { rows, columns } = unwrap(compactLayout(PRESETS.fruitMatcher.pairs));
  return {
    preset,
    rows: `${rows}`,
    columns: `${columns}`,
    pairs: `${configured.couples ?? defaults.pairs}`,
    deck: config.memory?.deck ?? DEFAULT_DECK,
    rivals: [],
    revealMs: configured.revealMs ?? defaults.revealMs,
    openingLook,
    timed: false,
  };
}

export function choicesOf({ layout, players, ...options }: MemoryOptions): MemoryChoices {
  const { preset, deck, revealMs, openingLook, timed } = options;
  const sizes = { rows: `${layout.rows}`, columns: `${layout.columns}`, pairs: `${layout.pairs}` };
  return { preset, ...sizes, deck, rivals: players.slice(1), revealMs, openingLook, timed };
}

/** `null` if the link names no game. `resume` alone stands for the usual one. */
export function choicesOfLink(query: Query, config: Config): MemoryChoices | null {
  const size = query.size;
  if (size !== undefined) {
    const [rows = '', ...columns] = plainText(size).split(/[x×*]/);
    return { ...defaultChoices('fruitMatcher', config), rows, columns: columns.join('x') };
  }
  const pairs = query.couples ?? query.gentle;
  if (pairs === undefined)
    return query.resume === undefined ? null : defaultChoices(defaultPreset(config), config);
  return { ...defaultChoices(query.couples !== undefined ? 'memorize' : 'gentle', config), pairs };
}

export function readChoices(
  choices: MemoryChoices,
  config: Config,
): Result<MemoryOptions, LayoutRefusal> {
  const preset = PRESETS[choices.preset];
  const layout =
    preset.sizedBy === 'grid'
      ? gridLayout(wholeNumber(choices.rows), wholeNumber(choices.columns))
      : compactLayout(wholeNumber(choices.pairs));
  if (!layout.ok) return layout;
  const { deck = DEFAULT_DECK, id, effect = preset.effect } = config.memory ?? {};
  const ids = choices.preset === 'memorize' && choices.deck === deck ? id : undefined;
  return ok({
    preset: choices.preset,
    layout: layout.value,
    deck: choices.deck,
    ids: { min: ids?.min ?? 1, max: ids?.max ?? deckSize(choices.deck) },
    players: ['person', ...choices.rivals],
    effect,
    revealMs: choices.revealMs,
    openingLook: choices.openingLook,
    timed: choices.timed && canBeTimed(choices),
  });
}

export function canBeTimed({ preset, rivals }: MemoryChoices): boolean {
  return PRESETS[preset].scored && rivals.length === 0;
}

export function layoutNotice(refusal: LayoutRefusal): Notice {
  if (refusal === 'tooFew') return notice('memory', refusal, MIN_PAIRS);
  return refusal === 'tooLarge' ? notice('memory', refusal, MAX_PAIRS) : notice('memory', refusal);
}
