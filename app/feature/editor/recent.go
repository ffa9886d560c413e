package editor

import (
	"slices"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/store"
)

// maxRecent is the number of recent arrays that are kept.
const maxRecent = 8

// Recent holds the arrays that the user made and then replaced.
type Recent struct {
	Arrays []array.Spec // the latest first, as of [Recent.Read]

	list *store.SpareList
	kept string // the line that this tab added last
	out  *message.Outbox
}

// NewRecent returns the recent arrays in a store.
func NewRecent(s *store.Store, out *message.Outbox) *Recent {
	return &Recent{list: s.SpareList("jumpgame.recent"), out: out}
}

// Read brings the arrays up to date.
func (r *Recent) Read() {
	r.Arrays = nil
	for _, line := range r.list.Lines() {
		if spec := link.Parse(line).Array; spec != nil {
			r.Arrays = append(r.Arrays, *spec)
		}
	}
}

// Add puts an array at the top of the list, unless it is empty.
func (r *Recent) Add(spec array.Spec) {
	line := ""
	if spec.Generated() || 2*len(spec.Nums) < store.MaxSpareBytes {
		line = link.EncodeArray(spec)
	}
	if line == "" || len(line) > store.MaxSpareBytes {
		r.out.Notify("The array before this one is too long for the Recent list.")
	} else if len(spec.Nums) > 0 || spec.Generated() {
		others := r.without(line)
		r.list.Set(append([]string{line}, others[:min(len(others), maxRecent-1)]...))
		r.kept = line
	}
}

func (r *Recent) without(line string) []string {
	return slices.DeleteFunc(r.list.Lines(), func(other string) bool { return other == line })
}

// Supersede drops an earlier state of this tab's array, written as a part of a link, which
// another tab has added. It stays if this tab has replaced that array, and not just edited it.
func (r *Recent) Supersede(line string) {
	if others := r.without(line); line != r.kept && len(others) < len(r.list.Lines()) {
		r.list.Set(others)
	}
}
