import type { VNode } from 'preact';
import type { OnlineGomoku, OnlineGomokuScreen } from '../../../client/online/gomoku-round.ts';
import type { PlayerModel } from '../../../client/online/turns-screen.ts';
import { Table } from '../board/board-game.tsx';
import { Outcome, ReviewLink, Turn } from '../gomoku/state.tsx';
import { focusGrid } from '../ui/grid.tsx';
import { Again, type GameProps, Replies } from './parts.tsx';

interface GomokuProps extends GameProps {
  round: OnlineGomoku;
  game: OnlineGomokuScreen;
}

export function GomokuRoom(props: GomokuProps): VNode {
  const { app, screen, round, game } = props;
  return (
    <Table
      {...{ app, round }}
      screen={game}
      class="online"
      isClosed={!round.table.isOwnTurn || game.answers.length > 0}
      state={<State {...props} />}
      moreTools={game.review && <ReviewLink app={app} query={game.review} />}
    >
      <ul class="players">{screen.players.map(Player)}</ul>
    </Table>
  );
}

function State({ visit, screen, round, game }: GomokuProps): VNode {
  const { prompt, again } = screen;
  if (game.result) {
    return (
      <Outcome result={game.result} note={again?.note}>
        <Again {...{ visit, screen }} />
      </Outcome>
    );
  }
  if (!prompt) return <Turn screen={game} round={round} hint={game.hint} />;
  const reply = (yes: boolean): void => {
    visit.reply(yes);
    focusGrid();
  };
  return (
    <>
      <p class="prompt">{prompt.text}</p>
      <Replies prompt={prompt} onReply={reply} />
    </>
  );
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
