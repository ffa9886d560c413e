package draft

import (
	"testing"

	"github.com/jumpgame/jumpgame/app/lang"
	"github.com/jumpgame/jumpgame/app/lesson/listing"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/problem"
	"github.com/jumpgame/jumpgame/app/store/storetest"
)

func FuzzAnyTextIsStoredAsItIs(f *testing.F) {
	for i, l := range lang.All {
		f.Add(listing.Text("memo", l)+"// mine", "Passed", uint8(i))
	}
	f.Add("```py\r\n1 def jump(a):\n2 &code=%zz+\x00跳\n```", "a&code=b", uint8(0))
	f.Fuzz(func(t *testing.T, code, verdict string, language uint8) {
		l := lang.All[int(language)%len(lang.All)]
		d := Draft{Code: code, Language: l, Edited: 5, Problem: problem.Fewest, Verdict: verdict}.Detected()
		storage, out := storetest.New(), new(message.Outbox)
		drafts := NewStore(storage.Open(out))
		drafts.Keep(d)
		drafts.Set(d)
		again := NewStore(storage.Open(out))
		if current, _ := again.Newer(); current != d {
			t.Errorf("the draft comes back as %+v", current)
		}
		if earlier := again.Earlier(); len(earlier) > 0 && earlier[0] != d || len(out.Take()) > 0 {
			t.Errorf("the earlier drafts come back as %+v", earlier)
		}
	})
}
