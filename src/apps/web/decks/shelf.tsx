import type { VNode } from 'preact';
import type { KeptDeck } from '../../../client/decks/library.ts';
import type { PreviewScreen } from '../../../client/decks/preview.ts';
import { DECK_TEXTS } from '../../../client/decks/texts.ts';
import { canBePlayed } from '../../../decks/dealer.ts';
import { FileButton } from '../ui/file-button.tsx';
import { Fields } from '../ui/form.tsx';
import { IconButton } from '../ui/icon.tsx';
import { backUp } from './exports.ts';
import { ShareButton } from './share.tsx';
import { EDITOR_TEXTS } from './texts.ts';
import type { Workshop } from './workshop.ts';

export function Shelf({ workshop }: { workshop: Workshop }): VNode {
  const { language } = workshop.app;
  const { library } = workshop.own;
  const texts = { ...DECK_TEXTS[language], ...EDITOR_TEXTS[language] };
  const reading = workshop.preview.screen(language);
  const take = (files: File[]): void => void workshop.take(files);
  return (
    <>
      <section class="box">
        <label class="field">
          <span>{texts.paste}</span>
          <textarea
            rows={5}
            dir="auto"
            placeholder={texts.example}
            value={workshop.pasted}
            onInput={({ currentTarget }) => workshop.paste(currentTarget.value)}
          />
        </label>
        {reading ? (
          <Reading workshop={workshop} screen={reading} />
        ) : (
          <>
            <div class="actions">
              <FileButton icon="file" label={texts.openFile} onFiles={take} />
              <FileButton
                icon="picture"
                label={texts.fromPhotos}
                accept="image/*"
                multiple
                onFiles={take}
              />
              <IconButton
                captioned
                icon="add"
                label={texts.fromNothing}
                onClick={() => workshop.create()}
              />
            </div>
            <small>
              {texts.fileKinds} {texts.privacy}
            </small>
          </>
        )}
      </section>
      {library.removed && (
        <p role="status">
          {texts.removed(workshop.describe(library.removed).title)}{' '}
          <button type="button" class="button link" onClick={() => library.restore()}>
            {texts.undo}
          </button>
        </p>
      )}
      <ul>
        {library.decks.map((kept) => (
          <Entry key={kept.id} workshop={workshop} kept={kept} />
        ))}
      </ul>
      {library.decks.length > 0 && (
        <button type="button" class="button link" onClick={() => backUp(workshop)}>
          {texts.backUp}
        </button>
      )}
    </>
  );
}

/** How the list or file was read. */
function Reading({ workshop, screen }: { workshop: Workshop; screen: PreviewScreen }): VNode {
  const { language } = workshop.app;
  const texts = DECK_TEXTS[language];
  const action = (label: string, act: () => unknown, look = ''): VNode => (
    <button type="button" class={`button ${look}`} onClick={act}>
      {label}
    </button>
  );
  return (
    <>
      {screen.refusal ? (
        <p role="alert">{screen.refusal}</p>
      ) : (
        <p role="status">
          <b>{screen.heading}</b>
        </p>
      )}
      <div class="actions">
        {screen.canPlay && action(texts.play, () => workshop.keepAnd('play'), 'primary')}
        {workshop.preview.decks.length === 1 && action(texts.edit, () => workshop.keepAnd('edit'))}
        {screen.canKeep && action(texts.keep, () => workshop.keepAnd())}
        {action(texts.cancel, () => workshop.paste(''))}
      </div>
      <ul class="warnings">
        {screen.warnings.map((warning) => (
          <li key={warning}>{warning}</li>
        ))}
      </ul>
      <Fields controls={workshop.preview.controls(language)} />
      <table>
        {screen.rows.map(({ a, b }, place) => (
          <tr key={place}>
            <td dir="auto">{a}</td>
            <td dir="auto">{b}</td>
          </tr>
        ))}
      </table>
      {screen.rest && <small>{screen.rest}</small>}
    </>
  );
}

function Entry({ workshop, kept }: { workshop: Workshop; kept: KeptDeck }): VNode {
  const texts = DECK_TEXTS[workshop.app.language];
  const { title, summary } = workshop.describe(kept);
  return (
    <li class="box entry">
      <div>
        <h2>{title}</h2>
        <small>{summary}</small>
      </div>
      <IconButton
        icon="remove"
        label={texts.remove}
        onClick={() => workshop.own.library.remove(kept.id)}
      />
      <IconButton icon="edit" label={texts.edit} onClick={() => workshop.edit(kept)} />
      <ShareButton workshop={workshop} deck={kept.deck} />
      {canBePlayed(kept.deck) && (
        <a class="button race-link" href={`#/online?game=race&deck=${kept.id}`}>
          {texts.race}
        </a>
      )}
      <button type="button" class="button primary" onClick={() => workshop.play(kept)}>
        {texts.play}
      </button>
    </li>
  );
}
