import type { Expected } from '../../config/config.ts';
import type { Texts } from '../texts.ts';

export default {
  tooBig: ({ kilobytes }) => `die Datei ist größer als ${kilobytes} kB`,
  notUnicode: () => 'die Datei muss als UTF-8 gespeichert sein',
  syntax: ({ line, reason }) => `kein gültiges JSON${line ? ` in Zeile ${line}` : ''}: ${reason}`,
  unknownKey: ({ key, known }) =>
    `„${key}“ ist kein bekannter Schlüssel (auf dieser Ebene gibt es ${known.join(', ')})`,
  mismatch: ({ key, expected, found }) =>
    `${key ? `„${key}“` : 'die Datei'} ist ${found}, erwartet wird ${describeExpected(expected)}`,
} satisfies Texts['config'];

function describeExpected(expected: Expected): string {
  switch (expected.kind) {
    case 'object':
      return 'ein Objekt in { }';
    case 'text':
      return `ein Text mit ${expected.min} bis ${expected.max} Zeichen`;
    case 'integer':
      return `eine ganze Zahl von ${expected.min} bis ${expected.max}`;
    case 'upToMax':
      return `eine ganze Zahl von ${expected.min} bis ${expected.max} (nicht größer als „memory.id.max“)`;
    case 'picture':
      return `eine ganze Zahl von 1 bis ${expected.max} (die Bilder des Stapels ${expected.deck})`;
    case 'oneOf':
      return `einer der Werte ${expected.names.join(', ')}`;
  }
}
