// What assets/throws.js holds, for the type check of templates/live.js. The build writes that file
// from the classes of the same names in generator/people/games/live.py.

interface Result {
  text: string;
  success: boolean;
  degree: number;
  /** One more die is thrown, and the longer throw is looked up. */
  again: boolean;
  earns_tick: boolean;
}

/** The total, the score at which the result turns, and the places in `results` below and above it. */
type Cell = [total: number, turn: number, below: number, above: number];

interface ThrowTable {
  sides: number;
  dice: number;
  /** Words with {total}, {score} and {chance} to fill in. */
  working: string;
  /** By the modifier called, then by the faces thrown, such as "3 7". */
  cells: Record<number, Record<string, Cell>>;
  modified: "never" | "in cells" | "on score";
}

interface Throws {
  /** What the game's players call a modifier. */
  modifier: string;
  modifiers: number[];
  tables: Record<string, ThrowTable>;
  results: Result[];
}

/** By each system's id. */
declare const THROWS: Record<string, Throws>;
