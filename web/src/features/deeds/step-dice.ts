export interface Roll {
  faces: number[];
  result: number;
}

/** A part of a step's text: words, or the faces of a roll. */
export type StepPart = string | number[];

export interface PlacedDice {
  /** The parts of each step's text. */
  parts: StepPart[][];
  /** The rolls that no step reads out, by name. */
  untold: [string, Roll][];
}

/** A step reads a pool out as "2, 9, 10: 1 success". */
const POOL = /(?<=\b(?:gets|rolls|for) )(\d+(?:, \d+)*)(?=: (?:\w+ success|a failure|a botch))/;

/** Finds the dice in the steps' texts, so that each roll is shown once. */
export function placeDice(texts: readonly string[], rolls: object = {}): PlacedDice {
  const parts = texts.map((text) =>
    text.split(POOL).map((part, index) => (index % 2 ? part.split(', ').map(Number) : part)),
  );
  const pools = parts.flat().flatMap((part) => (Array.isArray(part) ? part.join() : []));
  const isInWords = (faces: string | number): boolean => {
    const words = new RegExp(`\\b(?:rolls|roll of|show) (?:an? )?${faces}\\b(?!, \\d|: \\d)`);
    return texts.some((text) => words.test(text));
  };
  const isTold = ({ faces }: Roll): boolean => {
    const at = pools.indexOf(faces.join());
    if (at >= 0) pools.splice(at, 1);
    return at >= 0 || isInWords(faces.join(', ')) || faces.every(isInWords);
  };
  const all = Object.entries(rolls as Record<string, Roll>);
  return { parts, untold: all.filter(([, roll]) => !isTold(roll)) };
}
