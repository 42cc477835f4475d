import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { DECK_NAMES } from '../../../play/memory/decks.ts';
import {
  canBeTimed,
  difficultyOf,
  type MemoryForm,
  PLAYER_COUNTS,
  revealChoices,
  withPlayerCount,
  withPreset,
  withRival,
} from '../../../play/memory/form.ts';
import type { MemoryPresenter } from '../../../play/memory/presenter.ts';
import { DIFFICULTIES, PRESET_NAMES, PRESETS } from '../../../play/memory/presets.ts';
import { PLAYER_KINDS } from '../../../play/memory/saved.ts';
import { MEMORY_TEXTS, type MemoryTexts } from '../../../play/memory/texts.ts';
import type { Notice } from '../../../play/notices.ts';
import { APP_TEXTS } from '../../../play/texts.ts';
import { Check, Chips, NumberField, Select } from '../ui/fields.tsx';
import type { OptionsProps } from '../ui/game-frame.tsx';

export { MEMORY_HELP as HELP } from '../../../play/memory/help.ts';

interface PartProps {
  form: MemoryForm;
  texts: MemoryTexts;
  change(fields: Partial<MemoryForm>): void;
}

export function Options({ presenter, close }: OptionsProps<MemoryPresenter>): VNode {
  const { config, language } = presenter.app;
  const texts = MEMORY_TEXTS[language];
  const [form, setForm] = useState(presenter.form);
  const [refusal, setRefusal] = useState<Notice | null>(null);
  const change = (fields: Partial<MemoryForm>): void => {
    setForm((before) => ({ ...before, ...fields }));
    setRefusal(null);
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    const refused = presenter.submit(form);
    setRefusal(refused);
    if (!refused) close();
  };
  const part = { form, texts, change };
  return (
    <form class="options" onSubmit={submit}>
      <Chips
        label={texts.preset}
        choices={PRESET_NAMES}
        nameOf={(preset) => texts.presets[preset]}
        value={form.preset}
        onChange={(preset) => change(withPreset(form, preset, config))}
      />
      <Size {...part} />
      <Players {...part} />
      <DeckAndPace {...part} />
      {refusal && (
        <p role="alert" data-error={refusal.code}>
          {refusal.text[language]}
        </p>
      )}
      <button type="submit" class="button primary">
        {APP_TEXTS[language].start}
      </button>
    </form>
  );
}

function Size({ form, texts, change }: PartProps): VNode {
  const field = (name: 'rows' | 'columns' | 'pairs'): VNode => (
    <NumberField
      label={texts[name]}
      value={form[name]}
      onChange={(typed) => change({ [name]: typed })}
    />
  );
  if (PRESETS[form.preset].sizedBy === 'pairs') return field('pairs');
  return (
    <>
      <Chips
        label={texts.difficulty}
        choices={DIFFICULTIES}
        nameOf={({ name }) => texts.difficulties[name]}
        noteOf={({ rows, columns }) => `${rows}×${columns}`}
        value={difficultyOf(form)}
        onChange={({ rows, columns }) => change({ rows: `${rows}`, columns: `${columns}` })}
      />
      <div class="fields">
        {field('rows')}
        {field('columns')}
      </div>
    </>
  );
}

function Players({ form, texts, change }: PartProps): VNode {
  return (
    <>
      <Chips
        label={texts.players}
        choices={PLAYER_COUNTS}
        nameOf={String}
        value={form.rivals.length + 1}
        onChange={(count) => change(withPlayerCount(form, count))}
      />
      {form.rivals.map((rival, place) => (
        <Select
          key={place}
          label={texts.player(place + 2)}
          choices={PLAYER_KINDS}
          nameOf={(kind) => texts.playerKinds[kind]}
          value={rival}
          onChange={(kind) => change(withRival(form, place, kind))}
        />
      ))}
    </>
  );
}

function DeckAndPace({ form, texts, change }: PartProps): VNode {
  const check = (name: 'openingLook' | 'timed'): VNode => (
    <Check label={texts[name]} value={form[name]} onChange={(on) => change({ [name]: on })} />
  );
  return (
    <div class="fields">
      <Select
        label={texts.deck}
        choices={DECK_NAMES}
        nameOf={(deck) => texts.decks[deck]}
        value={form.deck}
        onChange={(deck) => change({ deck })}
      />
      <Select
        label={texts.reveal}
        choices={revealChoices(form)}
        nameOf={texts.revealFor}
        value={form.revealMs}
        onChange={(revealMs) => change({ revealMs })}
      />
      {check('openingLook')}
      {canBeTimed(form) && check('timed')}
    </div>
  );
}
