// Written by `python build.py generate` from py/waffle. Do not edit.

/** A swap that the page has predicted, with the board and the date that it was made on. Outside English it has its puzzle's `code`, so that storing it waits for no download. */
export interface QueuedSwap {
  code?: string;
  name: string;
  route: string;
  letters: string;
  turn: number;
  tiles: [number, number];
  on: string;
}

/** One request, or with no `fields`, a call for the next slice of one that has begun. `wanted` has the id of every request that is still open. `player` is the place on the device of whoever asks. `changed` is what storage now holds under keys of theirs that the engine may be wrong about, and `others` is the same for other players, by place. `undo` is set if the last reply's writes were not stored. `furthest` is the date in the easternmost time zone. */
export interface Envelope {
  id: number;
  type: string;
  fields: Record<string, unknown> | null;
  wanted: Array<number>;
  player: string;
  changed: Record<string, string | null>;
  others: Record<string, Record<string, string | null>>;
  undo: boolean;
  swaps: Array<QueuedSwap>;
  bookmarks: string;
  today: string;
  furthest: string;
  entropy: number;
}

/** A write to storage, which names the text that it replaces. No text removes the key. */
export interface Change {
  key: string;
  text: string | null;
  replaces: string | null;
}

export interface MeView {
  name: string;
  sharesWeek: boolean;
  told: boolean;
}

/** `busy` asks for another pulse. `tabs` has how each series' current puzzle stands. `hasPlayed` is set once the player has finished a game, or begun several. `settledDate` is the last whose daily is over. `revision` changes with the date and the record. */
export interface View {
  page: string;
  content: unknown;
  section: string;
  busy: boolean;
  revision: string;
  tabs: Record<string, "new" | "begun" | "won" | "lost">;
  hasGames: boolean;
  hasPlayed: boolean;
  settledDate: string;
  me: MeView | null;
}

export interface Say {
  type: "say";
  text: string;
}

export interface Navigate {
  type: "navigate";
  route: string;
  replace: boolean;
}

/** All that the page needs to show a game and predict its swaps, with or without the engine. `code` is the masked puzzle, and `turn` counts the swaps of every try. `decided` is set once it has a result. `lingersOn` is the one later date on which this game opens in place of that date's own. The page words its titles, from its route, its `rating` and a Special's `theme`. */
export interface Position {
  name: string;
  route: string;
  code: string;
  rating: string;
  theme: string;
  letters: string;
  left: number;
  turn: number;
  playing: boolean;
  decided: boolean;
  lingersOn: string | null;
}

/** Keep this position, to play from before the engine's next start. `key` is its save's. */
export interface Seen {
  type: "seen";
  key: string;
  position: Position;
}

/** Where the player left off on this device. It is in no backup. `practice` lists the route of the last such board in each language, and `level` is their difficulty, under its stored name. `told` lists the streaks whose end the player has been told of. */
export interface Bookmarks {
  practice: string;
  shape: string;
  level: string;
  archive: string;
  month: string;
  told: string;
}

export interface Remember {
  type: "remember";
  bookmarks: Bookmarks;
}

/** A game has just had its first outcome, so there is a record worth keeping. */
export interface Finished {
  type: "finished";
  streak: number;
}

/** A backup has brought these drafts of the maker's, by key. The page stores them. */
export interface Drafts {
  type: "drafts";
  drafts: Record<string, string>;
}

/** The backup in `text` must be imported again, once the player has said whose games it has. */
export interface Whose {
  type: "whose";
  name: string;
  text: string;
}

/** While there is `progress`, the request has more to do. It ends in a `value` or a `refusal`. The `writes` stand or fall together, with any `otherWrites` to other players' records. With `mustStore`, memory may not stand in for storage. */
export interface Reply {
  id: number;
  progress: number | null;
  value: unknown;
  refusal: string;
  writes: Array<Change>;
  otherWrites: Record<string, Array<Change>>;
  mustStore: boolean;
  view: View;
  effects: Array<Say | Navigate | Seen | Remember | Finished | Drafts | Whose>;
}

