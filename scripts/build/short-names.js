// The names of properties that never leave a script, and so are shortened in it.
// A name that is not listed costs only bytes. test/build/short-names.test.js keeps out any that
// is stored, public or the platform's.
const CABINET = `addPlayTime adopted attemptsUsed attention bare barred beatTime blurredAt botPlays
  canUndo clockRuns closeSheet concealed configure countDown deal engage engaged fork fullScreen
  gamepads given handOver housing inSlices interrupt interrupted leave lookAway noteAttempts
  noteFiles noteGamepads noteTouchScreen notify openSheet pace padded phase playAsBot playRemotely
  playDay playTime playback practise problems proceed reach reached realTime remote reportChange reportNoRoom
  restartable resumed saved searches session setAside setCount setFar setFullScreen setProblems
  setRate setSpeed setSurroundings setVisible showFrame shown stake startAfresh steer steerable
  surroundings takeChallenge takeOver ticking timed touchScreen unkept urge watched whole
  withdraw`;

const FEATURES = `allGames answer area award bearing berth catchUp chosen disturb drawNow drawer
  festive filled flash folded follow gamesOf hasGame holds keysOf known markup notes offered
  onScreen panel presentation press receiver recordingOf recordings redraw repeats report
  rereadEarlier spare stage takes vital wording`;

const CORE = `actionOf advance bits codeOf isCell isEmpty knows logLength playEntry prepareUndo readLines
  recentWorld rewind spend stepwise think`;

const PRESENTATION = `aim announce calm createView dispose drag explain far glides intro outcome reword say scoring
  sketch stepTime tune worthSeeing`;

const GAMES = `behind breeds cast chases clearance coat decorate density drift feet finale
  forelock forget gliders hands hop horns lean marks mirror mittens mood outfit paint painter
  rehearse sequels settle skin slideIn snowy sprite stamp startAt strip strips swatches sway
  textSize tilesKey trousers weave worthOf`;

const HAMMER = `Manager PointerEventInput changedPointers domHandler emit evEl evWin eventType
  handlers inputClass isFinal isFirst manager callback offsetDelta pointers srcEvent`;

const LIT = `addController createProperty createRenderRoot creationScope ctor elementStyles
  enableUpdating finalize finalizeStyles getPropertyDescriptor getPropertyOptions getUpdateComplete
  hasChanged hostConnected hostDisconnected hostUpdate hostUpdated isUpdatePending performUpdate
  renderBefore renderOptions scheduleUpdate shadowRootOptions strings useDefault willUpdate`;

export const SHORT_NAMES = [CABINET, FEATURES, CORE, PRESENTATION, GAMES, HAMMER, LIT]
  .join(' ')
  .split(/\s+/);

/** Lit marks its own private names with `_$`. */
export const SHORTENED = new RegExp(
  `^(_\\$.*|__(?!proto__).*|_(clone|update|insert|commit.*)|${SHORT_NAMES.join('|')})$`,
);

const OF_BOTH = `allowed announce answer around calm connected direction known look namespace node outcome read
  render say tag updated words write`;

const LEADERBOARD = `agree ask away bad changed choose collect delay dialogue fault gather hasJoined
  hasScores heading identity leave listeners namings near needsSignIn noteVerdict others outbox periods
  reconsider refresh rename revisit sent setAside show stale tell tellFailure tellReceipt troubled
  unsent unsentScore verdict verdictOn withdraw wording yes`;

const PRIZE = `advice advise busy cause claim claimed codeOf follow hasCode hasPrize hasWin holder
  keep take`;

/** These have their own, because some of the games' are keys of what they send or store. */
export const COMPANION_NAMES = {
  leaderboard: `${OF_BOTH} ${LEADERBOARD}`.split(/\s+/),
  prize: `${OF_BOTH} ${PRIZE}`.split(/\s+/),
};

export const shortenedIn = (companion) =>
  companion in COMPANION_NAMES && new RegExp(`^(${COMPANION_NAMES[companion].join('|')})$`);
