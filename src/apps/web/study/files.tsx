import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { boardModel } from '../../../client/board/board-model.ts';
import { GOMOKU_TEXTS } from '../../../client/gomoku/texts.ts';
import { choice } from '../../../client/shell/form.ts';
import { setupControls } from '../../../client/study/options.ts';
import type { StudyPresenter } from '../../../client/study/page.ts';
import { queryOf, titleOf } from '../../../client/study/screen.ts';
import { range } from '../../../core/list.ts';
import { writePos } from '../../../formats/records/pos-text.ts';
import { writePsq } from '../../../formats/records/psq.ts';
import { gomoku } from '../../../games/gomoku/game.ts';
import { download } from '../download.ts';
import { FileButton } from '../ui/file-button.tsx';
import { Fields } from '../ui/form.tsx';
import { IconButton } from '../ui/icon.tsx';
import { Sheet } from '../ui/sheet.tsx';
import type { Opener } from './opener.ts';
import { pictureOf } from './picture.ts';
import { FILE_TEXTS } from './texts.ts';

/** A list longer than this would stall the page. `pairfive convert --game` reaches the rest. */
const MAX_LISTED_GAMES = 2000;
const FORMATS = ['sgf', 'psq', 'pos', 'png'] as const;

export interface StudyProps {
  presenter: StudyPresenter;
  opener: Opener;
}

export function FileTools(props: StudyProps): VNode {
  const { app } = props.presenter;
  const texts = FILE_TEXTS[app.language];
  const [sheet, setSheet] = useState<'open' | 'save' | null>(null);
  const Content = sheet === 'open' ? Open : Save;
  return (
    <>
      <div class="actions">
        <IconButton captioned icon="file" label={texts.open} onClick={() => setSheet('open')} />
        <IconButton captioned icon="share" label={texts.save} onClick={() => setSheet('save')} />
      </div>
      <OpenedFile {...props} />
      {sheet && (
        <Sheet app={app} title={texts[sheet]} onClosed={() => setSheet(null)}>
          {(close) => <Content {...props} close={close} />}
        </Sheet>
      )}
    </>
  );
}

function OpenedFile({ presenter, opener }: StudyProps): VNode | null {
  const { language } = presenter.app;
  const { opened } = opener;
  const game = opened?.games[opened.place];
  if (!opened || !game) return null;
  const games = choice('list', {
    label: FILE_TEXTS[language].game,
    values: range(Math.min(opened.games.length, MAX_LISTED_GAMES)),
    value: opened.place,
    nameOf: (place) => `${place + 1}. ${titleOf(opened.games[place] ?? game, language)}`,
    choose: (place) => opener.show(opened, place),
  });
  const [rule, size] = setupControls(game, language, (setup) => opener.readAgain(setup));
  const controls = [
    opened.games.length > 1 && games,
    !game.stated.rule && rule,
    !game.stated.size && size,
  ];
  return <Fields controls={controls.filter((control) => typeof control === 'object')} />;
}

function Open({ presenter, opener, close }: StudyProps & { close(): void }): VNode {
  const texts = FILE_TEXTS[presenter.app.language];
  const pasted = useRef<HTMLTextAreaElement>(null);
  const openPasted = (): void => {
    opener.openText(pasted.current?.value ?? '');
    close();
  };
  return (
    <div class="options">
      <div class="actions">
        <FileButton
          icon="file"
          label={texts.openFile}
          onFiles={([file]) => file && opener.openFile(file).then(close)}
        />
      </div>
      <small>{texts.kinds}</small>
      <label class="field">
        <span>{texts.paste}</span>
        <textarea ref={pasted} rows={3} placeholder="h8i9j10" />
      </label>
      <button type="button" class="button primary" onClick={openPasted}>
        {texts.open}
      </button>
    </div>
  );
}

function Save({ presenter, opener, close }: StudyProps & { close(): void }): VNode {
  const { language } = presenter.app;
  const texts = FILE_TEXTS[language];
  const { record, position } = presenter.round.cursor;
  const query = queryOf(position);
  const save = async (format: (typeof FORMATS)[number]): Promise<void> => {
    const name = `${record.info.title?.slice(0, 80) || 'game'}.${format}`;
    if (format === 'png') {
      const marks = { moveNumbers: true, coordinates: true };
      const picture = await pictureOf(
        boardModel(gomoku.view(position), { aimed: null }, marks, GOMOKU_TEXTS[language]),
      );
      if (picture) download(name, picture);
    } else if (format === 'sgf') {
      download(name, presenter.round.saved().sgf);
    } else {
      const { text, warnings } = (format === 'psq' ? writePsq : writePos)(record);
      download(name, text);
      opener.warn(warnings);
    }
    close();
  };
  return (
    <div class="options">
      <div class="exports">
        {FORMATS.map((format) => (
          <button key={format} type="button" onClick={() => save(format)}>
            <b>{texts.formats[format][0]}</b> <small>{texts.formats[format][1]}</small>
          </button>
        ))}
      </div>
      {query === null ? (
        <small>{texts.noLink}</small>
      ) : (
        <label class="field">
          <span>{GOMOKU_TEXTS[language].link}</span>
          <input
            readOnly
            value={`${location.origin}${location.pathname}#/study?${query}`}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        </label>
      )}
    </div>
  );
}