/** The value of a request that outlives a reload, which is shown wherever the player is. */
export interface News {
  text: string;
}

export interface LastGame {
  title: string;
  route: string;
}

export interface Offer {
  text: string;
  route: string;
}

/** With no `text`, there was only a link to open, which is the `offer`. */
export interface Pasted {
  text: string;
  offer: Offer | null;
}

/** `pupils` says whose work it holds, a line for each. */
export interface HandInCode {
  link: string;
  pupils: Array<string>;
}

/** There are no `codes` until the player has a name. `others` here have work to hand in too. */
export interface HandIn {
  codes: Array<HandInCode>;
  others: number;
  note: string;
}

export interface PracticeSheet {
  route: string;
  difficulty: string;
}

/** A row is headed by its stars, or with none given, by its label. */
export interface Bar {
  stars: number | null;
  label: string;
  count: number;
}

export interface Habit {
  name: string;
  text: string;
  route: string;
}

/** `kind` is a word, with no language. Made puzzles, which may be in any, have no `language`. `settledDate` is the one to offer for a carried streak. */
export interface Statistics {
  kind: string;
  language: string;
  figures: Array<[string, string]>;
  bars: Array<Bar>;
  recent: Array<number>;
  trend: string;
  habit: Habit | null;
  note: string;
  settledDate: string;
}

/** It stands for as long as the game has so many `moves`. */
export interface Question {
  moves: number;
  text: string;
  yes: string;
}

/** `games` can be compared swap by swap, and `note` says why there are none. */
export interface FriendView {
  id: string;
  name: string;
  games: Array<Offer>;
  note: string;
  canRemove: boolean;
}

/** A board as entered so far. `text` is the letters field and `left` the swaps left, as typed. `colours` may stop short. `doubts` has each tile that was hard to read, and the letter read. */
export interface BoardDraft {
  shape: string;
  text: string;
  colours: string;
  left: string;
  doubts: Array<[number, string]>;
}

/** Text to be read, with the draft on the screen just before and just after it was given. A picture that was never read has no text. */
export interface UnreadPaste {
  source: "paste" | "link" | "field";
  text: string;
  before: BoardDraft;
  after: BoardDraft;
}

/** `restored` is the new board with what was cleared put back. */
export interface Cleared {
  message: string;
  restored: BoardDraft;
}

/** A link may name one of the grids that fit, and a step of its plan. Both count from 0. `language` is that of a pasted link, and else empty. */
export interface PastesRead {
  draft: BoardDraft;
  refusal: string;
  cleared: Cleared | null;
  grid: number;
  step: number | null;
  language: string;
}

/** What is on the screen. An empty tile's letter is a space. `left` is the swaps left, as typed. A colour that is not given is ?. `doubtful` has the tiles that were hard to read. */
export interface Entry {
  shape: string;
  letters: string;
  colours: string;
  left: string;
  doubtful: Array<number>;
}

/** `letters` is the whole board with the fix made. */
export interface FixOffer {
  label: string;
  letters: string;
}

/** A board to paint, on a grid's drawing. A space is a tile with no letter or no colour yet. */
export interface Tiles {
  grid: string;
  letters: string;
  colours: string;
}

export interface Step {
  text: string;
  tiles: [number, number];
  double: boolean;
}

export interface LineReport {
  name: string;
  now: string;
  greens: string;
  answer: string;
}

/** Asks for the colour of one tile. */
export interface ColourQuestion {
  tile: number;
  text: string;
}

/** `boards` has the board before each step, then the finished one. No note gives a word away. */
export interface Report {
  boards: Array<Tiles>;
  across: Array<string>;
  down: Array<string>;
  word: string;
  steps: Array<Step>;
  totals: string;
  lines: Array<LineReport>;
  notes: Array<string>;
  question: ColourQuestion | null;
  grids: Array<string>;
  chosen: number;
  telling: string;
}

/** The board as a practice game. If that game `isOver`, it must be reset before it opens. */
export interface PlayOffer {
  label: string;
  route: string;
  note: string;
  isOver: boolean;
}

