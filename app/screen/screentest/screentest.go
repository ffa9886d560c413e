// Package screentest has what the tests of the features share.
package screentest

import (
	"slices"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/screen"
)

// Base returns a base with the array of a link, such as "nums=1,2".
func Base(hash string) *screen.Base {
	return screen.NewBase(*link.Parse(hash).Array, new(message.Outbox))
}

// Load does to a screen what the model does for the last [message.Open] in its outbox,
// and returns that.
func Load(t *testing.T, b *screen.Base, s screen.Screen) message.Open {
	t.Helper()
	open := Last[message.Open](t, b.Out.Take())
	if open.Array != nil {
		b.Array.Replace(*open.Array, array.Given, false)
		s.ArrayChanged()
	}
	if open.Step != nil && s.Player() != nil {
		s.Player().Update(player.JumpTo(*open.Step))
	}
	return open
}

// Last returns the last message of type M.
func Last[M message.Message](t *testing.T, messages []message.Message) M {
	t.Helper()
	for _, m := range slices.Backward(messages) {
		if found, ok := m.(M); ok {
			return found
		}
	}
	t.Fatalf("no %T among %v", *new(M), messages)
	return *new(M)
}

// WantIn fails the test unless got contains part.
func WantIn(t *testing.T, got, part string) {
	t.Helper()
	if !strings.Contains(got, part) {
		t.Errorf("%q lacks %q", got, part)
	}
}
