// Package e2e tests the built app in a real browser. It has no code but tests.
//
// The tests build the bundle from the source once and share one headless
// Chrome or Chromium: the one that the variable JUMPGAME_BROWSER names, or
// else the first on PATH. Some also need Firefox, WebKitWebDriver with Xvfb, or
// npm, for Your code and for axe-core. A test that lacks a program says so and
// skips, or fails if the variable CI is set. If the variable JUMPGAME_SHOTS
// names a directory, the tests save their screenshots there.
package e2e
