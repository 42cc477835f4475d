import type { Texts } from '../texts.ts';

const words = (count: number): string => (count === 1 ? '1 Wort' : `${count} Wörter`);
const when = (days: number): string => (days === 1 ? 'morgen' : `in ${days} Tagen`);

export default {
  title: 'Üben',
  modes: { match: 'Zuordnen', listen: 'Hören und wählen', type: 'Antwort schreiben' },
  dueToday: (count) => `${words(count)} heute fällig`,
  dueWords: 'Heute fällig',
  dueCount: (count) => `${count} fällig`,
  nothingDue: 'Heute ist nichts fällig',
  nextDue: (count, days) => `Als Nächstes: ${words(count)} ${when(days)}.`,
  begin:
    'Wähle einen Stapel. Seine Wörter erscheinen hier wieder, wenn es Zeit zum Wiederholen ist.',
  builtIn: 'Mitgelieferte Stapel',
  makeDeck: 'Stapel aus einer Wortliste erstellen',
  counts: (all, due, fresh) =>
    [words(all), due > 0 && `${due} fällig`, fresh > 0 && `${fresh} neu`]
      .filter(Boolean)
      .join(' · '),
  words: 'Wörter',
  firstWords: (count) => `Die ersten ${count}`,
  isNew: 'Neu',
  state: (wasKnown, days) => `${wasKnown ? '✓' : '✗'} ${days > 0 ? when(days) : 'fällig'}`,

  progress: (done, total) => `${done} von ${total} geschafft`,
  instructions: {
    match: 'Tippe auf zwei, die zusammengehören.',
    choose: 'Was gehört dazu?',
    chooseHeard: 'Hör zu. Welches ist es?',
    type: 'Schreibe das passende Wort.',
    typeHeard: 'Hör zu und schreibe, was du hörst.',
  },
  noVoice: 'Dieses Gerät kann es nicht vorlesen.',
  noLanguage: 'Der Stapel hat keine Sprache unter „Vorlesen auf“.',
  instead: { choose: 'Lies es und wähle.', type: 'Schreibe es ab.' },
  waiting: 'Warten auf die Verbindung. Deine Antwort bleibt erhalten.',
  unnamed: (number) => `Auswahl ${number}`,
  hear: 'Anhören',
  reveal: 'Wort zeigen',
  yourAnswer: (language) => (language ? `Deine Antwort auf ${language}` : 'Deine Antwort'),
  check: 'Prüfen',
  giveUp: 'Weiß ich nicht',
  next: 'Weiter',
  noMatch: 'Das ist kein Paar.',
  itIs: 'Die Antwort ist:',
  verdicts: {
    right: 'Richtig',
    accent: 'Das Wort stimmt, aber achte auf Akzente und Umlaute:',
    article: 'Das Wort stimmt, aber achte auf den Artikel:',
    wrong: 'Nicht ganz. Die Antwort ist:',
  },

  knew: (known, all) => `Du wusstest ${known} von ${all}`,
  toLearn: 'Noch zu lernen',
  known: 'Auf Anhieb richtig',
  youTyped: (typed) => `Du hast „${typed}“ geschrieben`,
  playGame: 'Memory mit diesen Wörtern',
  sameWords: { match: 'Jetzt zuordnen', listen: 'Jetzt hören', type: 'Jetzt schreiben' },
  again: 'Diese noch einmal',
  nextWords: 'Nächste Wörter',
  done: 'Fertig',
} satisfies Texts['practice'];
