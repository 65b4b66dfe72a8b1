// biome-ignore-all format: generated
// By `scripts/page_types.py`, from `espadas/messages`, which explains the fields.

export type Seat = "N" | "E" | "S" | "W";
export type Side = "NS" | "EW" | Seat;
export type Phase = "count" | "bid" | "pass" | "play" | "over";
export type Card = string;
export type Bid = number | "nil" | "blind-nil" | "blind-6" | "blind-7" | "blind-8" | "blind-9" | "blind-10" | "blind-11" | "blind-12" | "blind-13";
export type Move = number | "nil" | "blind-nil" | "blind-6" | "blind-7" | "blind-8" | "blind-9" | "blind-10" | "blind-11" | "blind-12" | "blind-13" | string;
export type HouseRules = Record<string, string | number | boolean | null>;

export interface Seating {
  seats: Array<Seat>;
  sides: Record<Side, Array<Seat>>;
  hand_size: number;
}

export interface Standing {
  score: Record<Side, number>;
  bags: Record<Side, number>;
  sets?: Record<Side, number>;
}

export interface NilScore {
  seat: Seat;
  blind: boolean;
  made: boolean;
  points: number;
}

export interface SideScore {
  contract: number;
  tricks: number;
  contract_points: number;
  overtricks: number;
  nils: Array<NilScore>;
  bag_penalty: number;
  bags: number;
  made: boolean;
  overtrick_points?: number;
  bags_paid?: number;
  blind?: boolean;
  unbid?: boolean;
  adjustment?: number;
}

export interface RoundResult {
  score: Record<Side, number>;
  bags: Record<Side, number>;
  sets?: Record<Side, number>;
  bids: Record<string, Bid>;
  taken: Record<string, number>;
  note?: string;
  points: Record<Side, number>;
  lines: Record<Side, SideScore>;
  names?: Record<Seat, string>;
}

export interface Results {
  score: Record<Side, number>;
  bags: Record<Side, number>;
  sets?: Record<Side, number>;
  rounds: Array<RoundResult>;
  winner: Side | null;
  won_by?: "boston" | "sets";
}

export interface Proof {
  commitment: string;
  secret: string;
  contributions: Record<string, string>;
}

export interface TrickSoFar {
  leader: Seat;
  cards: Array<string>;
}

export interface View {
  score: Record<Side, number>;
  bags: Record<Side, number>;
  sets?: Record<Side, number>;
  seat: Seat;
  dealer: Seat;
  round: number;
  rules: HouseRules;
  hand: Array<string>;
  bids: Record<string, Bid>;
  tricks: Array<TrickSoFar>;
  counts?: Record<Seat, number | string>;
  gave?: Array<string>;
  received?: Array<string>;
}

export interface Way {
  value: string | number | boolean | null;
  says: string;
  example: string;
}

export interface RuleBook {
  standard: HouseRules;
  presets: Record<string, HouseRules>;
  games: Record<string, Array<string>>;
  groups: Record<string, Array<string>>;
  ranges: Record<string, [number, number]>;
  choices: Record<string, Array<string | number | boolean>>;
  ways: Record<string, Array<Way>>;
  seating: Seating;
}

export interface Playable {
  rules: HouseRules;
  ways: Record<string, Way>;
  seating: Seating;
  suits: Record<string, Array<string>>;
  levels: Array<string>;
  usual_levels: Record<Seat, string>;
}

export interface Clash {
  message: string;
  keys: Array<string>;
}

export interface AboutRules {
  idle: Array<string>;
  game: Playable | null;
  clash: Clash | null;
}

export interface Paragraph {
  text: string;
  cards: Array<string>;
}

export interface Section {
  of_the_page: boolean;
  title: string;
  paragraphs: Array<Paragraph>;
}

export interface Remark {
  number: number;
  seat: Seat | null;
  name: string;
  text: string;
  is_phrase: boolean;
}

export interface Lobby {
  host: Seat | null;
  started: boolean;
  rules: HouseRules;
  turn_seconds: number | null;
  help: boolean;
  away: Array<Seat>;
  chat: Array<Remark>;
  rematch: boolean;
  paused: boolean;
}

