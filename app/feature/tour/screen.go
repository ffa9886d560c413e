package tour

import (
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/screen"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
)

// Lesson returns the approach that the stop is about.
func (t *Tour) Lesson() *lesson.Lesson {
	l, _ := lesson.ByID(t.Stop().Approach)
	return l
}

// run returns the player of that approach.
func (t *Tour) run() *player.Player {
	if t.player == nil {
		t.player = player.New(t.Lesson().NewRun(t.Array.Nums(), &t.Array.Truth), t.Stage)
	}
	return t.player
}

// Player returns nil at the stops that show only the array.
func (t *Tour) Player() *player.Player {
	if task := t.Stop().Task; task != PlayToEnd && task != Read {
		return nil
	}
	return t.run()
}

func (t *Tour) Source() trace.Source {
	if t.Player() == nil {
		return nil
	}
	return t.run().Source()
}

// Narration returns the step's sentence or, at a stop without a run, the stop's own words.
func (t *Tour) Narration() text.Text {
	switch {
	case t.Player() != nil:
		return t.Source().Event().Sentence
	case t.TaskDone():
		return text.Say(t.Stop().Then)
	}
	return text.Say(t.Stop().Says)
}

// Locate names the same run in Watch.
func (t *Tour) Locate(p *link.Place) {
	p.View, p.Problem, p.Lesson, p.Step = link.Watch, t.Problem, t.Lesson(), t.run().Target()
}

func (t *Tour) ArrayChanged() {
	t.player.Close()
	t.player, t.collapsed = nil, false
}

func (t *Tour) Cells() screen.CellMode {
	if t.Stop().Edits() {
		return screen.Editable
	}
	return screen.ReadOnly
}

// Picture has the table's row in place of the band of the reachable cells, at the stops
// that are about that row.
func (t *Tour) Picture(lo, hi int) picture.Picture {
	p := t.PictureOf(t.Source(), lo, hi)
	if !t.Stop().showsTable() {
		return p
	}
	far, label := picture.LastReachable(t.Array.Nums(), t.Array.Truth), p.AddRow("ok")
	for i := range p.All() {
		if i <= far {
			label(i, "true", text.Reach)
		} else {
			label(i, "false", text.Wall)
		}
	}
	p.Bands = nil
	if t.collapsed {
		p.Rows[0].Into = &picture.Pin{Cell: far, Label: "coverage = " + text.Number(far), Tone: text.Reach}
	}
	return p
}