/** One of the grids that fit. `marks` are for the entry's tiles. */
export interface Candidate {
  report: Report;
  marks: Record<number, "line" | "move" | "placed" | "played" | "best" | "doubt" | "caret">;
  play: PlayOffer | null;
}

/** With no `candidates`, `message` says why. */
export interface Solved {
  message: string;
  leftMessage: string;
  fixes: Array<FixOffer>;
  candidates: Array<Candidate>;
}

/** What a person has decided. Whatever is missing is guessed. */
export interface Overrules {
  reader?: "sheet" | "markup" | "separator" | "glossary" | "words";
  header?: boolean;
  roles?: Array<"word" | "clue" | "section" | "ignored">;
}

export interface CellRow {
  role: "header" | "word" | "section" | "ignored";
  cells: Array<string>;
}

/** The start of a list, as cells. `roles` are its columns'. `more` says if it goes on. */
export interface ListTable {
  reader: "sheet" | "markup" | "separator" | "glossary" | "words";
  readers: Array<"sheet" | "markup" | "separator" | "glossary" | "words">;
  roles: Array<"word" | "clue" | "section" | "ignored">;
  rows: Array<CellRow>;
  more: string;
}

export interface RivalReading {
  heading: string;
  detail: string;
  overrules: Overrules;
}

/** Readings that are about as likely as each other. */
export interface ListQuestion {
  text: string;
  rivals: Array<RivalReading>;
}

export interface SectionRow {
  index: number;
  heading: string;
  detail: string;
}

/** What a list was read as. `sections` is empty unless there is a choice. */
export interface Reading {
  summary: string;
  cautions: Array<string>;
  table: ListTable | null;
  question: ListQuestion | null;
  sections: Array<SectionRow>;
  language: string;
  hasArticles: boolean;
  isLink: boolean;
}

/** Only a workbook has `sheets`. The text is that of `sheet`. */
export interface FileText {
  text: string;
  sheets: Array<string>;
  sheet: string;
}

/** A word and its clue as they were typed. One that is not ticked stays out of the puzzle. */
export interface ListRow {
  word: string;
  clue: string;
  ticked: boolean;
}

/** The maker's `Deal` as a draft stores it. `code` is a link's. */
export interface LastBoards {
  code: string;
  seed: number;
  source: string;
  kept: Array<string>;
}

/** All that a puzzle is made from. Stored drafts have these keys. `fillerClues` are for the words that we add to a classic waffle, by their tiles. With no `language`, it is guessed. */
export interface Recipe {
  rows: Array<ListRow>;
  style: string;
  shape: string;
  level: string;
  dropAccents: boolean;
  dropArticles: boolean;
  language: string;
  title: string;
  message: string;
  byline: string;
  fillerClues: Record<string, string>;
  dealt: LastBoards;
}

/** `label` describes it for a screen reader. */
export interface BoardView {
  start: Tiles;
  answer: Tiles;
  label: string;
}

/** A classic waffle's word. `own` is set if it is the maker's. `others` could replace it. */
export interface GridWord {
  word: string;
  line: string;
  own: boolean;
  others: Array<string>;
}

/** What a recipe gives. `shape` and `words` are empty unless it is a classic waffle. */
export interface Boards {
  boards: Array<BoardView>;
  shape: string;
  words: Array<GridWord>;
  summary: string;
  warnings: Array<string>;
}

/** There are `boards` or a `refusal`. `leftOut` has each unused word, as typed, and why. */
export interface DraftPreview {
  boards: Boards | null;
  refusal: string;
  leftOut: Array<[string, string]>;
  hasAccents: boolean;
  isForeign: boolean;
  language: string;
  hasArticles: boolean;
}

/** Where a request leaves the draft. `kept` is its id if it is now on the shelf. */
export interface DraftUpdate {
  recipe: Recipe;
  preview: DraftPreview | null;
  notice: string;
  kept: string;
}

/** A board with the coach's marks. `wanted` is each tile's right letter, or empty. */
export interface Diagram {
  grid: string;
  letters: string;
  colours: string;
  marks: Record<number, "line" | "move" | "placed" | "played" | "best" | "doubt" | "caret">;
  arrow: [number, number] | null;
  wanted: string;
}

