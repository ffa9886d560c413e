package draft

import (
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lesson"
	"github.com/jumpgame/jumpgame/app/lesson/listing"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/problem/mistake"
)

func TestEveryBuiltInTextIsRecognised(t *testing.T) {
	for _, l := range lang.All {
		var texts []string
		for _, p := range problem.All {
			texts = append(texts, Starter(p, l))
			for _, m := range p.Mistakes {
				if l.Listed() == l {
					texts = append(texts, m.Code(l, mistake.Faulty))
				}
			}
		}
		for _, a := range lesson.All {
			texts = append(texts, listing.Text(a.ID, l))
		}
		for _, code := range texts {
			if got := lang.Detect(code, nil); got.Language != l || !BuiltIn(code, l) {
				t.Errorf("%+v for this %v:\n%s", got, l, code)
			}
		}
	}
}

func TestAFileWithoutCodeIsInTheLanguageOfItsExtension(t *testing.T) {
	for _, l := range lang.All {
		if d, isCode := OfFile(message.File{Name: "Mine" + strings.ToUpper(l.Extension)}); d.Language != l || !isCode {
			t.Errorf("%s is read as %v", l.Extension, d.Language)
		}
	}
}