export interface Named {
  name: string | null;
}

export interface Occupant {
  name: string | null;
  level: string | null;
  stand_in: string | null;
}

export interface Waiting {
  version: number;
  moved_at: number;
  you: Seat | null;
  seating: Seating;
  company: Lobby | null;
  seats: Record<Seat, Occupant>;
  ready: Array<Seat>;
  commitment: string | null;
}

export interface Trick {
  plays: Array<[Seat, string]>;
  winner: Seat;
  complete: boolean;
}

export interface Tally {
  contract: number | null;
  tricks: number;
  new_bags: number;
}

export interface Help {
  among_people: boolean;
  can_undo: boolean;
  ranks: Record<string, string>;
  voids: Record<Seat, Array<string>>;
}

export interface SeenByAll {
  proof: Proof | null;
  claimed_by: Seat | null;
  turn: Seat | null;
  phase: Phase;
  bids_itself: boolean;
  to_pass: Record<Seat, number>;
  passed: Record<Seat, number>;
  before_lead: Array<string>;
  tricks: Array<Trick>;
  spades_broken: boolean;
  trumps: Array<string>;
  target: number;
  bag_limit: number;
  held: Record<Seat, number>;
  taken: Record<string, number>;
  sides: Record<Side, Tally>;
  hurried: boolean;
  results: Results;
}

export interface Try {
  bid: number | "nil" | "blind-nil" | "blind-6" | "blind-7" | "blind-8" | "blind-9" | "blind-10" | "blind-11" | "blind-12" | "blind-13" | null;
  taken: number;
  contract: number;
  tricks: number;
  bags: number;
  points: number;
  margin: number;
}

export interface Parting {
  trick: number;
  before: Move;
  now: Move;
}

export interface Tries {
  first: Try;
  second: Try;
  parting: Parting | null;
}

export interface Contested {
  challenge: string;
  deal: number;
  deals: number;
  warming: boolean;
}

export interface Occasion {
  tries?: Tries;
  contested?: Contested;
}

export interface Table {
  version: number;
  moved_at: number;
  you: Seat | null;
  seating: Seating;
  company: Lobby | null;
  seats: Record<Seat, Occupant>;
  ready: Array<Seat>;
  commitment: string | null;
  proof: Proof | null;
  claimed_by: Seat | null;
  turn: Seat | null;
  phase: Phase;
  bids_itself: boolean;
  to_pass: Record<Seat, number>;
  passed: Record<Seat, number>;
  before_lead: Array<string>;
  tricks: Array<Trick>;
  spades_broken: boolean;
  trumps: Array<string>;
  target: number;
  bag_limit: number;
  held: Record<Seat, number>;
  taken: Record<string, number>;
  sides: Record<Side, Tally>;
  hurried: boolean;
  results: Results;
  tries?: Tries;
  contested?: Contested;
  view: View;
  legal: Array<Move>;
  can_claim: boolean;
  help: Help | null;
}

export interface PadEntry {
  dealer?: Seat | null;
  bids: Record<string, Bid>;
  taken?: Record<string, number>;
  adjust?: Record<Side, number>;
  note?: string;
}

export interface PadView {
  seat: Seat;
  round: number;
  rules: HouseRules;
}

export interface Needs {
  points: number;
  contract: number | null;
  lead?: number;
  out?: boolean;
}

export interface Pad {
  scorepad: true;
  seating: Seating;
  version: number;
  moved_at: number;
  removed: number | null;
  keeper: boolean;
  seats: Record<Seat, Named>;
  view: PadView;
  agreed_rules: HouseRules;
  target: number;
  bag_limit: number;
  longest_note: number;
  nil_bids: Array<Record<Seat, Array<Bid>>>;
  side_bids: Array<Record<Side, Array<Bid>>>;
  start: Record<Side, number>;
  opening: Standing;
  entries: Array<PadEntry>;
  needs: Record<Side, Needs> | null;
  rounds_left: number | null;
  last_called: boolean;
  ended_by_call: boolean;
  results: Results;
}

