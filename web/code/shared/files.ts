// Gives a worker the files of its part, which it cannot request from the site.

/** Returns the address of one of the files that runner.json lists. It is valid until the worker posts `ready`. */
export function fileURL(name: string): string {
  // host/sandbox.ts passes the addresses as the worker's name.
  const addresses: Record<string, string> = JSON.parse(self.name);
  const address = addresses[name];
  if (!address) throw new Error(`the runner has no file ${name}`);
  return address;
}
