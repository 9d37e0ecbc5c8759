/** What each die of a roll shows, or null until it is entered. */
export type Faces = (number | null)[];

/** Enters a face for the next die. After `thrownAgain`, it is added to the die that showed that. */
export function withFace(faces: Faces, face: number, thrownAgain: number | null): Faces {
  const next = faces.findIndex((one) => !one || (thrownAgain !== null && one % thrownAgain === 0));
  return faces.map((one, index) => (index === next ? (one ?? 0) + face : one));
}
