import type { JSX } from 'preact'
import { hintsHidden } from '../state/challenge'
import { challenge } from '../state/source'
import { Board } from './board/Board'
import { Controls } from './board/Controls'
import { CounterPanel } from './board/CounterPanel'
import { Grounds } from './board/Grounds'
import { useGameKeys } from './board/keys'
import { Setup } from './board/Setup'
import { Commentary, Standing } from './board/Standing'
import { ChallengeBar } from './challenge/ChallengePanel'
import { OpenView, opensBeside, TabStrip } from './deck/Deck'
import { FileDrop } from './FileDrop'
import { Masthead } from './Masthead'
import { NoticeBar } from './NoticeBar'
import { Answers } from './program/Answers'
import { CheckPanel } from './program/CheckPanel'
import { ProgramBox } from './program/ProgramBox'
import { QueryBox } from './program/QueryBox'
import { ProofDialog } from './proof/ProofDialog'
import { ProgramRuling } from './referee/ProgramRuling'

export function App(): JSX.Element {
  useGameKeys()
  return (
    <>
      <Masthead />
      <NoticeBar />
      <main class={opensBeside.value ? 'spread beside' : 'spread'}>
        <div class="toy">
          <div class="toy-head">
            <Standing />
            {!challenge.value && <Setup />}
          </div>
          <div class="stage">
            <Commentary />
            <Board />
            <Controls />
          </div>
          {!hintsHidden.value && <CounterPanel />}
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
    </>
  )
}
