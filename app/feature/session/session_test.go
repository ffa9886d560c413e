package session

import (
	"slices"
	"testing"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/store"
	"github.com/jumpgame/jumpgame/app/store/storetest"
)

// A tab is a session, with the arrays that it has handed to the recent ones.
type tab struct {
	*Session
	recent [][]int
}

func (t *tab) Add(spec array.Spec) { t.recent = append(t.recent, spec.Nums) }
func (t *tab) Supersede(string)    {}

func openTab(shared, own *storetest.Memory) *tab {
	s, t := store.New(new(message.Outbox)), new(tab)
	s.Open(shared, own)
	t.Session = New(s, t)
	return t
}

// save stores an array that the user has made, at the place of a link.
func (t *tab) save(hash string, nums ...int) {
	a, l := array.New(FirstArray(), array.Given), link.Parse(hash)
	a.Replace(array.Spec{Nums: nums}, array.Made, false)
	t.Save(State{Own: a, Shown: a, Place: l.Place, Settings: l.Settings})
}

func TestANewcomerFindsTheFirstArrayOnTheFirstScreen(t *testing.T) {
	s := openTab(storetest.New(), storetest.New())
	if spec, origin := s.TabOwn(); !slices.Equal(spec.Nums, FirstArray().Nums) || origin != array.Given {
		t.Errorf("the array is %v, of origin %v", spec.Nums, origin)
	}
	if !s.Link().FirstScreen {
		t.Error("the code is shown")
	}
}

func TestItReopensWhereItWasLeft(t *testing.T) {
	shared := storetest.New()
	openTab(shared, storetest.New()).save("algo=goal&step=2&lang=java&speed=2", 1, 2, 0, 4)
	again := openTab(shared, storetest.New())
	spec, origin := again.LatestOwn()
	l := again.Link()
	if got := l.Place.Encode() + "&" + l.Settings.Encode(); got != "algo=goal&step=2&view=watch&lang=java&speed=2" {
		t.Errorf("it reopens at %s", got)
	}
	if !slices.Equal(spec.Nums, []int{1, 2, 0, 4}) || origin != array.Made {
		t.Errorf("the array is %v, of origin %v", spec.Nums, origin)
	}
}

func TestOnlyARunOrAChosenApproachReopensTheCode(t *testing.T) {
	for hash, first := range map[string]bool{"algo=coverage": true, "algo=coverage&step=1": false, "algo=goal": false} {
		shared := storetest.New()
		openTab(shared, storetest.New()).save(hash, 1, 0)
		if openTab(shared, storetest.New()).Link().FirstScreen != first {
			t.Errorf("%s reopens on the first screen: %t", hash, !first)
		}
	}
}

func TestEachTabReloadsItsOwnArrayHoweverLong(t *testing.T) {
	for _, cells := range []int{3, 5000} {
		shared, own := storetest.New(), storetest.New()
		openTab(shared, own).save("", make([]int, cells)...)
		openTab(shared, storetest.New()).save("", 4, 4)
		if spec, _ := openTab(shared, own).TabOwn(); len(spec.Nums) != cells {
			t.Errorf("a tab with %d cells comes back with %d", cells, len(spec.Nums))
		}
	}
}

func TestATabKeepsAnotherTabsArrayAmongTheRecentOnes(t *testing.T) {
	shared := storetest.New()
	first, second := openTab(shared, storetest.New()), openTab(shared, storetest.New())
	first.save("", 1, 1, 1)
	second.save("", 2, 1)
	if len(second.recent) != 1 || !slices.Equal(second.recent[0], []int{1, 1, 1}) {
		t.Errorf("the recent arrays are %v", second.recent)
	}
}
