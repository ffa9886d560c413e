// Makes code that draws random numbers get the same verdict in every check.

/** Replaces Math.random by a generator that always starts from the same seed. */
export function seedRandom(): void {
  // This is the minimal standard generator of Park and Miller.
  const modulus = 2 ** 31 - 1;
  let state = 123_456_789;
  Math.random = () => {
    state = (state * 48_271) % modulus;
    return state / modulus;
  };
}
