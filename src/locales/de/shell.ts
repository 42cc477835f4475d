import type { Texts } from '../texts.ts';

export default {
  home: 'Startseite',
  newGame: 'Neues Spiel',
  start: 'Neues Spiel',
  options: 'Optionen',
  howToPlay: 'Anleitung',
  close: 'Schließen',
  dismiss: 'Ausblenden',
  previousGame: 'Zurück zum vorigen Spiel',
  sound: 'Ton',
  retry: 'Noch einmal',
  vibration: 'Vibration',
  you: 'Du',
  player: (number) => `Spieler ${number}`,
  share: 'Teilen',
  link: 'Link',
  copy: 'Link kopieren',
  copied: 'Kopiert',
  qr: 'QR-Code des Links',
  carryOn: (game) => `${game}: Spiel hier weiter`,
  notices: {
    loadFailed:
      'Dieser Teil ließ sich nicht laden. Prüfe die Verbindung und versuch es noch einmal.',
    badConfig: (cause) => `config.json wird ignoriert – ${cause}.`,
    lateConfig: 'Die Einstellungen dieser Website sind jetzt da. Sie gelten ab dem nächsten Spiel.',
    unknownPage: 'Dieser Link führt in Pairfive ins Leere. Wähle unten ein Spiel.',
    storageBlocked:
      'Der Speicher ist auf diesem Gerät gesperrt. Du kannst spielen, aber nichts wird gespeichert.',
    storageFull:
      'Der Speicher ist voll oder gesperrt. Du kannst weiterspielen, aber nichts wird gespeichert.',
    storageCleared: 'Der Speicher wurde geleert. Was du gerade siehst, ist wieder gespeichert.',
    saveDamaged:
      'Ein Teil deiner Daten ist beschädigt und nicht lesbar. Er wurde beiseitegelegt, nicht gelöscht.',
    saveNewer:
      'Deine Daten stammen aus einer neueren Version von Pairfive und bleiben unverändert. Du kannst spielen, aber erst nach einem Update wieder speichern.',
    itemsUnreadable:
      'Ein Teil deiner Bibliothek ist beschädigt oder stammt aus einer neueren Version von Pairfive. Er bleibt unverändert.',
    noSuchItem:
      'Das ist nicht in der Bibliothek auf diesem Gerät. Vielleicht liegt es im Papierkorb.',
    otherTab: 'Dieses Spiel ist auch in einem anderen Tab offen. Beide zeigen den letzten Zug.',
    changedTwice:
      'Das wurde auch in einem anderen Tab geändert. Beide Versionen sind in der Bibliothek.',
  },
} satisfies Texts['shell'];
