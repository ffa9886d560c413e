package model

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/check"
	"github.com/jumpgame/jumpgame/app/compare"
	"github.com/jumpgame/jumpgame/app/editor"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/practice"
	"github.com/jumpgame/jumpgame/app/store"
	"github.com/jumpgame/jumpgame/app/tour"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/app/watch"
)

// memory is a Storage.
type memory struct {
	values map[string]string
	full   bool
	room   int // in bytes; 0 is no limit
}

func newMemory() *memory { return &memory{values: map[string]string{}} }

func (s *memory) Get(key string) (string, bool) { v, ok := s.values[key]; return v, ok }
func (s *memory) Remove(key string)             { delete(s.values, key) }
func (s *memory) Keys() []string                { return slices.Sorted(maps.Keys(s.values)) }

func (s *memory) Set(key, value string) bool {
	fits := !s.full && (s.room == 0 || s.size()-len(s.values[key])+len(value) <= s.room)
	if fits {
		s.values[key] = value
	}
	return fits
}

func (s *memory) size() (n int) {
	for _, v := range s.values {
		n += len(v)
	}
	return n
}

var keys uint64

// openWith starts an app on some storage, at a link.
func openWith(t *testing.T, s store.Storage, hash string) *Model {
	return openTab(t, s, nil, Start{Hash: hash})
}

func openTab(t *testing.T, shared, tab store.Storage, start Start) *Model {
	m := New(Environment{Storage: shared, TabStorage: tab, Page: "https://example.test/", Random: func() uint64 { keys++; return keys }})
	t.Cleanup(func() { m.resetRuns(); m.Practice.Close() })
	m.Update(start)
	return m
}

func open(t *testing.T, hash string) *Model { return openWith(t, newMemory(), hash) }

// saveAs saves the array that is shown under a name.
type saveAs string

// do applies actions of the model or of any feature, and returns their effects.
func do(m *Model, actions ...any) (effects []message.Message) {
	for _, a := range actions {
		effects = append(effects, m.Update(addressed(m, a))...)
	}
	return effects
}

func addressed(m *Model, a any) Action {
	switch a := a.(type) {
	case editor.Action:
		return ToEditor(a)
	case player.Action:
		return ToPlayer(a)
	case watch.Action:
		return ToWatch(a)
	case compare.Action:
		return ToCompare(a)
	case practice.Action:
		return ToPractice(a)
	case check.Action:
		return ToCheck(a)
	case tour.Action:
		return ToTour(a)
	case store.SavedAction:
		return ToSaved(a)
	case saveAs:
		return ToSaved(store.SaveAs{Name: string(a), Array: m.Array.Spec()})
	}
	return a.(Action)
}

// event returns the event that Watch shows.
func event(m *Model) trace.Event { return m.Watch.Player().Source().Event() }

// wait lets time pass until nothing moves, and returns the ticks that took.
func wait(m *Model) (ticks int) {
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
func only[E message.Message](t *testing.T, effects []message.Message) E {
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
