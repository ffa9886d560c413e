package saved

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/text"
	"github.com/jumpgame/jumpgame/solver/gen"
	"github.com/jumpgame/jumpgame/solver/parse"
)

const (
	fileFormat  = "jumpgame-arrays"
	fileVersion = 1
)

// A document is the saved arrays as one file.
type document struct {
	Format  string          `json:"format"`
	Version int             `json:"version"`
	Arrays  json.RawMessage `json:"arrays"` // entries, whose form depends on the version
}

// An entry has either Nums or a generator's three fields.
type entry struct {
	Name  string          `json:"name"`
	Nums  json.RawMessage `json:"nums,omitempty"`
	Shape gen.Shape       `json:"gen,omitempty"`
	N     int             `json:"n,omitempty"`
	Seed  uint64          `json:"seed,omitempty"`
}

// Export downloads all saved arrays.
type Export struct{}

func (Export) apply(l *List) {
	if len(l.Arrays) == 0 {
		l.Message = "There is nothing to export yet."
		return
	}
	var entries []entry
	for _, a := range l.Arrays {
		r := a.Recipe
		e := entry{Name: a.Name, Shape: r.Shape, N: r.N, Seed: r.Seed}
		if r.Shape == "" {
			e.Nums = []byte(parse.Format(a.Nums))
		}
		entries = append(entries, e)
	}
	arrays, _ := json.Marshal(entries) // these types cannot fail
	data, _ := json.Marshal(document{fileFormat, fileVersion, arrays})
	l.out.Send(message.Download{Name: "jump-game-arrays.json", MIME: "application/json", Data: append(data, '\n')})
}

// IsFile reports whether a file's start says that it holds saved arrays.
func IsFile(data []byte) bool {
	const start = 200 // bytes
	return bytes.Contains(data[:min(len(data), start)], []byte(`"`+fileFormat+`"`))
}

// readFile returns the arrays of a file, or else a sentence on what is wrong.
func readFile(data []byte) (arrays []Array, problem string) {
	var file document
	var entries []entry
	err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &file)
	if bad, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil,
			text.Say("It is not a file of saved arrays, or is damaged at character #.", int(bad.Offset)).String()
	}
	switch {
	case err != nil || file.Format != fileFormat:
		return nil, "It is not a file of saved arrays. For a single array, use Open file."
	case file.Version != fileVersion:
		return nil, text.Say("It has version #, and this app reads version #.", file.Version, fileVersion).String()
	}
	if err := json.Unmarshal(file.Arrays, &entries); err != nil {
		return nil, "Its list of arrays is damaged."
	}
	for i, e := range entries {
		spec := array.Spec{Recipe: gen.Recipe{Shape: e.Shape, N: e.N, Seed: e.Seed}}
		where := "In entry " + text.Number(i+1) + ", " + text.Quote(e.Name) + ", "
		if e.Nums != nil {
			nums, problem := link.ParseNums(string(e.Nums))
			if problem != "" {
				return nil, where + "its array cannot be read: " + problem
			}
			spec = array.Spec{Nums: nums}
		} else if !slices.Contains(gen.Shapes(), e.Shape) {
			return nil, where + "it has neither nums nor a known generator."
		} else if e.N <= 0 || e.N > parse.MaxCells {
			return nil, where + text.Say("n must be from 1 to #.", parse.MaxCells).String()
		}
		arrays = append(arrays, Array{Named: array.Named{Name: e.Name, Spec: spec}})
	}
	return arrays, ""
}

// Import adds a file's arrays to the saved ones. It replaces none: an
// array that is there already is skipped, and a name that is taken gets a number.
type Import message.File

func (f Import) apply(l *List) {
	arrays, problem := readFile(f.Data)
	if f.Problem != "" {
		problem = f.Problem
	}
	if problem != "" {
		l.Message = "Nothing was imported from " + text.Quote(f.Name) + ". " + problem
		return
	}
	added, known, renamed := 0, 0, 0
	for _, a := range arrays {
		// If its name is taken, an earlier import may have given it a number.
		taken := slices.ContainsFunc(l.Arrays, func(b Array) bool { return b.Name == a.Name })
		if taken && slices.ContainsFunc(l.Arrays, func(b Array) bool {
			similar := b.Name == a.Name || strings.HasPrefix(b.Name, a.Name+" (")
			return similar && link.EncodeArray(b.Spec) == link.EncodeArray(a.Spec)
		}) {
			known++
			continue
		}
		a.Key = l.newKey()
		name, ok := l.save(a)
		if !ok {
			break
		}
		added++
		if name != a.Name {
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
	l.Message = strings.TrimSpace(report + " " + l.Message)
}
