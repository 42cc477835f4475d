import type { Config } from '../../config/config.ts';
import { ok, type Result, unwrap } from '../../core/result.ts';
import { plainText, wholeNumber } from '../../core/typed-text.ts';
import { DEFAULT_DECK, type DeckSource, deckSize } from '../../decks/deck-source.ts';
import { compactLayout, gridLayout, type LayoutRefusal } from '../../games/memory/layout.ts';
import { PRESETS, type PresetName } from '../../games/memory/presets.ts';
import type { Query } from '../shell/query.ts';
import type { MemoryOptions, Player } from './saved.ts';

/** The choices for a new game, with the sizes as typed. A link fills in the same form. */
export interface MemoryForm {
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

export function defaultForm(preset: PresetName, config: Config): MemoryForm {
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

export function formOf({ layout, players, ...options }: MemoryOptions): MemoryForm {
  const { preset, deck, revealMs, openingLook, timed } = options;
  const sizes = { rows: `${layout.rows}`, columns: `${layout.columns}`, pairs: `${layout.pairs}` };
  return { preset, ...sizes, deck, rivals: players.slice(1), revealMs, openingLook, timed };
}

/** `null` if the link names no game. */
export function formOfLink(query: Query, config: Config): MemoryForm | null {
  const size = query.get('size');
  if (size !== undefined) {
    const [rows = '', ...columns] = plainText(size).split(/[x×*]/);
    return { ...defaultForm('fruitMatcher', config), rows, columns: columns.join('x') };
  }
  const pairs = query.get('couples') ?? query.get('gentle');
  if (pairs === undefined) return null;
  return { ...defaultForm(query.has('couples') ? 'memorize' : 'gentle', config), pairs };
}

export function readForm(form: MemoryForm, config: Config): Result<MemoryOptions, LayoutRefusal> {
  const preset = PRESETS[form.preset];
  const layout =
    preset.sizedBy === 'grid'
      ? gridLayout(wholeNumber(form.rows), wholeNumber(form.columns))
      : compactLayout(wholeNumber(form.pairs));
  if (!layout.ok) return layout;
  const { deck = DEFAULT_DECK, id, effect = preset.effect } = config.memory ?? {};
  const ids = form.preset === 'memorize' && form.deck === deck ? id : undefined;
  return ok({
    preset: form.preset,
    layout: layout.value,
    deck: form.deck,
    ids: { min: ids?.min ?? 1, max: ids?.max ?? deckSize(form.deck) },
    players: ['person', ...form.rivals],
    effect,
    revealMs: form.revealMs,
    openingLook: form.openingLook,
    timed: form.timed && canBeTimed(form),
  });
}

export function canBeTimed({ preset, rivals }: MemoryForm): boolean {
  return PRESETS[preset].scored && rivals.length === 0;
}
