// Cuts a worker off from everything but its commands and replies.

import type { Reply } from "../host/contract.ts";

const forbidden = `fetch XMLHttpRequest WebSocket WebSocketStream WebTransport EventSource importScripts Worker caches
  indexedDB BroadcastChannel navigator FontFace fonts Notification postMessage close webkitRequestFileSystem
  webkitRequestFileSystemSync webkitResolveLocalFileSystemURL webkitResolveLocalFileSystemSyncURL`.split(/\s+/);

/** Sends a reply to the host. It still works after `isolate`. */
export const post: (reply: Reply) => void = self.postMessage.bind(self);

/** Removes the means to reach storage, the page and the network. The worker's policy covers only the network. */
export function isolate(): void {
  for (let scope: object | null = self; scope; scope = Object.getPrototypeOf(scope)) {
    for (const name of forbidden) Reflect.deleteProperty(scope, name);
  }
}