export interface PupilMove {
  place: string;
  diagram: Diagram;
  text: string;
}

/** Another player on this device cannot be removed from the table. */
export interface PupilView {
  name: string;
  moves: Array<PupilMove>;
  canRemove: boolean;
}

/** A `clue` follows the text, or else the definition of the word under `define`. */
export interface Remark {
  text: string;
  clue: string;
  define: string;
  marks: Record<number, "line" | "move" | "placed" | "played" | "best" | "doubt" | "caret">;
  offer: Offer | null;
}

/** `stars` is null unless it was won. */
export interface SetBoard {
  route: string;
  label: string;
  current: boolean;
  decided: boolean;
  stars: number | null;
  helped: boolean;
}

/** With no `text` of its own, a word may have one of our definitions, under `define`. That is the word with its language, as in fr/TABLE. */
export interface Meaning {
  word: string;
  text: string;
  define: string;
}

/** The counted result. It holds no letter of the puzzle; `colours` are where the swaps ended. */
export interface Card {
  title: string;
  detail: string;
  grid: string;
  isMirrored: boolean;
  colours: string;
  summary: string;
  stars: number;
  helped: boolean;
  swaps: Array<"good" | "wasted" | "hint">;
  streak: string;
  moment: string;
  text: string;
}

/** `stars` is null where none were at stake or won, and `words` is empty until they are seen. `nextOn` is the date of the next puzzle. With no `offer`, what comes next is practice. `boards` are those of its set, and a set has a `card` to share once they all have a result. `place` is where the player stands among friends. */
export interface Ending {
  headline: string;
  summary: string;
  stars: number | null;
  helped: boolean;
  perfect: boolean;
  streak: string;
  moment: string;
  offersCarry: boolean;
  nextOn: string | null;
  message: string;
  byline: string;
  boards: Array<SetBoard>;
  words: Array<Meaning>;
  mistakes: number;
  place: Offer | null;
  canCompare: boolean;
  offer: Offer | null;
  card: Card | null;
}

/** `lead` is one short sentence, which `detail` follows. `key` explains the board's marks. */
export interface ExerciseView {
  diagram: Diagram;
  answered: boolean;
  lead: string;
  detail: string;
  key: string;
}

/** `drill` leads to the drill for this kind of mistake, once the heading names it. */
export interface ReviewView {
  heading: string;
  at: number;
  count: number;
  exercise: ExerciseView;
  drill: Offer | null;
}

export interface Side {
  name: string;
  diagram: Diagram;
  score: string;
  text: string;
}

export interface DuelView {
  heading: string;
  at: number;
  count: number;
  sides: [Side, Side];
}

/** `nextNudge` says what one would give. `otherTry` labels the way to the try not on show. */
export interface PlayView {
  position: Position;
  colours: string;
  remark: Remark | null;
  allowed: Array<"nudge" | "hint" | "reset" | "reveal" | "goOn">;
  nextNudge: string;
  ending: Ending | null;
  otherTry: string;
  showingFirst: boolean;
  review: ReviewView | null;
  duel: DuelView | null;
  link: string;
  hasKey: boolean;
  difficulty: string;
}

/** `late` marks a win that came too late for the streak. */
export interface DayPuzzle {
  route: string;
  label: string;
  status: "new" | "begun" | "won" | "lost";
  stars: number;
  helped: boolean;
  late: boolean;
}

export interface Day {
  day: number;
  today: boolean;
  puzzle: DayPuzzle | null;
}

export interface GameRow {
  heading: string;
  detail: string;
  route: string;
  tiles: Tiles;
}

/** `series` is a word, with no language. `months` pairs each month with its name. `blanks` is the first day's place in its week. */
export interface ArchiveView {
  series: string;
  month: string;
  months: Array<[string, string]>;
  blanks: number;
  days: Array<Day>;
  games: Array<GameRow>;
  hasMore: boolean;
}

