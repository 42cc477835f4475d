// The network's sizes, and where each weight lies in the one list of them. TypeScript and
// AssemblyScript both read this file, so it holds whole numbers only.

/** Weights and features are whole numbers, with this for 1. */
export const UNIT = 256;

/** What a cell has for each player. */
export const FEATURES = 32;
/** The features that fill one SIMD vector. */
export const LANES = 8;
/** The features' sums over the board are divided by this on their way into the first layer. */
export const POOLING = 16;
export const FIRST_UNITS = 32;
export const SECOND_UNITS = 16;

/** Freestyle, standard, and Renju with each colour to move. */
const HEADS = 4;
const DANGERS = 3;
const SHAPES = 16;
const OFFSETS = 22;
/** How far along a line a cell sees. The fifth cell counts only through the shapes. */
export const SIGHT = 4;
/** The pairs of views within `SIGHT`, in either order. */
const VIEW_PAIRS = 528;

// A line's features for a player are a sum of parts, so that rare lines learn from common ones.
export const OWN_SHAPE_PARTS = 0;
export const ENEMY_SHAPE_PARTS = OWN_SHAPE_PARTS + SHAPES;
export const SHAPE_PAIR_PARTS = ENEMY_SHAPE_PARTS + SHAPES;
export const OWN_VIEW_PARTS = SHAPE_PAIR_PARTS + SHAPES * SHAPES;
export const ENEMY_VIEW_PARTS = OWN_VIEW_PARTS + VIEW_PAIRS;
/** By who can foul (nobody, this player, the enemy) and that player's shape. */
export const FOUL_PARTS = ENEMY_VIEW_PARTS + VIEW_PAIRS;
const PARTS = FOUL_PARTS + 3 * SHAPES;
export const PARTS_PER_LINE = 6;

/** A move is looked at closely if, at a glance, its log odds are within this of the best move's. */
export const SHORTLIST_WIDTH = 5;

/** A gate weighs the first `LANES` features of each cell within sight on one side of a move. */
export const GATE_SIZE = SIGHT * LANES;
/** A player has a gate for each shape, and each number of cells before a wall or an enemy stone. */
export const PLAYER_GATES_SIZE = SHAPES * (SIGHT + 1) * GATE_SIZE;
/** An offset from an earlier move weighs each player's second `LANES` features of the cell. */
export const OFFSET_SIZE = 2 * LANES;
export const MOVE_OFFSETS_SIZE = OFFSETS * OFFSET_SIZE;

// The list starts with the parts. Where both players have weights, the mover's come first.
export const GATES = PARTS * FEATURES;
/** By danger: the offsets from our last move, then those from their focus. */
export const OFFSET_WEIGHTS = GATES + 2 * PLAYER_GATES_SIZE;
/** From here on the kernels compute in floating point. A layer's weights go input by input. */
export const FIRST_LAYER = OFFSET_WEIGHTS + DANGERS * 2 * MOVE_OFFSETS_SIZE;
export const FIRST_BIASES = FIRST_LAYER + 2 * FEATURES * FIRST_UNITS;
export const SECOND_LAYER = FIRST_BIASES + HEADS * FIRST_UNITS;
export const SECOND_BIASES = SECOND_LAYER + FIRST_UNITS * SECOND_UNITS;
export const OUTPUTS = SECOND_BIASES + HEADS * SECOND_UNITS;
/** The plan says what each feature is worth to a move in this position. */
export const PLAN_LAYER = OUTPUTS + HEADS * SECOND_UNITS;
export const PLAN_BIASES = PLAN_LAYER + FIRST_UNITS * 2 * FEATURES;
export const WEIGHT_COUNT = PLAN_BIASES + DANGERS * 2 * FEATURES;

// The board, as cells.ts and line-keys.ts number it.
export const CELL_BITS = 10;
export const CELLS = 1 << CELL_BITS;
export const STRIDE = 32;
export const KEYS = 364 * 364;
/** A stone is in the lines of at most this many cells. */
export const MAX_CHANGES = 40;
/** No rule has more kinds of line than this. */
export const MAX_LINES = 6400;
