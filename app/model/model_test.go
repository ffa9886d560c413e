package model

import (
	"maps"
	"slices"
	"strings"
	"testing"
)

// memory is a Storage.
type memory struct {
	values map[string]string
	full   bool
}

func newMemory() *memory { return &memory{values: map[string]string{}} }

func (s *memory) Get(key string) (string, bool) { v, ok := s.values[key]; return v, ok }
func (s *memory) Remove(key string)             { delete(s.values, key) }
func (s *memory) Keys() []string                { return slices.Sorted(maps.Keys(s.values)) }

func (s *memory) Set(key, value string) bool {
	if !s.full {
		s.values[key] = value
	}
	return !s.full
}

var keys uint64

// openWith starts an app on some storage, at a link.
func openWith(t *testing.T, s Storage, hash string) *Model {
	m := New(Environment{Storage: s, Page: "https://example.test/", Random: func() uint64 { keys++; return keys }})
	t.Cleanup(m.Player.close)
	m.Update(Open{Hash: hash})
	return m
}

func open(t *testing.T, hash string) *Model { return openWith(t, newMemory(), hash) }

// do applies actions and returns their effects.
func do(m *Model, actions ...Action) (effects []Effect) {
	for _, a := range actions {
		effects = append(effects, m.Update(a)...)
	}
	return effects
}

// settle lets time pass until nothing moves, and returns the ticks that took.
func settle(m *Model) (ticks int) {
	for ; m.Pace() != Idle; ticks++ {
		m.Update(Tick{Seconds: 0.05})
	}
	return ticks
}

// press presses keys on the stage.
func press(m *Model, names ...string) {
	for _, name := range names {
		if a := m.ActionFor(Key{Name: name, Focus: OnStage}); a != nil {
			m.Update(a)
		}
	}
}

func wantNums(t *testing.T, m *Model, want ...int) {
	t.Helper()
	if got := m.Array.Nums(); !slices.Equal(got, want) {
		t.Fatalf("the array is %v, want %v", got, want)
	}
}

func wantIn(t *testing.T, got, part string) {
	t.Helper()
	if !strings.Contains(got, part) {
		t.Errorf("%q lacks %q", got, part)
	}
}

// only returns the one effect of type E.
func only[E Effect](t *testing.T, effects []Effect) E {
	t.Helper()
	var found []E
	for _, e := range effects {
		if e, ok := e.(E); ok {
			found = append(found, e)
		}
	}
	if len(found) != 1 {
		t.Fatalf("%d effects of type %T, want 1", len(found), *new(E))
	}
	return found[0]
}
