import type { Texts } from '../texts.ts';

export default {
  name: 'Wettrennen',
  note: (most) => `Bis zu ${most}`,
  standings: 'Alle ansehen',
  joined: (racers) =>
    racers === 0 ? 'Warten auf die Klasse' : `${racers} ${racers === 1 ? 'ist' : 'sind'} bereit`,
  finished: (done, racers) => `${done} von ${racers} fertig`,
  results: 'Ergebnisse',
  resultsOf: (round) => `Ergebnisse von Rennen ${round}`,
  toRoom: 'Zurück zum Raum',
  youAreIn: 'Du bist dabei. Es geht los, wenn die Lehrkraft das Rennen startet.',
  youAreNext: 'Dieses Rennen ist vorbei. Beim nächsten bist du dabei.',
  waiting: (pupils) => `${pupils} ${pupils === 1 ? 'wartet' : 'warten'} auf das nächste Rennen`,
  late: 'Verspätet',
  didNotPlay: 'Nicht gespielt',
  codeToJoin: (code) => `Code zum Mitmachen: ${code}`,
  yourPlace: (place, racers) => `Dein Platz: ${place} von ${racers}`,
  removed: 'Die Lehrkraft hat deinen Namen entfernt.',
  rejoin: 'Ohne Namen mitmachen',
  next: { lobby: 'Rennen starten', racing: 'Rennen beenden', over: 'Neues Rennen' },
  remove: (name) => `${name} entfernen`,
  place: 'Platz',
  tally: (attempts, mistakes) =>
    `${attempts} ${attempts === 1 ? 'Versuch' : 'Versuche'}, ${mistakes} Fehler`,
  mostMissed: 'Am häufigsten verfehlt',
  noneMissed: 'Kein Paar wurde verfehlt',
  missedBy: (racers) => `${racers} Schüler`,
  files: { results: 'Ergebnisse (CSV)', missed: 'Verfehlte Paare (CSV)' },
  columns: {
    results: ['Platz', 'Name', 'Gefundene Paare', 'Versuche', 'Fehler', 'Sekunden', 'Punkte'],
    missed: ['Seite A', 'Seite B', 'Verfehlt von'],
    note: 'Anmerkung',
  },
  confirmations: {
    finish: { question: 'Das Rennen beenden, bevor alle fertig sind?', yes: 'Beenden' },
    restart: {
      question: 'Ein neues Rennen starten? Diese Ergebnisse bleiben auf diesem Gerät.',
      yes: 'Starten',
    },
    remove: (name) => ({ question: `${name} entfernen?`, yes: 'Entfernen' }),
    removeResult: (name) => ({
      question: `${name} entfernen und das Ergebnis in diesem Rennen endgültig löschen?`,
      yes: 'Entfernen',
    }),
  },
  notices: { fileFailed: 'Die Datei ließ sich nicht schreiben: Der Speicher ist voll.' },
} satisfies Texts['race'];
