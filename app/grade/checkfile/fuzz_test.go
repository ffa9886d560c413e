package checkfile

import (
	"runtime/debug"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/grade/syntax"
	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lesson/listing"
)

func FuzzEveryFunctionGetsAFile(f *testing.F) {
	languages := []*lang.Language{lang.Java, lang.Cpp}
	for i, l := range languages {
		f.Add(listing.For("memo", l).Text(), uint8(i))
		f.Add(strings.Repeat("class A {", syntax.MaxNesting)+listing.For("goal", l).Text(), uint8(i))
	}
	f.Fuzz(func(t *testing.T, code string, language uint8) {
		defer debug.SetMaxStack(debug.SetMaxStack(1 << 19)) // like a browser's
		l := languages[int(language)%len(languages)]
		for _, function := range Functions(l, code) {
			if file := Text(l, code, function, "https://example.test/"); !strings.Contains(file, function.Name) {
				t.Errorf("the file lacks %s", function.Name)
			}
		}
	})
}
