// The pieces that the room's page and the kinds' boards share.
import './room.css';
import type { VNode } from 'preact';
import type {
  InvitationModel,
  NicknameModel,
  PlayerModel,
  Prompt,
} from '../../../client/online/index.ts';
import type { AnyIntent, Button } from '../../../client/shell/index.ts';
import { Entry } from '../online/entry.tsx';
import { Buttons } from '../ui/button.tsx';
import { LinkBox } from '../ui/link-box.tsx';
import { QrCode } from '../ui/qr-code.tsx';
import type { ViewProps } from '../view.tsx';

export function Invitation({ screen, send }: ViewProps<InvitationModel>): VNode {
  const { note, link, qrLabel, directions, code, warning } = screen;
  return (
    <div class="invitation">
      <p>{note}</p>
      <QrCode link={link.link} label={qrLabel} />
      <LinkBox screen={link} send={send} />
      <p>
        {directions} <b translate={false}>{code}</b>
      </p>
      {warning && <small>{warning}</small>}
    </div>
  );
}

export function Nickname({ screen, send }: ViewProps<NicknameModel, AnyIntent>): VNode {
  const { initial: defaultValue, maxLength } = screen;
  return <Entry {...{ screen, send }} input={{ defaultValue, maxLength, dir: 'auto' }} />;
}

export function Replies({
  screen,
  send,
}: ViewProps<readonly Button<AnyIntent>[], AnyIntent>): VNode {
  return (
    <div class="replies">
      <Buttons buttons={screen} send={send} />
    </div>
  );
}

export function PromptView({ screen, send }: ViewProps<Prompt, AnyIntent>): VNode {
  return (
    <>
      <p class="prompt">{screen.text}</p>
      <Replies screen={screen.replies} send={send} />
    </>
  );
}

export function Players({ players }: { players: readonly PlayerModel[] }): VNode {
  return <ul class="players">{players.map(Player)}</ul>;
}

function Player(player: PlayerModel): VNode {
  const { name, note, isPresent, colour, toMove, clock, isShortOfTime } = player;
  return (
    <li data-colour={colour} aria-current={toMove}>
      <span>
        <bdi>{name}</bdi>
        {note && <small data-present={isPresent}>{note}</small>}
      </span>
      {clock && (
        <b role="timer" data-short={isShortOfTime}>
          {clock}
        </b>
      )}
    </li>
  );
}