/** One person on one puzzle. `compare` is the route that sets their game beside one's own. */
export interface Player {
  id: string;
  name: string;
  place: number;
  points: number;
  stars: number | null;
  helped: boolean;
  text: string;
  compare: string;
}

/** `waiting` names those who have not been heard from. */
export interface PuzzleTable {
  heading: string;
  route: string;
  players: Array<Player>;
  waiting: string;
}

export interface Cell {
  kind: "won" | "helped" | "lost" | "missed" | "unheard" | "ahead";
  text: string;
  label: string;
}

export interface WeekRow {
  id: string;
  name: string;
  cells: Array<Cell>;
  points: number;
  leads: boolean;
}

/** `days` pairs each initial with its whole name; a weekly puzzle has none. `text` is the table to share. */
export interface WeekTable {
  heading: string;
  title: string;
  verdict: string;
  days: Array<[string, string]>;
  rows: Array<WeekRow>;
  text: string;
  ownName: string;
}

/** Asks whether `who` is the same person as `other`. */
export interface Namesakes {
  text: string;
  who: string;
  other: string;
}

/** `earlier` and `later` are routes, or empty. `series` is a word, with no language. `elsewhere` leads to results that are not in this table: on made puzzles, or in other languages. `everyone` pairs each friend's id with their name, and `merges` each id that counts as someone else with an offer to undo that. There is an `invitation` only while the page is empty. */
export interface FriendsView {
  series: string;
  puzzle: PuzzleTable | null;
  week: WeekTable | null;
  earlier: string;
  later: string;
  rule: string;
  elsewhere: Array<Offer>;
  everyone: Array<[string, string]>;
  merges: Array<[string, string]>;
  question: Namesakes | null;
  invitation: string;
}

/** `trend` says whether the mistake is getting rarer in real games, and `figures` why. */
export interface DrillScore {
  text: string;
  trend: string;
  figures: string;
  rule: string;
}

/** `onward` labels the way on from an answered board. The score ends the set. */
export interface DrillView {
  heading: string;
  detail: string;
  exercise: ExerciseView;
  onward: string;
  score: DrillScore | null;
}

/** `play` and `results` are routes. `recipe` would make it again, so Edit starts there. */
export interface MadeView {
  id: string;
  heading: string;
  detail: string;
  play: string;
  results: string;
  boards: Array<BoardView>;
  words: Array<[string, string]>;
  warnings: Array<string>;
  recipe: Recipe;
}

/** A puzzle that could be opened as a copy. */
export interface Linked {
  heading: string;
  play: string;
}

export interface MadeRow {
  id: string;
  heading: string;
  detail: string;
}

/** `made` or `linked` is the puzzle that the address names. `languages` are tags. */
export interface MakeView {
  made: MadeView | null;
  linked: Linked | null;
  shelf: Array<MadeRow>;
  languages: Array<string>;
}

/** It holds no answer. `show` and `results` are routes; one that is not here has no `show`. */
export interface ClassPuzzle {
  heading: string;
  detail: string;
  show: string;
  results: string;
}

/** `note` says what its link leaves out. */
export interface Whiteboard {
  link: string;
  note: string;
}

export interface MarkCell {
  kind: "clean" | "costly" | "unfinished" | "blank";
  text: string;
  details: Array<string>;
}

export interface PupilRow {
  id: string;
  name: string;
  summary: string;
  cells: Array<MarkCell>;
}

/** The costliest of the `words` is first. `totals` are the whole class's, word by word. */
export interface ClassTable {
  words: Array<string>;
  language: string;
  totals: Array<MarkCell>;
  rows: Array<PupilRow>;
}

/** `count` is of the pupils who can be removed. `show` is the whiteboard's route. */
export interface ResultsView {
  heading: string;
  puzzles: Array<ClassPuzzle>;
  whiteboard: Whiteboard | null;
  table: ClassTable | null;
  count: number;
  note: string;
  rule: string;
  show: string;
}

/** `route` plays it. */
export interface BookletRow {
  route: string;
  heading: string;
  detail: string;
}

export interface BookletView {
  shelf: Array<BookletRow>;
}

