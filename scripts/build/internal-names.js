// Property names that never leave a script, which the minifier may therefore shorten. A name must
// not be public, stored, looked up by text or used by the browser: a test checks all four.
const NAMES = {
  options: 'allowed words default range problems given settings configure current',
  rules: `rules tag version actions tickTime setup act systems snapshot createBot`,
  game: `stepwise canUndo tick think rewind playEntry logLength steps continued bits
    playback advance seek`,
  presentation: `presentation createView ratio tune announce describe outcome intro say calm panel
    view show drag dispose stage`,
  shell: `shell session phase played realTime ticking steerable challenge baseOptions redraw newGame
    changed emit setRecordingProblem onLeave listen`,
  controllers: `announcer description react wanted shown until switchOver yieldControls showHint
    dropStaleHint clock keyboard release link address picture presence visible remote touchScreen
    steerRemotely hasSave setSpeed turnsInFrame scoreboard lines toBeat sheets gameId untouched adopt claimSlot flush abandon write
    surroundings wording date viewer shelved linked rate nudge changeRate`,
  frame: 'offered press label kind idle icon badge',
  tiles: 'drawn dragged settle slideIn node reach merges tile edge sliding',
  runner: `painter density sprite stamp mirror strip finale textSize horns forelock skin coat
    trousers mittens hands feet lean hop behind outfit mood`,
  hammer: `manager callback domHandler handler handlers pointers changedPointers isFirst isFinal
    recognizers recognize eventType firstInput firstMultiple offsetDelta prevDelta prevInput
    srcEvent evEl evWin defaults inputClass attrTest directionTest curRecognizer stopped enable
    threshold process destroy init store distance _super PointerEventInput Manager`,
};

export const internalNames = Object.values(NAMES).flatMap((names) => names.split(/\s+/));