export interface News {
  table: Table | Waiting | Pad;
  plan: string | null;
  seconds_left: number | null;
  unseated: "removed" | "moved" | null;
}

export interface NamedIdea {
  idea: string;
  name: string;
  rule: string;
}

export interface Explained {
  idea: string | null;
  cause: string;
  ideas: Array<NamedIdea>;
}

export interface Option {
  move: Move;
  matters: boolean;
  label: string;
  win_chance: number;
  error: number;
  contract: number;
  their_contract: number;
  nils: Record<Seat, number>;
  bags: number;
}

export interface Hint {
  idea: string | null;
  cause: string;
  ideas: Array<NamedIdea>;
  move: Move;
  advice: string;
  reason: string;
  paragraphs: Array<string>;
  brief: string;
  plan: string | null;
  nils: Record<Seat, string>;
  set: string;
  bags: string;
  options: Array<Option>;
  cards: Array<Move>;
}

export interface Caution {
  idea: string | null;
  cause: string;
  ideas: Array<NamedIdea>;
  grade: string;
  warning: string;
}

export interface NoCaution {
  warning: null;
}

export interface Answer {
  idea: string | null;
  cause: string;
  ideas: Array<NamedIdea>;
  solved: boolean;
  grade: string | null;
  reason: string;
  hint: Hint;
}

export interface Chances {
  seat: Seat;
  names: Record<Seat, string>;
  chances: Array<number>;
}

export interface Outline {
  seat: Seat;
  names: Record<Seat, string>;
  chances: Array<number>;
  round: number;
  rounds: number;
  rounds_over: number;
  won: boolean;
  game: string;
  verdict: string;
  hands: Record<Seat, Array<string>>;
  trumps: Array<string>;
  moves: Array<[Seat, Move]>;
  phases: Array<string>;
  tricks_of: Array<number>;
  seating: Seating;
  winners: Array<Seat>;
}

export interface ReviewedMove {
  idea: string | null;
  cause: string;
  ideas: Array<NamedIdea>;
  round: number;
  seat: Seat;
  move: Move;
  trick: number;
  reason: string;
  grade: string | null;
  lost: number | null;
  win_chance: number | null;
  hint: Hint | null;
}

export interface Sentence {
  text: string;
  heading?: boolean;
  trick?: number;
  move?: number;
}

export interface Summary {
  round: number;
  hands: Record<Seat, Array<string>>;
  tricks: Array<Trick>;
  line: Array<[number, number]>;
  swing: Array<number>;
  verdict: string;
  takeaway: NamedIdea | null;
  plans: Record<Side, string>;
  turning_point: number | null;
  story: Array<Array<Sentence>>;
  moments: Array<number>;
}

export interface WholeReview {
  seat: Seat;
  names: Record<Seat, string>;
  chances: Array<number>;
  moves: Array<ReviewedMove>;
  rounds: Array<Summary>;
  game: string | null;
}

export interface ReviewLine {
  outline?: Outline;
  move?: ReviewedMove;
  summary?: Summary;
}

export interface Habit {
  text: string;
}

export interface Glossary {
  topics: Record<string, Array<string>>;
  drills: Array<string>;
}

export interface LessonStep {
  table: Table;
  note: string | null;
  question: string | null;
  move: number | "nil" | "blind-nil" | "blind-6" | "blind-7" | "blind-8" | "blind-9" | "blind-10" | "blind-11" | "blind-12" | "blind-13" | string | null;
  replies: Record<string, string>;
  accepted: Array<string>;
}

export interface Drill {
  puzzle: number;
  table: Table;
  link: string;
}

export interface Puzzles {
  due: number;
  later: number;
  puzzle?: [string, number, number];
  table?: Table;
  link?: string;
}

export interface Trend {
  mean: number;
  count: number;
  line: Array<[number, number]>;
}

export interface Grading {
  ungraded: number;
}

