// The names of properties that never leave a game's script, and so are shortened in it.
// A name that is not listed costs only bytes. test/build/short-names.test.js keeps out any that
// is stored, public or the platform's.
const CABINET = `addPlayTime attemptsUsed attention bare barred beatTime blurredAt botPlays
  canUndo claimed clockRuns closeSheet concealed countDown deal engage engaged fork fullScreen
  gamepads given handOver housing inSlices interrupt interrupted leave lookAway noteAttempts
  noteFiles noteGamepads noteTouchScreen notify openSheet pace padded phase playAsBot playRemotely
  playTime playback practise problems proceed reach reached realTime reportChange reportNoRoom
  restartable resumed saved searches session setAside setCount setFar setFullScreen setProblems
  setRate setSpeed setSurroundings setVisible showFrame shown startAfresh steer steerable
  surroundings takeChallenge takeOver ticking timed touchScreen unkept urge watched whole
  withdraw`;

const FEATURES = `allGames answer area ask award bearing berth catchUp disturb drawNow drawer
  festive filled flash folded follow gamesOf hasGame holds keysOf known markup notes offered
  onScreen panel presentation press recordingOf redraw repeats report rereadEarlier spare stage
  takes vital wording`;

const CORE = `actionOf bits codeOf isCell isEmpty knows logLength playEntry prepareUndo readLines
  recentWorld rewind spend stepwise think`;

const PRESENTATION = `aim announce calm drag explain far glides intro outcome reword say scoring
  sketch stepTime tune worthSeeing`;

const GAMES = `behind breeds cast chases clearance coat decorate density drift feet finale
  forelock forget gliders hands hop horns lean marks mirror mittens mood outfit paint painter
  rehearse sequels settle skin slideIn snowy sprite stamp startAt strip strips swatches sway
  textSize tilesKey trousers weave worthOf`;

const HAMMER = `Manager Pan PointerEventInput additionalEvent attrTest changedPointers
  curRecognizer defaults directionTest domHandler emit evEl evWin eventType firstInput
  firstMultiple handlers inputClass inputTarget isFirst manager offsetDelta pointers prevDelta
  prevInput recognize recognizers srcEvent tryEmit`;

const LIT = `creationScope ctor endNode renderBefore setConnected startNode strings`;

export const SHORT_NAMES = [CABINET, FEATURES, CORE, PRESENTATION, GAMES, HAMMER, LIT]
  .join(' ')
  .split(/\s+/);

/** Lit marks its own private names with `_$`. */
export const SHORTENED = new RegExp(`^(_\\$.*|${SHORT_NAMES.join('|')})$`);
