// Package saved holds the arrays that the user has given a name, and their file.
package saved

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/link"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/store"
	"github.com/jumpgame/jumpgame/app/text"
)

// keyPrefix begins the key of each saved array. With a key for each, two
// tabs never write over each other's saves.
const keyPrefix = "jumpgame.saved."

// MaxName is the length of the longest name of a saved array, in characters.
const MaxName = 80

// An Array is an array that the user has given a name.
type Array struct {
	Key string
	array.Named
}

// A List is the saved arrays, as they were last read from the storage.
type List struct {
	Arrays     []Array // sorted by name
	Unreadable int     // how many more are damaged, or from a newer version
	Message    string  // reports what was just done
	Renaming   string  // the key of the array whose name is being edited
	Deleted    []Array // those that can be brought back, the latest last

	asked  bool // the browser has been asked to keep the storage
	store  *store.Store
	random func() uint64
	out    *message.Outbox
}

// New returns the list in a store. Its keys come from random, so
// that no other tab chooses the same.
func New(s *store.Store, random func() uint64, out *message.Outbox) *List {
	return &List{store: s, random: random, out: out}
}

// An Action is something that the user does with the saved arrays.
type Action interface{ apply(*List) }

// Update applies an action to the list as the storage has it now.
func (l *List) Update(a Action) {
	l.Message = ""
	l.Refresh()
	a.apply(l)
	l.Refresh()
}

// Refresh reads the list from the storage.
func (l *List) Refresh() {
	l.Arrays, l.Unreadable = nil, 0
	if !l.store.Available() {
		l.Message = "This browser blocks site data, so arrays cannot be saved here. Share gives a link instead."
		return
	}
	l.store.Each(keyPrefix, func(key, body string) {
		first, rest, _ := strings.Cut(body, "&")
		values, _ := url.ParseQuery(first)
		name, spec := values.Get("name"), link.Parse(rest).Array
		if name == "" || spec == nil {
			l.Unreadable++
			return
		}
		l.Arrays = append(l.Arrays, Array{key, array.Named{Name: name, Spec: *spec}})
	})
	slices.SortStableFunc(l.Arrays, func(a, b Array) int { return strings.Compare(sortKey(a.Name), sortKey(b.Name)) })
}

// sortKey returns a name in lower case, with the length of each number before it, so that 2 sorts before 10.
func sortKey(name string) string {
	const digits = "0123456789"
	key, rest := "", strings.ToLower(name)
	for start := strings.IndexAny(rest, digits); start >= 0; start = strings.IndexAny(rest, digits) {
		after := strings.TrimLeft(rest[start:], digits)
		number := strings.TrimLeft(rest[start:len(rest)-len(after)], "0")
		key, rest = key+rest[:start]+"0"+string(rune(len(number)))+number, after
	}
	return key + rest
}

// Current returns the arrays that the storage has now.
func (l *List) Current() (arrays []array.Named) {
	l.Refresh()
	for _, a := range l.Arrays {
		arrays = append(arrays, a.Named)
	}
	return arrays
}

func (l *List) find(key string) (Array, bool) {
	for _, a := range l.Arrays {
		if a.Key == key {
			return a, true
		}
	}
	l.Message = "That array was deleted in another tab."
	return Array{}, false
}

// freeName returns name, tidied, and with a number if another key has it.
func (l *List) freeName(name, key string) string {
	letters := []rune(strings.Join(strings.Fields(name), " "))
	name = cmp.Or(string(letters[:min(len(letters), MaxName)]), "Untitled")
	free := name
	for k := 2; slices.ContainsFunc(l.Arrays, func(a Array) bool { return a.Name == free && a.Key != key }); k++ {
		free = name + " (" + strconv.Itoa(k) + ")"
	}
	return free
}

// save stores an array under a free name, and returns that name.
func (l *List) save(a Array) (name string, ok bool) {
	if !l.store.Available() {
		return "", false
	}
	a.Name = l.freeName(a.Name, a.Key)
	stored := l.store.Set(a.Key, "name="+url.QueryEscape(a.Name)+"&"+link.EncodeArray(a.Spec))
	if !stored {
		l.Message = "This browser's storage is full, so " + text.Quote(a.Name) + " was not saved."
		return "", false
	}
	l.Arrays = append(l.Arrays, a)
	if !l.asked {
		l.asked = true
		l.out.Send(message.KeepStorage{})
	}
	return a.Name, true
}

// newKey returns a key that no tab has used.
func (l *List) newKey() string { return keyPrefix + strconv.FormatUint(l.random(), 36) }

// CancelRenaming leaves every name as it is.
type CancelRenaming struct{}

func (CancelRenaming) apply(l *List) { l.Renaming = "" }

// SaveAs saves an array under a name. Without a name, it makes no copy of one that is saved already.
type SaveAs array.Named

func (a SaveAs) apply(l *List) {
	unnamed, encoded := strings.TrimSpace(a.Name) == "", link.EncodeArray(a.Spec)
	for _, old := range l.Arrays {
		if unnamed && link.EncodeArray(old.Spec) == encoded {
			l.Message = "Saved as " + text.Quote(old.Name) + "."
			return
		}
	}
	name, ok := l.save(Array{l.newKey(), array.Named(a)})
	if ok {
		l.Message = "Saved as " + text.Quote(name) + "."
	}
}

// Open loads the saved array with this key.
type Open string

func (key Open) apply(l *List) {
	if a, ok := l.find(string(key)); ok {
		l.out.Send(message.Open{Array: &a.Spec})
	}
}

// StartRenaming asks for a new name for the saved array with this key.
type StartRenaming string

func (key StartRenaming) apply(l *List) { l.Renaming = string(key) }

// Rename gives the array that is being renamed its new name, unless that is empty.
type Rename string

func (name Rename) apply(l *List) {
	if a, ok := l.find(l.Renaming); ok && strings.TrimSpace(string(name)) != "" {
		a.Name = string(name)
		name, ok := l.save(a)
		if ok {
			l.Message = "Renamed to " + text.Quote(name) + "."
		}
	}
	l.Renaming = ""
}

// Delete deletes the saved array with this key.
type Delete string

func (key Delete) apply(l *List) {
	if a, ok := l.find(string(key)); ok {
		l.store.Remove(a.Key)
		l.Deleted, l.Message = append(l.Deleted, a), "Deleted "+text.Quote(a.Name)+"."
	}
}

// Undelete brings back the array that was deleted last.
type Undelete struct{}

func (Undelete) apply(l *List) {
	if last := len(l.Deleted) - 1; last >= 0 {
		name, ok := l.save(l.Deleted[last])
		if ok {
			l.Deleted, l.Message = l.Deleted[:last], text.Quote(name)+" is back."
		}
	}
}
