// Starts workers under a Content Security Policy that allows no request, whatever headers the server sends.
//
// A worker cannot declare a policy, but one that is started from a blob inherits those of its document. The page's
// policy allows requests to the site, so that document is an empty frame, which adds a stricter one.

/** The frame also inherits the page's policy, so web/page/csp.txt must allow all of this too. */
const policy = "default-src 'none'; script-src blob: 'wasm-unsafe-eval'; connect-src blob:; worker-src blob:";

let opened: Promise<typeof globalThis> | undefined;

/** Resolves to the frame's global object. The frame is never removed, since that would end its workers. */
function openFrame(): Promise<typeof globalThis> {
  const frame = document.createElement("iframe");
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${policy}">`;
  return new Promise((resolve) => {
    frame.onload = () => resolve(frame.contentWindow as Window & typeof globalThis);
    document.head.append(frame);
  });
}

/**
 * Starts the worker.js among a part's files. The worker can load the files through shared/files.ts until `release` is
 * called.
 */
export async function startWorker(files: File[], type: WorkerType): Promise<{ worker: Worker; release: () => void }> {
  opened ??= openFrame();
  // A browser may take the policy from the document that made the address, or from the one that made the worker.
  const { URL, Worker } = await opened;
  const addresses = Object.fromEntries(files.map((file) => [file.name, URL.createObjectURL(file)]));
  const worker = new Worker(String(addresses["worker.js"]), { type, name: JSON.stringify(addresses) });
  const release = (): void => {
    for (const address of Object.values(addresses)) URL.revokeObjectURL(address);
  };
  return { worker, release };
}
