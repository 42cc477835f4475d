import type { Texts } from '../texts.ts';

export default {
  rule: 'Regel',
  ruleSummaries: {
    freestyle: 'Fünf oder mehr gewinnen',
    standard: 'Genau fünf gewinnen',
    renju: 'Schwarz hat verbotene Punkte',
  },
  size: 'Brettgröße',
  opponent: 'Gegner',
  opponents: { person: 'Zu zweit hier', computer: 'Computer' },
  level: 'Stufe',
  yourColour: 'Du spielst',
  coach: 'Trainer: Drohungen zeigen und vor Verlustzügen warnen',
  moveNumbers: 'Zugnummern',
  coordinates: 'Koordinaten',
  opening: 'Eröffnungsregel',
  none: 'Keine',
  places: ['Als 1.', 'Als 2.'],
  online: 'Mit Freunden',
  learn: 'Lernen',
  puzzles: 'Aufgaben',
  study: 'Analysebrett',
  diagrams: {
    five: 'Schwarz hat fünf',
    four: 'Ein Vierer',
    openThree: 'Ein offener Dreier',
    brokenThree: 'Ein Dreier mit Lücke',
    six: 'Sechs gewinnen nicht',
    doubleThree: 'Doppeldreier',
    doubleFour: 'Doppelvierer',
    overline: 'Überlänge',
  },
  help: {
    basics: {
      heading: 'Fünf in einer Reihe',
      text: 'Schwarz beginnt, dann setzt ihr abwechselnd einen Stein auf einen Schnittpunkt. Fünf in einer Reihe gewinnen: waagerecht, senkrecht oder diagonal. Ein volles Brett ist remis. Auf dem Touchscreen tippst du einmal zum Zielen und noch einmal zum Setzen.',
    },
    threats: {
      heading: 'Vierer und Dreier',
      text: 'Ein Vierer gewinnt mit dem nächsten Stein, also blocke ihn sofort. Ein offener Dreier, mit oder ohne Lücke, würde zu einem Vierer mit zwei offenen Enden, also blocke auch ihn. „Lernen“ auf der Startseite zeigt das am Brett.',
    },
    computer: {
      heading: 'Der Computer',
      text: 'Wähle ihn unter „Optionen“. Auf den unteren Stufen übersieht er manches, wie ein Mensch. „Zurück“ nimmt deinen Zug und seine Antwort zurück, „Stopp“ lässt ihn sofort ziehen, und „Tipp“ zeigt einen guten Zug. Er führt für jede Stufe eine Bilanz und bietet nach drei Siegen in vier Partien die nächste an. Der Trainer markiert Vierer und offene Dreier und fragt vor einem Zug nach, der sofort verliert.',
    },
    study: {
      heading: 'Analyse und Auswertung',
      text: '„Analyse“ bringt die Partie aufs Analysebrett, wo du andere Züge probieren kannst. Die Partie wartet so lange auf dich. Nach dem Ende zeigt „Auswerten“, wo sie entschieden wurde.',
    },
    freestyle: {
      heading: 'Freestyle',
      text: 'Fünf oder mehr in einer Reihe gewinnen. Nichts ist verboten.',
    },
    standard: {
      heading: 'Standard',
      text: 'Genau fünf gewinnen. Sechs oder mehr zählen für keinen der beiden.',
    },
    renju: {
      heading: 'Renju',
      text: 'Zum Ausgleich für den ersten Zug braucht Schwarz genau fünf und darf mit einem Stein weder zwei offene Dreier noch zwei Vierer noch sechs in einer Reihe bilden, außer der Stein macht zugleich fünf. Diese Punkte tragen ein ×: Tippe auf einen, um den Grund zu sehen. Weiß gewinnt mit fünf oder mehr. Nach drei Zügen darfst du passen. Passen beide nacheinander, ist die Partie remis.',
    },
    openings: {
      heading: 'Eröffnungsregeln',
      text: 'Turniere gleichen den Vorteil des ersten Zugs mit einer Eröffnungsregel aus, die du unter „Optionen“ wählen kannst. Eine Seite setzt die ersten Steine, und die andere darf die Farbe wählen. Es lohnt sich also, fair zu eröffnen. Nach den Renju-Regeln bietet Schwarz dann mehrere fünfte Züge an, und Weiß lässt einen davon stehen. Der Bildschirm zeigt, wer dran ist und was möglich ist.',
    },
  },
} satisfies Texts['gomokuOptions'];
