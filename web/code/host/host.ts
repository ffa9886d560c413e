// The code host: what Go needs from the page to edit and run a learner's code.
// It calls back only from a task of its own, never from inside a call that Go makes.

import type { OnEvent } from "../editor/editor.ts";
import { type Listing, Part, storeAll, sum } from "./parts.ts";
import { Runner } from "./runner.ts";

/** Resolves to the host once the editor has loaded too, given the address of the build's list of parts. */
export async function createHost(listURL: string) {
  const response = await fetch(listURL);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const listings: Record<string, Listing> & { editor: Listing } = await response.json();
  const parts = Object.values(listings).map((listing) => new Part(listing));
  const { loadGrammars, openEditor } = await importEditor(new Part(listings.editor));
  const grammars = await loadGrammars(Object.keys(listings));
  const partsFor = (languages: string) =>
    parts.filter(({ listing }) => listing.languages?.some((id) => languages.split(" ").includes(id)) ?? true);

  return {
    /** Returns the bytes that `fetchAll` downloads at most. */
    sizeOf: (languages: string) => sum(partsFor(languages).map((part) => part.size)),
    /** Stores for offline use the editor, and the runners of some languages, whose ids are joined by spaces. */
    fetchAll: (languages: string, onProgress: (received: number) => void) => storeAll(partsFor(languages), onProgress),
    /** Fills an empty element with an editor. */
    editor: (parent: HTMLElement, onEvent: OnEvent) => openEditor(parent, grammars, onEvent),

    /** Returns a runner for the language with this id, unless the build has none. Commands and replies are JSON. */
    runner(language: string, onReply: (json: string) => void): Runner | undefined {
      const part = parts.find(({ listing }) => listing.languages?.includes(language));
      return part && new Runner(part, onReply);
    },
  };
}

async function importEditor(part: Part): Promise<typeof import("../editor/editor.ts")> {
  await part.fetch();
  // A browser may remember a failed import, so the loader gives each retry its own query.
  return import(`${part.url}editor.js${new URL(import.meta.url).search}`);
}
