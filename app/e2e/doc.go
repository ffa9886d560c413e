// Package e2e tests the built app in a real browser. It has no code but tests.
//
// The tests build the bundle from the source once and share one headless
// Chrome or Chromium: the one that the variable JUMPGAME_BROWSER names, or
// else the first on PATH. With none, they install Debian's if they run as
// root. Otherwise they say so and skip, or fail if the variable CI is set.
package e2e
