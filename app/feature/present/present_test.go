package present

import (
	"slices"
	"testing"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/player"
	"github.com/jumpgame/jumpgame/app/screen"
	"github.com/jumpgame/jumpgame/app/screen/screentest"
	"github.com/jumpgame/jumpgame/app/store"
	"github.com/jumpgame/jumpgame/app/store/storetest"
	"github.com/jumpgame/jumpgame/app/trace"
)

// twoSteps is a screen whose run has two steps.
type twoSteps struct {
	screen.Screen
	player *player.Player
}

func (s twoSteps) Player() *player.Player { return s.player }

var slides = []array.Named{
	{Name: "Blocked", Spec: array.Spec{Nums: []int{0, 1}}}, {Name: "Free", Spec: array.Spec{Nums: []int{1, 0}}},
}

// open starts to present the first slide, in a tab with this storage.
func open(tab *storetest.Memory) *Present {
	b := screentest.Base("nums=0,1")
	s := store.New(b.Out)
	s.Open(storetest.New(), tab)
	p := New(s, func() []array.Named { return slides }, b.Out)
	run := trace.NewRecording("", trace.Code{}, make([]trace.Event, 2))
	p.Show(twoSteps{truthOnly{b}, player.New(run, b.Stage)}, b.Array)
	p.Update(Switch(true))
	return p
}

// truthOnly is a screen that does nothing of its own.
type truthOnly struct{ *screen.Base }

func (truthOnly) Locate(*link.Place) {}
func (truthOnly) ArrayChanged()      {}

func click(p *Present, times int) {
	for range times {
		p.Key(screen.Key{Name: "PageDown"})
	}
}

func TestTheClickerGoesThroughTheStepsAndThenToTheNextSlide(t *testing.T) {
	p := open(storetest.New())
	click(p, 3)
	sent := p.out.Take()
	if next := screentest.Last[message.Open](t, sent); !slices.Equal(next.Array.Nums, slides[1].Nums) {
		t.Errorf("it opens %v", next.Array.Nums)
	}
	screentest.WantIn(t, screentest.Last[message.Notice](t, sent).Text, "Free")
}

func TestAHiddenVerdictHidesThePictureAndTheNameOfASlide(t *testing.T) {
	p := open(storetest.New())
	p.Update(SetGuessing(true))
	if !p.HidesVerdict() || len(p.Picture(0, 2).Walls) > 0 {
		t.Error("the verdict is shown")
	}
	click(p, 3)
	screentest.WantIn(t, screentest.Last[message.Notice](t, p.out.Take()).Text, "Array 2 of 2")
}

func TestARevealLastsUntilTheArrayChanges(t *testing.T) {
	p := open(storetest.New())
	p.Update(SetGuessing(true))
	p.Update(Reveal{})
	revealed := !p.HidesVerdict()
	p.ArrayChanged()
	if !revealed || !p.HidesVerdict() {
		t.Errorf("it was revealed: %t, and is hidden again: %t", revealed, p.HidesVerdict())
	}
}

func TestAReloadKeepsTheVerdictHidden(t *testing.T) {
	tab := storetest.New()
	open(tab).Update(SetGuessing(true))
	if !open(tab).HidesVerdict() || open(storetest.New()).HidesVerdict() {
		t.Error("the verdict is not hidden in that tab alone")
	}
}

func TestEscapeLeavesFullScreen(t *testing.T) {
	p := open(storetest.New())
	p.Key(screen.Key{Name: "Escape"})
	if p.On || bool(screentest.Last[message.FullScreen](t, p.out.Take())) {
		t.Error("it is still presenting")
	}
}
