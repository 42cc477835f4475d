import { escapeUTF8 } from 'entities/escape';
import { strToU8 } from 'fflate';
import { fingerprint } from '../../core/fingerprint.ts';
import { withoutControls } from './controls.ts';
import type { DeckWithFiles } from './deck.ts';
import { writePage } from './page.ts';
import { zip } from './zip.ts';

const PAGE = 'index.html';

/** A SCORM 1.2 package: a manifest, and one page that practises the deck. */
export function writeScorm(template: string, read: DeckWithFiles): Uint8Array {
  return zip(
    new Map([
      ['imsmanifest.xml', strToU8(manifestOf(read.deck.title.trim() || 'Pairfive'))],
      [PAGE, strToU8(writePage(template, read, true))],
    ]),
  );
}

/** A platform keeps its pupils' scores for a corrected package only if the identifiers stay. */
function manifestOf(title: string): string {
  // SCORM allows a title 200 characters.
  const text = escapeUTF8(Array.from(withoutControls(title)).slice(0, 200).join(''));
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="pairfive-${fingerprint(title)}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="deck">
    <organization identifier="deck">
      <title>${text}</title>
      <item identifier="practice" identifierref="page">
        <title>${text}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="${PAGE}">
      <file href="${PAGE}"/>
    </resource>
  </resources>
</manifest>
`;
}
