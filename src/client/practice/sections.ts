import { unique } from '../../core/list.ts';
import { canBePlayed, type KeptDeck } from '../../decks/dealer.ts';
import type { Deck, PracticeMode } from '../../formats/decks/deck.ts';
import type { Texts } from '../../locales/texts.ts';
import type { Word } from '../../practice/words.ts';
import type { Section } from '../learners/players.ts';
import { describeWord } from '../quiz/faces.ts';
import { link } from '../shell/button.ts';
import type { Vocabulary } from './vocabulary.ts';

const MOST_ROWS = 200;

/** What is due, and then every deck by its folder. */
export function allSections(
  vocabulary: Vocabulary,
  modes: readonly PracticeMode[],
  { practice: texts, decks }: Texts,
): Section[] {
  const own = vocabulary.own.filter(({ deck }) => canBePlayed(deck));
  const section = (heading: string, some: readonly KeptDeck[]): Section => ({
    heading,
    summary: '',
    rows: [],
    links: some.map(({ id, deck }) => {
      const due = vocabulary.due(deck).length;
      const label = [deck.title || decks.untitled, due > 0 && texts.dueCount(due)];
      return link(label.filter(Boolean).join(' · '), { page: 'practice', query: { deck: id } });
    }),
  });
  const folders = unique(own.map(({ deck }) => deck.folder ?? '')).map((name) =>
    section(
      name || decks.title,
      own.filter(({ deck }) => (deck.folder ?? '') === name),
    ),
  );
  const make = link(texts.makeDeck, { page: 'decks' });
  return [
    dueSection(vocabulary, modes, texts),
    ...(own.length > 0 ? folders : [{ ...section(decks.title, []), links: [make] }]),
    section(texts.builtIn, vocabulary.builtIn),
  ];
}

/** The ways to practise one deck, and how each of its words stands. */
export function deckSections(
  vocabulary: Vocabulary,
  id: string,
  deck: Deck,
  modes: readonly PracticeMode[],
  { practice: texts, decks }: Texts,
): [Section, Section] {
  const words = vocabulary.words(deck);
  const fresh = words.filter((word) => !vocabulary.latest(word)).length;
  const stateOf = (word: Word): string => {
    const { recall, dueDay = 0 } = vocabulary.latest(word) ?? {};
    return recall ? texts.state(recall !== 'missed', dueDay - vocabulary.today) : texts.isNew;
  };
  return [
    {
      heading: deck.title || decks.untitled,
      summary: texts.counts(words.length, vocabulary.due(deck).length, fresh),
      rows: [],
      links: modeLinks(id, modes, deck.opens ?? (fresh > 0 ? 'match' : 'type'), texts),
    },
    {
      heading: texts.words,
      summary: words.length > MOST_ROWS ? texts.firstWords(MOST_ROWS) : '',
      rows: words
        .slice(0, MOST_ROWS)
        .map((word) => ({ name: describeWord(word), value: stateOf(word) })),
      links: [],
    },
  ];
}

function dueSection(
  vocabulary: Vocabulary,
  modes: readonly PracticeMode[],
  texts: Texts['practice'],
): Section {
  const due = vocabulary.due().length;
  const gaps = vocabulary
    .words()
    .map((word) => (vocabulary.latest(word)?.dueDay ?? 0) - vocabulary.today);
  const soonest = gaps.reduce((least, gap) => Math.min(least, gap), Infinity);
  const next =
    gaps.length > 0
      ? texts.nextDue(gaps.filter((gap) => gap === soonest).length, soonest)
      : texts.begin;
  return {
    heading: due > 0 ? texts.dueToday(due) : texts.nothingDue,
    summary: due > 0 ? '' : next,
    rows: [],
    links: due > 0 ? modeLinks('', modes, 'type', texts) : [],
  };
}

function modeLinks(
  deck: string,
  modes: readonly PracticeMode[],
  advised: PracticeMode,
  texts: Texts['practice'],
): Section['links'] {
  return modes.map((mode) =>
    link(
      texts.modes[mode],
      { page: 'practice', query: { deck, mode } },
      mode === advised ? { look: 'primary' } : {},
    ),
  );
}
