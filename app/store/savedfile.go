package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver/gen"
	"github.com/jumpgame/jumpgame/solver/parse"
)

const (
	savedFormat  = "jumpgame-arrays"
	savedVersion = 1
)

// A savedFile is the saved arrays as one file.
type savedFile[Entries []savedEntry | json.RawMessage] struct {
	Format  string  `json:"format"`
	Version int     `json:"version"`
	Arrays  Entries `json:"arrays"`
}

// A savedEntry has either Nums or a generator's three fields.
type savedEntry struct {
	Name  string          `json:"name"`
	Nums  json.RawMessage `json:"nums,omitempty"`
	Shape gen.Shape       `json:"gen,omitempty"`
	N     int             `json:"n,omitempty"`
	Seed  uint64          `json:"seed,omitempty"`
}

// ExportSaved downloads all saved arrays.
type ExportSaved struct{}

func (ExportSaved) apply(s *SavedArrays) {
	if len(s.Arrays) == 0 {
		s.Message = "There is nothing to export yet."
		return
	}
	file := savedFile[[]savedEntry]{Format: savedFormat, Version: savedVersion}
	for _, a := range s.Arrays {
		r := a.Recipe
		e := savedEntry{Name: a.Name, Shape: r.Shape, N: r.N, Seed: r.Seed}
		if r.Shape == "" {
			e.Nums = []byte(parse.Format(a.Nums))
		}
		file.Arrays = append(file.Arrays, e)
	}
	data, _ := json.Marshal(file) // these types cannot fail
	s.out.Send(message.Download{Name: "jump-game-arrays.json", MIME: "application/json", Data: append(data, '\n')})
}

// readSavedFile returns the arrays of a file, or else a sentence on what is wrong.
func readSavedFile(data []byte) (arrays []SavedArray, problem string) {
	// The version comes first: another's entries may have any form.
	var file savedFile[json.RawMessage]
	var entries []savedEntry
	err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &file)
	if bad, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, "It is not a file of saved arrays, or is damaged at character " + text.Number(int(bad.Offset)) + "."
	}
	switch {
	case err != nil || file.Format != savedFormat:
		return nil, "It is not a file of saved arrays. For a single array, use Open file."
	case file.Version != savedVersion:
		return nil, "It has version " + strconv.Itoa(file.Version) + ", and this app reads version " + strconv.Itoa(savedVersion) + "."
	case json.Unmarshal(file.Arrays, &entries) != nil:
		return nil, "Its list of arrays is damaged."
	}
	for i, e := range entries {
		var l Link
		if e.Nums != nil {
			l.readNums(string(e.Nums))
		} else if slices.Contains(gen.Shapes(), e.Shape) && e.N > 0 && e.N <= parse.MaxCells {
			l.Array = &array.Spec{Recipe: gen.Recipe{Shape: e.Shape, N: e.N, Seed: e.Seed}}
		} else {
			l.addProblem("it has neither nums nor a known generator and size.")
		}
		if l.Array == nil {
			return nil, "In entry " + text.Number(i+1) + ", " + text.Quote(e.Name) + ", " + l.Problems[0]
		}
		arrays = append(arrays, SavedArray{Name: e.Name, Spec: *l.Array})
	}
	return arrays, ""
}

// A File is a file that the user has opened.
type File struct {
	Name    string
	Data    []byte
	Problem string // why it has no data, if it could not be read
}

// ImportSaved adds a file's arrays to the saved ones. It replaces none: an
// array that is there already is skipped, and a name that is taken gets a number.
type ImportSaved File

func (f ImportSaved) apply(s *SavedArrays) {
	arrays, problem := readSavedFile(f.Data)
	if f.Problem != "" {
		problem = f.Problem
	}
	if problem != "" {
		s.Message = "Nothing was imported from " + text.Quote(f.Name) + ". " + problem
		return
	}
	added, known, renamed := 0, 0, 0
	for _, a := range arrays {
		// If its name is taken, an earlier import may have given it a number.
		taken := slices.ContainsFunc(s.Arrays, func(b SavedArray) bool { return b.Name == a.Name })
		if taken && slices.ContainsFunc(s.Arrays, func(b SavedArray) bool {
			return (b.Name == a.Name || strings.HasPrefix(b.Name, a.Name+" (")) && EncodeArray(b.Spec) == EncodeArray(a.Spec)
		}) {
			known++
			continue
		}
		a.Key = s.newKey()
		name, ok := s.save(a)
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
}
