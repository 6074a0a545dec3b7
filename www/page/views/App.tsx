import type { JSX } from 'preact'
import { BoardContext } from '../../board/context'
import { Board } from '../../board/views/Board'
import { Commentary } from '../../board/views/Commentary'
import { Controls } from '../../board/views/Controls'
import { CounterPanel } from '../../board/views/CounterPanel'
import { Setup } from '../../board/views/Setup'
import { Standing } from '../../board/views/Standing'
import { board } from '../state/game'
import { challenge } from '../state/source'
import { ChallengeBar } from './challenge/ChallengePanel'
import { OpenView, opensBeside, TabStrip } from './deck/Deck'
import { FileDrop } from './FileDrop'
import { Grounds, grounds } from './Grounds'
import { Masthead } from './Masthead'
import { NoticeBar } from './NoticeBar'
import { Answers } from './program/Answers'
import { CheckPanel } from './program/CheckPanel'
import { ProgramBox } from './program/ProgramBox'
import { QueryBox } from './program/QueryBox'
import { ProofDialog } from './proof/ProofDialog'
import { ProgramRuling } from './referee/ProgramRuling'

export function App(): JSX.Element {
  return (
    <BoardContext.Provider value={board}>
      <Masthead />
      <NoticeBar />
      <main class={opensBeside.value ? 'spread beside' : 'spread'}>
        <div class="toy">
          <div class="toy-head">
            <Standing details={grounds} />
            {!challenge.value && <Setup />}
          </div>
          <div class="stage">
            <Commentary />
            <Board />
            <Controls />
          </div>
          {!board.hintsHidden.value && <CounterPanel />}
          <Grounds />
          {challenge.value ? <ChallengeBar /> : <TabStrip />}
          {!opensBeside.value && <OpenView />}
        </div>
        {opensBeside.value && <OpenView />}
        {!challenge.value && (
          <div class="desk">
            <ProgramBox />
            <QueryBox />
            <Answers />
            <CheckPanel />
            <ProgramRuling />
          </div>
        )}
      </main>
      <ProofDialog />
      <FileDrop />
    </BoardContext.Provider>
  )
}
