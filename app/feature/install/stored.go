package install

import (
	"encoding/json"
	"slices"
	"strings"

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
	items, editor := []StoredItem{{"The app", s.App}}, s.App
	for _, p := range s.Parts {
		editor = editor && (p.Stored || len(p.Languages) > 0)
	}
	for _, p := range s.Parts {
		var names []string
		for _, id := range p.Languages {
			if language, known := lang.ByID(id); known {
				names = append(names, language.Name)
			}
		}
		if names != nil {
			items = append(items, StoredItem{"Your code in " + strings.Join(names, " and "), editor && p.Stored})
		}
	}
	return items
}

// Complete reports whether everything works offline.
func (s Stored) Complete() bool {
	return !slices.ContainsFunc(s.Items(), func(item StoredItem) bool { return !item.Works })
}
