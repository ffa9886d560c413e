package export

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/scene"
	"github.com/jumpgame/jumpgame/app/screen"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/app/trace"
	"github.com/jumpgame/jumpgame/solver/gen"
)

// runOf returns an approach's run on an array, at a step.
func runOf(t *testing.T, approach string, recipe gen.Recipe, step int) Run {
	a := array.New(array.Spec{Recipe: recipe}, array.Given)
	l, _ := lesson.ByID(approach)
	source := l.NewRun(a.Nums(), &a.Truth)
	t.Cleanup(source.Close)
	source.Count(math.MaxInt)
	source.Seek(step, step)
	return newRun(a, l.Problem, source)
}

func newRun(a *array.Array, p *problem.Problem, source trace.Source) Run {
	b := &screen.Base{Problem: p, Array: a}
	draw := func(lo, hi int) picture.Picture { return b.PictureOf(source, lo, hi) }
	return Run{Source: source, Array: a, Problem: p, Picture: draw, Language: lang.Python}
}

func TestExportsSayWhatTheyLeaveOut(t *testing.T) {
	r := runOf(t, "search", gen.Recipe{Shape: gen.ZeroOnes, N: 12}, 0)
	if pictures, gif, table := r.Omissions(); pictures+gif+table != "" {
		t.Errorf("omits %q, %q, %q", pictures, gif, table)
	}
	r = runOf(t, "coverage", gen.Recipe{Shape: gen.Ones, N: 5000}, 700)
	_, gif, table := r.Omissions()
	if gif != "Only 20 of 5,000 cells, around the action. Only steps 700 to 799." ||
		table != "Only steps 700 to 2,699." {
		t.Errorf("omits %q, %q", gif, table)
	}
	if rows := r.Table(); len(rows) != tableSteps+1 || rows[1][0] != "700" || r.Source.Pos() != 700 {
		t.Errorf("%d rows from %s, and then at step %d", len(rows), rows[1], r.Source.Pos())
	}
	if svg := r.Slide().Image().SVG; !strings.Contains(svg, ">349</text>") {
		t.Errorf("the current cell is not in %s", svg)
	}
}

func TestAMovieOutlivesEdits(t *testing.T) {
	r := runOf(t, "coverage", gen.Recipe{Shape: gen.Ones, N: 2}, 1)
	movie := r.Movie()
	r.Array.Splice(0, 2, nil)
	var file []byte
	for file == nil {
		image := movie.Next()
		file = movie.Add(make([]byte, 4*image.Width*image.Height))
	}
	if !bytes.HasPrefix(file, []byte("GIF89a")) {
		t.Errorf("the file begins with %q", file[:6])
	}
}

func TestAtRestTheMovieIsTheBallsWay(t *testing.T) {
	r := newRun(array.New(array.Spec{Nums: []int{2, 3, 1, 1, 4}}, array.Given), problem.Reach, nil)
	movie := r.Movie()
	var images []string
	for _, f := range movie.frames {
		images = append(images, f.image(*f.stage, f.time, 1, 1).SVG)
	}
	if n := len(slices.Compact(images)); n < 50 {
		t.Errorf("%d frames differ", n)
	}
	last := movie.frames[len(movie.frames)-1]
	if last.time != scene.AtRest || !last.Picture.AtFlag() {
		t.Errorf("it ends at %v s, with the ball on %d", last.time, last.Picture.Ball.Cell)
	}
}

// A recorded run of code that no lesson knows goes through the same player,
// picture, scene and exports as a built-in one.
func TestARecordingPlaysIntoAScene(t *testing.T) {
	a := array.New(array.Spec{Nums: []int{1, 1, 0}}, array.Given)
	code := trace.Code{Language: lang.Python, Rows: []trace.Row{
		{Text: "@cache"}, {Text: "def jumps(i):"},
		{Text: "    if i == last: return 0", Name: "arrived"}, {Text: "    return 1 + jumps(i + 1)", Name: "onward"},
	}}
	calls := []trace.Call{{Text: "jumps(0)", Cell: 0}, {Text: "jumps(1)", Cell: 1}, {Text: "jumps(2)", Cell: 2}}
	seen := trace.Var{Name: "seen", Value: "{0, 1}", Entries: []text.Span{{Text: "in"}, {Text: "in"}, {}}}
	source := trace.NewRecording("Your code", code, []trace.Event{
		{Line: "onward", Stack: calls[:1]},
		{Line: "arrived", Stack: calls, Vars: []trace.Var{{Name: "i", Value: "2"}, seen},
			Marks: []trace.Mark{{Cell: 2, Var: "i"}, {Cell: 2}}},
		{Line: "onward", Answer: trace.Int(2), Sentence: text.Say("It returned 2.")},
	})
	stage := player.NewStage(1)
	stage.Fit(1, a.Len())
	p := player.New(source, stage)
	p.Update(player.PlayPause{})
	for p.Pos() < 2 {
		p.Tick(0.1)
	}
	if stage.First != 2 {
		t.Errorf("the stage starts at %v, and does not show the marked cell", stage.First)
	}

	pic := picture.OfRun(p.Source(), a.Nums(), 0, 3)
	if len(pic.Arcs) != 2 || pic.Arcs[1].From != 1 || pic.Arcs[1].To != 2 || pic.Cells[2].State != picture.Active {
		t.Errorf("the picture is %+v", pic)
	}
	drawn, labels := scene.Stage(pic, scene.Sized(0, 3, 600)), []string{}
	for _, part := range drawn.Parts {
		for _, shape := range part.Shapes {
			if shape.Kind == scene.Label && shape.Y < drawn.Height && shape.Text[0] > '9' {
				labels = append(labels, shape.Text)
			}
		}
	}
	if !slices.Equal(labels, []string{"i", "in", "in", "seen"}) {
		t.Errorf("the scene has the words %q", labels)
	}

	for p.Playing {
		p.Tick(0.1)
	}
	run := newRun(a, problem.Reach, source)
	got := source.Event().Answer.String()
	if !p.AtEnd() || got != "2" || run.Slide().Caption.String() != "It returned 2." {
		t.Errorf("it ends at %d with the answer %q", p.Pos(), got)
	}
	if row := run.Table()[2]; !slices.Equal(row[:4], []string{"2", "if i == last: return 0", "2", "{0, 1}"}) {
		t.Errorf("the table has the row %q", row)
	}
}
