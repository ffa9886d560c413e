// Finds the name that a misspelt one stands for.

/** Shorter names are alike by chance, as `Map` and `Max` are. */
const leastLength = 4;

/** Returns a known name that differs from this one only in capitals, or else in one letter after the first. */
export function meantName(name: string, known: Iterable<string>): string | undefined {
  const others = [...known];
  const forms = shortenings(name);
  return (
    others.find((other) => other.toLowerCase() === name.toLowerCase()) ??
    others.find((other) => other[0] === name[0] && shortenings(other).some((form) => forms.includes(form)))
  );
}

/** Returns the end of a sentence about an unknown name, which offers the one that was meant, if any. */
export function suggestion(name: string, known: Iterable<string>): string {
  const meant = meantName(name, known);
  return meant ? `, but there is ${meant}` : "";
}

/** Returns a name in lower case, and the same without each of its letters. */
function shortenings(name: string): string[] {
  const lower = name.toLowerCase();
  if (lower.length < leastLength) return [];
  return [lower, ...[...lower].map((_, i) => lower.slice(0, i) + lower.slice(i + 1))];
}
