package model

import (
	"slices"
	"testing"
	"time"

	"github.com/jumpgame/jumpgame/app/feature/check"
	"github.com/jumpgame/jumpgame/app/feature/compare"
	"github.com/jumpgame/jumpgame/app/feature/editor"
	"github.com/jumpgame/jumpgame/app/feature/practice"
	"github.com/jumpgame/jumpgame/app/feature/present"
	"github.com/jumpgame/jumpgame/app/feature/saved"
	"github.com/jumpgame/jumpgame/app/feature/tour"
	"github.com/jumpgame/jumpgame/app/feature/watch"
	"github.com/jumpgame/jumpgame/app/grade/runner/runnertest"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/screen"
	"github.com/jumpgame/jumpgame/app/screen/screentest"
	"github.com/jumpgame/jumpgame/app/store"
	"github.com/jumpgame/jumpgame/app/store/storetest"
)

var keys uint64

// openWith starts an app on some storage, at a link.
func openWith(t *testing.T, s store.Storage, hash string) *Model {
	return openTab(t, s, nil, Start{Hash: hash})
}

func openTab(t *testing.T, shared, tab store.Storage, start Start) *Model {
	random := func() uint64 { keys++; return keys }
	runners := new(runnertest.Fake).ForAll()
	m := New(Environment{Storage: shared, TabStorage: tab, Address: "https://example.test/",
		Random: random, Runners: runners, Now: func() time.Time { return time.Unix(1e9, 0) }})
	t.Cleanup(func() { closeRuns(m) })
	do(m, start)
	return m
}

// closeRuns ends every coroutine.
func closeRuns(m *Model) {
	m.Watch.ArrayChanged()
	m.Compare.ArrayChanged()
	m.Tour.ArrayChanged()
	m.Explain.ArrayChanged()
	m.Compare.Growth.Stop()
	m.Practice.Close()
	m.Check.Update(check.Stop{})
}

// fakeRunner returns the runner of the app's languages.
func fakeRunner(m *Model) *runnertest.Fake { return m.env.Runners[lang.Python].(*runnertest.Fake) }

func open(t *testing.T, hash string) *Model { return openWith(t, storetest.New(), hash) }

// finishRunner passes on the runner's replies until it has no command left.
type finishRunner struct{}

func (finishRunner) apply(m *Model) {
	for f := fakeRunner(m); f.Pending != nil; {
		m.do(ToCheck(check.Replied{Language: m.Check.Draft.Language, Reply: f.Reply()}))
	}
}

// saveAs saves the array that is shown under a name.
type saveAs string

// do applies actions of the model or of any feature, and returns their effects.
func do(m *Model, actions ...any) []message.Message {
	for _, a := range actions {
		m.Update(addressed(m, a))
	}
	return m.Effects()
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
	case saved.Action:
		return ToSaved(a)
	case present.Action:
		return ToPresent(a)
	case screen.Key:
		return &press{Key: a}
	case saveAs:
		return ToSaved(saved.SaveAs{Name: string(a), Spec: m.Array.Spec()})
	}
	return a.(Action)
}

// wait lets time pass until nothing moves, and returns the ticks that took.
func wait(m *Model) (ticks int) {
	for ; m.Pace() != Idle; ticks++ {
		m.Update(Tick{Seconds: 0.05})
	}
	return ticks
}

// pressKeys presses keys on the stage.
func pressKeys(m *Model, names ...string) {
	for _, name := range names {
		m.Press(screen.Key{Name: name, Focus: screen.OnStage})
	}
}

func wantNums(t *testing.T, m *Model, want ...int) {
	t.Helper()
	if got := m.Array.Nums(); !slices.Equal(got, want) {
		t.Fatalf("the array is %v, want %v", got, want)
	}
}

var wantIn = screentest.WantIn

func wantSaved(t *testing.T, m *Model, want ...string) {
	t.Helper()
	if !slices.EqualFunc(m.Saved.Arrays, want, func(a saved.Array, name string) bool { return a.Name == name }) {
		t.Fatalf("the list holds %v, want %q (%s)", m.Saved.Arrays, want, m.Saved.Message)
	}
}