export interface Rating {
  rating: number;
  error: number;
  rounds: number;
  more_rounds: number;
  left_out: number;
  parts: Record<string, number>;
  costliest: string | null;
  trend: Array<number>;
  levels: Record<string, number>;
  between: [string | null, string | null];
}

export interface Progress {
  ungraded: number;
  rating: Rating | null;
  trends: Record<string, Trend>;
  puzzles: Puzzles;
}

export interface Refusal {
  problem: string;
  message: string;
}

export interface Language {
  code: string;
  locale: string;
  name: string;
  invitation: string;
  tags: Array<string>;
  books: string | null;
}

export interface Levels {
  levels: Array<string>;
  defaults: Record<Seat, string>;
}

export interface Opened {
  id: string;
}

export interface Imported {
  id: string;
  doubts: Array<string>;
}

export interface Stored {
  score: Record<Side, number>;
  winner: Side | null;
  rounds: number;
  rounds_over?: number;
  players: Record<Seat, string>;
  retried?: boolean;
  scorepad?: boolean;
  untouched?: boolean;
  in_challenge?: boolean;
}

export interface GameSummary {
  score: Record<Side, number>;
  winner: Side | null;
  rounds: number;
  rounds_over?: number;
  players: Record<Seat, string>;
  retried?: boolean;
  scorepad?: boolean;
  untouched?: boolean;
  in_challenge?: boolean;
  id: string;
  updated_at: number;
  seat: Seat;
  levels: Record<Seat, string>;
  among_friends: boolean;
  rules: HouseRules;
  seating: Seating;
}

export interface Games {
  games: Array<GameSummary>;
  more: boolean;
}

export interface FinishedRounds {
  record: Record<string, unknown>;
  counted: Array<PadEntry>;
  names: Array<Record<Seat, string>>;
  seat: Seat;
  levels: Array<string>;
}

export interface Link {
  url: string;
}

export interface Invitation {
  url: string;
  only_here: boolean;
  can_open: boolean;
}

export interface DealLink {
  link: string;
}

export interface Entry {
  rules: HouseRules;
  start: Standing;
  seat: Seat;
  dealer: Seat;
  cards: Array<string>;
  moves: Array<Move>;
}

export interface Entered {
  table: Table;
  bids: Array<Move>;
  question: string | null;
  review: string | null;
}

export interface Deal {
  record: Record<string, unknown>;
  step: number | null;
  table: Table;
  entry: Entry;
}

export interface Placed {
  place: number;
  name: string;
  you: boolean;
  matchpoints: number;
  points: Array<number>;
}

export interface ChallengeSummary {
  id: string;
  title: string;
  daily: boolean;
  deals: number;
  played: number;
  closed: "ended" | "outdated" | null;
}

export interface Challenge {
  id: string;
  title: string;
  daily: boolean;
  deals: number;
  played: number;
  closed: "ended" | "outdated" | null;
  rules: HouseRules;
  commitments: Array<string>;
  organising: boolean;
  joined: boolean;
  may_play: boolean;
  players: number;
  shown: number;
  standings: Array<Placed>;
  streak: number;
}

export interface Slip {
  step: number;
  trick: number;
  grade: string;
  reason: string;
}

export interface Comparison {
  table: string;
  yours: Try;
  masters: Array<Try | null>;
  slip: Slip | null;
}

export type Command =
  | { do: "move"; move: number | string; version: number; }
  | { do: "pass"; cards: Array<string>; version: number; }
  | { do: "claim"; version: number; }
  | { do: "undo"; version: number; }
  | { do: "look"; round: number; }
  | { do: "ready"; round: number; offer_blind?: boolean; contribution?: string; }
  | { do: "say" | "phrase"; text: string; name?: string; }
  | { do: "leave" | "come-back" | "start" | "ping"; }
  | { do: "remove"; seat: Seat; }
  | { do: "swap"; seats: [Seat, Seat]; }
  | { do: "arrange"; rules: Record<string, unknown>; levels: Record<Seat, string>; turn_seconds: number | null; help: boolean; };
