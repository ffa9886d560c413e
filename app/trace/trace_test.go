package trace

import (
	"strconv"
	"testing"

	"github.com/jumpgame/jumpgame/app/lang"
)

func TestAnAnswerIsSpeltAsItsLanguage(t *testing.T) {
	spelt := map[Answer]string{{}: "|", Bool(true): "True|true", Bool(false): "False|false", Int(0): "0|0"}
	for answer, want := range spelt {
		if got := answer.In(lang.Python) + "|" + answer.In(lang.Go); got != want || answer.Known() != (want != "|") {
			t.Errorf("%#v is spelt %q, want %q", answer, got, want)
		}
	}
}

func TestALongListShowsThePartAroundItsFocus(t *testing.T) {
	for _, c := range []struct {
		n, focus int
		want     string
	}{
		{3, 2, "[0, 1, 2]"},
		{20, 0, "[0, 1, 2, 3, 4, 5, 6, 7, …]"},
		{20, 10, "[…, 4, 5, 6, 7, 8, 9, 10, 11, …] from index 4"},
		{20, 19, "[…, 12, 13, 14, 15, 16, 17, 18, 19] from index 12"},
	} {
		if got := List("ok", c.n, c.focus, strconv.Itoa).Shown(); got != c.want {
			t.Errorf("%d entries at %d are %s", c.n, c.focus, got)
		}
	}
}

func TestCodeIsIndentedAsItsLanguageAndFindsOnlyNamedRows(t *testing.T) {
	rows := []Row{{Text: "f"}, {Text: "    g", Name: "body"}}
	for l, want := range map[*lang.Language]string{lang.Go: "f\n\tg\n", lang.Java: "f\n    g\n"} {
		if code := (Code{l, rows}); code.Text() != want || code.Find("body") != 1 || code.Find("") != -1 {
			t.Errorf("%s gives %q", l, code.Text())
		}
	}
}

func TestARecordingStaysWithinItsEvents(t *testing.T) {
	r := NewRecording("Mine", Code{}, []Event{{Line: "a"}, {Line: "b"}})
	for pos, want := range map[int]Line{-1: "", 0: "", 1: "a", 2: "b", 9: "b"} {
		r.Seek(pos, 0)
		if last, known := r.Total(); r.Event().Line != want || last != 2 || !known {
			t.Errorf("position %d has the line %q, of %d", pos, r.Event().Line, last)
		}
	}
}
