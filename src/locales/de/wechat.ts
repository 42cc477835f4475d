import type { Texts } from '../texts.ts';

export default {
  ok: 'OK',
  resultButtons: { confirmText: 'Neu', cancelText: 'OK' },
  failures: {
    copyUndeclared:
      'Der Link wurde nicht kopiert, weil der Datenschutzhinweis dieses Miniprogramms die Zwischenablage nicht nennt. Sag dem Anbieter Bescheid und nutze „An Freunde senden“ oder den Raumcode.',
    copyRefused:
      'Der Link wurde nicht kopiert, weil der Datenschutzhinweis abgelehnt wurde. Tippe noch einmal und stimme zu, oder nutze „An Freunde senden“.',
    copy: 'WeChat konnte den Link nicht kopieren. Nutze „An Freunde senden“ oder den Raumcode.',
    sendFile:
      'WeChat konnte die Datei nicht in einen Chat senden. Die Ergebnisse bleiben hier. Versuch es noch einmal oder aktualisiere WeChat.',
    openPage:
      'WeChat konnte diese Seite nicht laden. Prüfe die Verbindung und versuch es noch einmal.',
  },
  notices: {
    soundUnreachable: 'Der Ton einer Karte ließ sich nicht laden. Prüfe die Verbindung.',
    soundUnplayable:
      'WeChat kann die Töne dieses Stapels auf diesem Gerät nicht abspielen. Öffne den Raum im Browser oder bitte um Töne als MP3.',
    serverUnlisted:
      'WeChat sperrt den Server, weil seine Domain für dieses Miniprogramm nicht eingetragen ist. Sag dem Anbieter Bescheid und spiele so lange im Browser.',
  },
} satisfies Texts['wechat'];
