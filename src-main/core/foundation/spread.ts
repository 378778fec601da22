/** All that can be reached from some places, the nearest first. */
export function spread<Place>(from: Iterable<Place>, next: (place: Place) => Iterable<Place>): Set<Place> {
  const reached = new Set(from);
  for (const place of reached) for (const further of next(place)) reached.add(further);
  return reached;
}
