package model

import (
	"slices"
	"testing"

	"github.com/jumpgame/jumpgame/app/feature/check"
	"github.com/jumpgame/jumpgame/app/feature/checklist"
	"github.com/jumpgame/jumpgame/app/feature/compare"
	"github.com/jumpgame/jumpgame/app/feature/editor"
	"github.com/jumpgame/jumpgame/app/feature/explain"
	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/problem"
)

func TestALinkPicksTheProblem(t *testing.T) {
	for hash, want := range map[string]string{
		"problem=fewest":              "levels",
		"problem=fewest&algo=table":   "fewest-table",
		"algo=longest&problem=fewest": "fewest-longest",
		"algo=levels":                 "levels",
		"algo=levels&problem=reach":   "coverage",
		"mistake=from-last":           "levels",
	} {
		m := open(t, hash)
		again := open(t, m.Hash())
		if m.Watch.Lesson.ID != want || again.Hash() != m.Hash() || m.Problem() != m.Watch.Lesson.Problem {
			t.Errorf("%s opens %s, and that opens %s", hash, m.Hash(), again.Hash())
		}
	}
}

func TestTheViewsFollowTheProblem(t *testing.T) {
	m := open(t, "step=0")
	do(m, Send(message.SetProblem{Problem: problem.Fewest}), player.ToEnd)
	wantIn(t, m.Screen.Source().Event().Answer.String(), "2")
	do(m, SetView(link.Compare), compare.ShowMistakes(true))
	wantIn(t, m.Compare.Lanes()[2].ID+" "+m.Hash(), "levels nums=")
	wantIn(t, m.Hash(), "problem=fewest&mistake=count-longest")
	do(m, SetView(link.Check))
	wantIn(t, m.Check.Draft.Code, "def jump(")
	do(m, SetView(link.Practice))
	wantIn(t, open(t, m.Hash()).Watch.Lesson.ID, "levels")
}

func TestCompareShowsItsSampleUnlessTheUserHasAnArray(t *testing.T) {
	m := open(t, "")
	do(m, SetView(link.Compare), Persist{All: true})
	for _, tab := range []*Model{m, openWith(t, m.env.Storage, m.Hash()), openWith(t, m.env.Storage, "")} {
		wantNums(t, tab, compare.Sample()...)
		do(tab, SetView(link.Watch))
		wantNums(t, tab, 2, 3, 1, 1, 4)
	}
	do(m, editor.Type{Text: "1 1"}, SetView(link.Compare))
	wantNums(t, m, 1, 1)
	do(m, compare.ShowSample{})
	wantIn(t, m.VisitNote.Title, "shows the difference")
	do(m, editor.EndVisit{})
	wantNums(t, m, 1, 1)
}

func TestAPassLeadsThroughTheQuestionsToTheSecondProblem(t *testing.T) {
	m := open(t, "view=check")
	do(m, check.TypeCode("def canJump(a): return solve(a)"), check.Start{}, finishRunner{}, check.TakeNextStep{})
	for _, q := range explain.Questions() {
		right := slices.IndexFunc(q.Choices, func(c explain.Choice) bool { return c.Right })
		do(m, ToExplain(explain.Choose(right)), ToExplain(explain.Next{}))
	}
	done := slices.DeleteFunc(m.Checklist.Entries(), func(e checklist.Entry) bool { return !e.Done })
	if len(done) != 2 || m.Screen != m.Check {
		t.Errorf("%d items are done, at %s", len(done), m.Hash())
	}
	wantIn(t, m.Check.Draft.Code, "def jump(")
	wantIn(t, m.Check.EarlierDrafts()[0].Code, "solve(a)")
}
