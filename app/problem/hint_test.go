package problem

import (
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/picture"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver"
)

func TestEachProblemHasThreeHintsWithoutCode(t *testing.T) {
	for _, p := range All {
		if len(p.Hints) != 3 || !strings.HasSuffix(p.Hints[0].Says, "?") {
			t.Fatalf("%s does not begin three hints with a question", p.Name)
		}
		for _, h := range p.Hints {
			if words := text.Say(h.Says + h.Caption).String(); strings.ContainsAny(words, "=[]()<>+{}") {
				t.Errorf("this has code: %s", words)
			}
		}
	}
}

func TestThePicturesOfHintsAreTrue(t *testing.T) {
	for _, p := range All {
		for i, h := range p.Hints {
			pic := picture.Blank(h.Nums, 0, len(h.Nums))
			h.Draw(&pic)
			if len(pic.Arcs) == 0 || !p.Allows(h.Nums) {
				t.Errorf("%s, hint %d: it shows no jump on an allowed array", p.Name, i+1)
			}
			for _, arc := range pic.Arcs {
				if arc.To-arc.From > h.Nums[arc.From] {
					t.Errorf("%s, hint %d: %+v is too long", p.Name, i+1, arc)
				}
			}
		}
	}
	for i, h := range Fewest.Hints {
		pic := picture.Blank(h.Nums, 0, len(h.Nums))
		h.Draw(&pic)
		for jumps, level := range pic.Bands {
			if solver.FewestJumps(h.Nums[:level.Lo+1]) != jumps || solver.FewestJumps(h.Nums[:level.Hi+1]) != jumps {
				t.Errorf("hint %d: %+v is not level %d", i+1, level, jumps)
			}
		}
	}
}
