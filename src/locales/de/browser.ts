import type { Texts } from '../texts.ts';

export default {
  tooOld: 'Dieser Browser ist zu alt. Bitte aktualisiere ihn.',
  openOutside:
    'WeChat speichert Dateien nicht immer. Tippe zum Herunterladen auf ⋯ und öffne diese Seite im Browser.',
  staysBehind: {
    library:
      'Deine Spiele und Stapel bleiben in WeChat. Um etwas mitzunehmen, öffne seinen Link im Browser. Ein Link enthält keine Fotos und Töne.',
    race: 'Dieses Rennen bleibt in WeChat. Mach ein Bildschirmfoto der Ergebnisse und starte das nächste Rennen im Browser.',
  },
} satisfies Texts['browser'];