export type Effect = Say | Navigate | Seen | Remember | Finished | Drafts | Whose;

export type Marks = Record<number, "line" | "move" | "placed" | "played" | "best" | "doubt" | "caret">;

export interface Requests {
  "import": { fields: { text: string; whose?: string | null }; value: News };
  "name": { fields: { text: string }; value: null };
  "lastGame": { fields: { route: string }; value: LastGame | null };
  "giveGame": { fields: { route: string; to: string }; value: null };
  "playAgain": { fields: { route: string }; value: null };
  "carry": { fields: { text: string; on?: string | null; language?: string }; value: News };
  "results": { fields: { text: string; language?: string }; value: Pasted };
  "opened": { fields: { text: string }; value: News };
  "introduce": { fields: { text: string; week: boolean; told: boolean }; value: null };
  "friend": { fields: { edit: "rename" | "merge" | "distinguish" | "separate" | "remove"; who: string; text: string }; value: null };
  "handIn": { fields: { route: string; everyone: boolean; name: string }; value: HandIn };
  "classSet": { fields: { route: string; count: number }; value: Array<string> };
  "practiceSheets": { fields: { shape: string; wanted: string; count: number; language: string }; value: Array<PracticeSheet> };
  "start": { fields: { address: string; embedded: boolean; route: string; tapped: boolean }; value: null };
  "go": { fields: { route: string; tapped: boolean }; value: null };
  "pulse": { fields: {  }; value: null };
  "statistics": { fields: { kind: string; language?: string }; value: Statistics };
  "play.press": { fields: { control: "nudge" | "hint" | "reset" | "reveal" | "goOn" | "retry"; name: string; confirmed?: number | null }; value: Question | null };
  "play.deal": { fields: { shape: string; difficulty: string }; value: null };
  "play.look": { fields: { at: "review" | "duel" | "ending" | "result" | "game"; step?: number }; value: null };
  "play.step": { fields: { by: number }; value: null };
  "play.attempt": { fields: { tiles: [number, number] | null }; value: null };
  "archive.show": { fields: { series: string; month: string }; value: null };
  "archive.more": { fields: {  }; value: null };
  "friends.friend": { fields: { who: string }; value: FriendView | null };
  "drill.attempt": { fields: { tiles: [number, number] | null }; value: null };
  "drill.next": { fields: {  }; value: null };
  "drill.again": { fields: {  }; value: null };
  "solver.read": { fields: { pastes: Array<UnreadPaste>; draft: BoardDraft }; value: PastesRead };
  "solver.picture": { fields: { width: number; height: number }; value: string };
  "solver.solve": { fields: { entry: Entry; language: string }; value: Solved };
  "make.read": { fields: { text: string; overrules: Overrules; language: string; usual: string }; value: Reading };
  "make.file": { fields: { sheet: string | null }; value: FileText };
  "make.make": { fields: { text: string; overrules: Overrules; recipe: Recipe; section: number | null; usual: string }; value: DraftUpdate | null };
  "make.preview": { fields: { recipe: Recipe }; value: DraftUpdate };
  "make.again": { fields: { recipe: Recipe; without: string }; value: DraftUpdate };
  "make.replace": { fields: { recipe: Recipe; line: number; word: string }; value: DraftUpdate };
  "make.add": { fields: { recipe: Recipe; text: string }; value: DraftUpdate };
  "make.save": { fields: { recipe: Recipe; text: string; replaces: string }; value: DraftUpdate };
  "make.copy": { fields: {  }; value: null };
  "make.remove": { fields: { made: string }; value: null };
  "results.pupil": { fields: { who: string }; value: PupilView | null };
  "results.spreadsheet": { fields: { separator: "," | ";" }; value: string };
  "results.remove": { fields: { who: string | null }; value: null };
}

export interface PageViews {
  play: PlayView;
  archive: ArchiveView;
  friends: FriendsView;
  drill: DrillView;
  solver: null;
  make: MakeView;
  results: ResultsView;
  booklet: BookletView;
  guide: null;
  lesson: null;
  problem: string;
}
