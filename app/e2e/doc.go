// Package e2e tests the built app in a real browser. It has no code but tests.
//
// The tests build the bundle from the source once and share one headless
// Chrome or Chromium: the one that the variable JUMPGAME_BROWSER names, or
// else the first on PATH. With none, they install Debian's if they run as
// root. Otherwise they say so and skip, or fail if the variable CI is set.
//
// More programs are needed by a few tests, which likewise skip or fail without
// them: Firefox, WebKitWebDriver with Xvfb, and npm, which fetches axe-core
// once into the user's cache directory. If the variable JUMPGAME_SHOTS names a
// directory, the tests save their screenshots there.
package e2e
