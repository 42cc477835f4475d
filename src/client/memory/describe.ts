import * as v from 'valibot';
import { unwrap } from '../../core/result.ts';
import { validated } from '../../core/validated.ts';
import { DECK_NAMES } from '../../decks/deck-source.ts';
import { memory } from '../../games/memory/game.ts';
import { PRESET_NAMES, PRESETS } from '../../games/memory/presets.ts';
import { score } from '../../games/memory/score.ts';
import type { Texts } from '../../locales/texts.ts';
import { Match } from '../../match/match.ts';
import type { Description } from '../shell/description.ts';
import type { Item } from '../shell/item.ts';
import { deckTitle } from './faces.ts';
import { playerNames } from './player-names.ts';
import { readSaved } from './read-saved.ts';

/** The part of a saved game that is quick to check. */
const OutlineSchema = v.object({
  options: v.object({
    preset: v.picklist(PRESET_NAMES),
    deck: v.lazy((deck) =>
      typeof deck === 'string' ? v.picklist(DECK_NAMES) : v.object({ title: v.string() }),
    ),
    layout: v.object({ pairs: v.number() }),
    players: v.array(v.string()),
  }),
});

export function describeMemory({ id, data }: Item, texts: Texts): Description | undefined {
  const options = validated(OutlineSchema, data)?.options;
  if (!options) return undefined;
  const names = playerNames(options.players, texts).map(({ name }) => name);
  return {
    title: `${deckTitle(options.deck, texts.memory)} · ${texts.library.pairs(options.layout.pairs)}`,
    details: [texts.memory.presets[options.preset], names.length > 1 ? names.join(' – ') : ''],
    route: { page: 'memory', query: { item: id } },
    outcome: () => outcomeOf(data, names, texts),
  };
}

export function isGentle({ data }: Item): boolean {
  return validated(OutlineSchema, data)?.options.preset === 'gentle';
}

function outcomeOf(data: unknown, names: readonly string[], texts: Texts): string | undefined {
  const saved = readSaved(data);
  if (!saved) return undefined;
  const { view, status } = unwrap(Match.open(memory, saved.record)).snapshot();
  const found = view.won.reduce((sum, pairs) => sum + pairs);
  if (status.kind !== 'over') return texts.library.found(found, view.places.length / 2);
  if (!PRESETS[saved.options.preset].scored) return texts.memory.allFound;
  if (names.length === 1)
    return `${texts.memory.score(score(view))} · ${texts.library.attempts(view.attempts)}`;
  const [winner = '', ...tied] = status.winners.map((seat) => names[seat]);
  const win = winner === texts.shell.you ? texts.memory.youWin : texts.memory.wins(winner);
  return `${tied.length > 0 ? texts.library.tie : win} · ${view.won.join('–')}`;
}
