package model

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/jumpgame/jumpgame/app/feature/checklist"
	"github.com/jumpgame/jumpgame/app/feature/explain"
	"github.com/jumpgame/jumpgame/app/feature/practice"
	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/store/storetest"
	"github.com/jumpgame/jumpgame/solver/gen"
)

// work describes all that must outlast a reload, by the name of its record.
func work(m *Model) map[string]string {
	do(m, ReadRecent{})
	own, d := m.Watch.Array.Own(), m.Check.Draft
	all := map[string]string{
		"array":     fmt.Sprint(own.Nums, own.Origin),
		"recent":    fmt.Sprint(m.Recent.Arrays),
		"session":   fmt.Sprint(m.ownLanguage, m.Watch.Stage.Speed, m.CharacterKeys),
		"progress":  fmt.Sprint(m.Practice.Progress),
		"checklist": fmt.Sprint(m.Checklist.Entries(), m.Checklist.NextQuestion()),
		"saved":     fmt.Sprint(m.Saved.Current(), m.Saved.Unreadable),
	}
	if !d.IsStarter() {
		all["draft"] = fmt.Sprint(d.Code, d.Language, d.Chosen, d.Edited, d.Label(), m.Check.EarlierDrafts())
	}
	// The address names no more than an exercise that is shown and not over.
	if m.Screen == m.Practice && !m.Practice.Status().Over {
		all["exercise"] = fmt.Sprint(m.Array.Nums(), m.Practice.Mode, m.Practice.Status().Prompt)
	}
	return all
}

func copyOf(s *storetest.Memory) *storetest.Memory {
	return &storetest.Memory{Values: maps.Clone(s.Values)}
}

func TestEveryStoredFormSurvivesARoundTrip(t *testing.T) {
	rng := gen.NewRand(11)
	shared, tab := storetest.New(), storetest.New()
	m := openTab(t, shared, tab, Start{})
	fakeRunner(m).Value = func([]int) string { return "True" }
	for k := range 6000 {
		do(m, anyAction(m, rng))
		if k%10 > 0 || m.Embedded {
			continue
		}
		do(m, Persist{All: true})
		want := work(m)
		again := openTab(t, copyOf(shared), copyOf(tab), Start{Hash: m.Hash()})
		got := work(again)
		for name := range want {
			if got[name] != want[name] || again.Notice.Text != "" {
				t.Fatalf("after action %d, %s is\n%s, want\n%s (%s)", k, name, got[name], want[name], again.Notice.Text)
			}
		}
	}
	records := []string{
		"array", "recent", "session", "progress", "puzzles", "cards", "attempts", "checklist", "draft", "drafts",
	}
	for _, name := range records {
		if shared.Values["jumpgame."+name] == "" {
			t.Errorf("no action stored %s", name)
		}
	}
}

func TestTheQuestionsGoOnAfterARestart(t *testing.T) {
	s := storetest.New()
	for question := range len(explain.Questions()) + 1 {
		m := openWith(t, s, "")
		do(m, ToChecklist(checklist.Open(checklist.Explanation)))
		if want := question % len(explain.Questions()); !m.Explain.On || m.Explain.Index != want {
			t.Fatalf("it asks question %d, want %d", m.Explain.Index, want)
		}
		right := slices.IndexFunc(m.Explain.Question().Choices, func(c explain.Choice) bool { return c.Right })
		do(m, ToExplain(explain.Choose(right)))
	}
}

func TestAnExerciseGoesOnAfterARestart(t *testing.T) {
	for _, exercise := range []string{"mode=predict&algo=goal", "mode=jumps"} {
		s := storetest.New()
		m := openWith(t, s, "nums=3,1,4,1,0,1,0,2&view=practice&"+exercise)
		fresh := m.Practice.Status().Prompt.String()
		do(m, practice.Pick(7), practice.Pick(2), Persist{All: true})
		want := fmt.Sprint(m.Array.Nums(), m.Practice.Status())
		reloaded, reopened := openWith(t, s, m.Hash()), openWith(t, s, "")
		do(reopened, SetView(link.Practice))
		for _, again := range []*Model{reloaded, reopened} {
			if got := fmt.Sprint(again.Array.Nums(), again.Practice.Status()); got != want {
				t.Errorf("%s goes on with\n%s, want\n%s", exercise, got, want)
			}
		}
		do(m, practice.TryAgain{})
		if got := openWith(t, s, m.Hash()).Practice.Status().Prompt.String(); got != fresh {
			t.Errorf("after Try again, %s goes on with %q", exercise, got)
		}
	}
}
