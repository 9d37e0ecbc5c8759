// In whole tenths of a millimetre, since multiplying by 0.9144 leaves a tail of rounding error.

export function metersInYards(yards: number): number {
  return (yards * 9144) / 10_000;
}

export function metersInFeet(feet: number): number {
  return (feet * 3048) / 10_000;
}
