package model

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver/gen"
	"github.com/jumpgame/jumpgame/solver/parse"
)

const (
	shelfFormat  = "jumpgame-arrays"
	shelfVersion = 1
)

// A shelfFile is the saved arrays as one file.
type shelfFile[Entries []shelfEntry | json.RawMessage] struct {
	Format  string  `json:"format"`
	Version int     `json:"version"`
	Arrays  Entries `json:"arrays"`
}

// A shelfEntry has either Nums or a generator's three fields.
type shelfEntry struct {
	Name  string          `json:"name"`
	Nums  json.RawMessage `json:"nums,omitempty"`
	Shape gen.Shape       `json:"gen,omitempty"`
	N     int             `json:"n,omitempty"`
	Seed  uint64          `json:"seed,omitempty"`
}

// ExportShelf downloads all saved arrays.
type ExportShelf struct{}

func (ExportShelf) apply(m *Model) {
	m.onShelf(func(s *Shelf) {
		if len(s.Arrays) == 0 {
			s.Message = "There is nothing to export yet."
			return
		}
		file := shelfFile[[]shelfEntry]{Format: shelfFormat, Version: shelfVersion}
		for _, a := range s.Arrays {
			r := a.array.recipe
			e := shelfEntry{Name: a.Name, Shape: r.Shape, N: r.N, Seed: r.Seed}
			if r.Shape == "" {
				e.Nums = []byte(parse.Format(a.array.nums))
			}
			file.Arrays = append(file.Arrays, e)
		}
		data, _ := json.Marshal(file) // these types cannot fail
		m.emit(Download{"jump-game-arrays.json", "application/json", append(data, '\n')})
	})
}

// readShelf returns the arrays of a file, or else a sentence on what is wrong.
func readShelf(data []byte) (arrays []Saved, problem string) {
	// The version comes first: another's entries may have any form.
	var file shelfFile[json.RawMessage]
	var entries []shelfEntry
	err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &file)
	if bad, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, "It is not a file of saved arrays, or is damaged at character " + text.Number(int(bad.Offset)) + "."
	}
	switch {
	case err != nil || file.Format != shelfFormat:
		return nil, "It is not a file of saved arrays. For a single array, use Open file."
	case file.Version != shelfVersion:
		return nil, "It has version " + strconv.Itoa(file.Version) + ", and this app reads version " + strconv.Itoa(shelfVersion) + "."
	case json.Unmarshal(file.Arrays, &entries) != nil:
		return nil, "Its list of arrays is damaged."
	}
	for i, e := range entries {
		var l link
		if e.Nums != nil {
			l.readNums(string(e.Nums))
		} else if slices.Contains(gen.Shapes(), e.Shape) && e.N > 0 && e.N <= parse.MaxCells {
			l.array = &swap{recipe: gen.Recipe{Shape: e.Shape, N: e.N, Seed: e.Seed}}
		} else {
			l.complain("it has neither nums nor a known generator and size.")
		}
		if l.array == nil {
			return nil, "In entry " + text.Number(i+1) + ", " + text.Quote(e.Name) + ", " + l.problems[0]
		}
		arrays = append(arrays, Saved{Name: e.Name, array: *l.array})
	}
	return arrays, ""
}

// ImportShelf adds a file's arrays to the saved ones. It replaces none: an
// array that is there already is skipped, and a name that is taken gets a number.
type ImportShelf OpenFile

func (f ImportShelf) apply(m *Model) {
	m.onShelf(func(s *Shelf) {
		arrays, problem := readShelf(f.Data)
		if problem != "" {
			s.Message = "Nothing was imported from " + text.Quote(f.Name) + ". " + problem
			return
		}
		added, known, renamed := 0, 0, 0
		for _, a := range arrays {
			// If its name is taken, an earlier import may have given it a number.
			taken := slices.ContainsFunc(s.Arrays, func(b Saved) bool { return b.Name == a.Name })
			if taken && slices.ContainsFunc(s.Arrays, func(b Saved) bool {
				return (b.Name == a.Name || strings.HasPrefix(b.Name, a.Name+" (")) && b.body() == a.body()
			}) {
				known++
				continue
			}
			a.Key = m.newKey()
			name, ok := m.shelve(a)
			if !ok {
				break
			}
			if added++; name != a.Name {
				renamed++
			}
		}
		report := "Imported " + text.Number(added) + " of " + text.Count(len(arrays), "array") + "."
		if known > 0 {
			report += " Skipped " + text.Number(known) + " that you have already."
		}
		if renamed > 0 {
			report += " Gave " + text.Number(renamed) + " a new name, so as to replace nothing."
		}
		s.Message = strings.TrimSpace(report + " " + s.Message)
	})
}
