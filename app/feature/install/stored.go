package install

import (
	"encoding/json"
	"slices"

	"github.com/jumpgame/jumpgame/app/lang"
)

// Stored is what the browser has stored for offline use, as web/loader/stored.js reports it.
type Stored struct {
	App   bool
	Parts []struct {
		Languages []string // none for a part of the editor
		Stored    bool
	}
}

// A StoredItem is a part of the product, and whether it works offline.
type StoredItem struct {
	Name  string
	Works bool
}

// ParseStored reads the loader's report. A damaged one says that nothing is stored.
func ParseStored(report string) (s Stored) {
	_ = json.Unmarshal([]byte(report), &s)
	return s
}

// Items returns the app, and each runner. A runner works only with the app and the editor.
func (s Stored) Items() []StoredItem {
	items := []StoredItem{{"The app", s.App}}
	for _, p := range s.Parts {
		if names := lang.Names(languagesOf(p.Languages)); names != "" {
			items = append(items, StoredItem{"Your code in " + names, s.hasEditor() && p.Stored})
		}
	}
	return items
}

func (s Stored) hasEditor() bool {
	for _, p := range s.Parts {
		if !p.Stored && len(p.Languages) == 0 {
			return false
		}
	}
	return s.App
}

// Missing returns the languages that do not work offline, in the order of [lang.All].
func (s Stored) Missing() []*lang.Language {
	var ids []string
	for _, p := range s.Parts {
		if !p.Stored || !s.hasEditor() {
			ids = append(ids, p.Languages...)
		}
	}
	return languagesOf(ids)
}

// Wanted returns the missing languages that installing fetches, for someone who uses some languages.
func (s Stored) Wanted(used ...*lang.Language) []*lang.Language {
	isSpare := func(l *lang.Language) bool { return l.OnDemand && !slices.Contains(used, l) }
	return slices.DeleteFunc(s.Missing(), isSpare)
}

func languagesOf(ids []string) []*lang.Language {
	return lang.Where(func(l *lang.Language) bool { return slices.Contains(ids, l.ID) })
}

// Complete reports whether everything works offline.
func (s Stored) Complete() bool { return s.App && len(s.Missing()) == 0 }

// Summary says what works offline, once all that was wanted has been downloaded.
func (s Stored) Summary() string {
	switch {
	case !s.App:
		return "The download is done, but the app itself is not stored yet. The More menu says when it is."
	case s.Complete():
		return "Everything now works offline."
	}
	return "Everything now works offline, except " + lang.Names(s.Missing()) + ". The More menu can download that too."
}
