package listing

import (
	"testing"

	"github.com/jumpgame/jumpgame/app/trace"
)

func TestADecoratorIsNotAName(t *testing.T) {
	for line, want := range map[string]trace.Row{
		"        @cache":       {Text: "        @cache"},
		"    return x  @again": {Text: "    return x", Name: "again"},
	} {
		if got := parseRow(line); got != want {
			t.Errorf("%q gives %+v, want %+v", line, got, want)
		}
	}
}
