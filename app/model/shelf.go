package model

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/text"
)

// savedPrefix begins the key of each saved array. With a key for each, two
// tabs never write over each other's saves.
const savedPrefix = "jumpgame.saved."

// MaxName is the length of the longest name of a saved array, in characters.
const MaxName = 80

// A Saved is a saved array.
type Saved struct {
	Key, Name string
	array     swap
}

// Summary says what the array is.
func (s Saved) Summary() string {
	if r := s.array.recipe; r.Shape != "" {
		return text.Count(r.N, "cell") + ", generated: " + string(r.Shape)
	}
	return text.Array(s.array.nums, 12)
}

func (s Saved) body() string { return encodeArray(s.array.nums, s.array.recipe) }

// Summary says what [SaveAs] would save.
func (a *Array) Summary() string { return Saved{array: swap{a.nums, a.recipe}}.Summary() }

// A Shelf is the saved arrays, as of the latest look at the storage.
type Shelf struct {
	Arrays     []Saved // by name
	Unreadable int     // how many more are damaged, or from a newer version
	Message    string  // on what was just done
	Renaming   string  // the key of the array whose name is being edited
	Deleted    []Saved // those that can be brought back, the latest last
}

// look reads the shelf from the storage.
func (m *Model) look() {
	s, storage := &m.Shelf, m.store.storage
	s.Arrays, s.Unreadable = nil, 0
	if storage == nil {
		s.Message = "This browser blocks site data, so arrays cannot be saved here. Share gives a link instead."
		return
	}
	for _, key := range storage.Keys() {
		if !strings.HasPrefix(key, savedPrefix) {
			continue
		}
		value, _ := storage.Get(key)
		l := parseLink(value)
		if !strings.HasPrefix(value, versionPrefix) || l.array == nil || l.name == "" {
			s.Unreadable++
			continue
		}
		at := slices.IndexFunc(s.Arrays, func(a Saved) bool { return strings.ToLower(a.Name) > strings.ToLower(l.name) })
		if at < 0 {
			at = len(s.Arrays)
		}
		s.Arrays = slices.Insert(s.Arrays, at, Saved{key, l.name, *l.array})
	}
}

func (s *Shelf) find(key string) (Saved, bool) {
	for _, a := range s.Arrays {
		if a.Key == key {
			return a, true
		}
	}
	s.Message = "That array was deleted in another tab."
	return Saved{}, false
}

// freeName returns name, tidied, and with a number if another key has it.
func (s *Shelf) freeName(name, key string) string {
	letters := []rune(strings.Join(strings.Fields(name), " "))
	if name = string(letters[:min(len(letters), MaxName)]); name == "" {
		name = "Untitled"
	}
	free := name
	for k := 2; slices.ContainsFunc(s.Arrays, func(a Saved) bool { return a.Name == free && a.Key != key }); k++ {
		free = name + " (" + strconv.Itoa(k) + ")"
	}
	return free
}

// shelve stores an array under a free name, and returns that name.
// The shelf must be fresh.
func (m *Model) shelve(a Saved) (name string, ok bool) {
	s := &m.Shelf
	if m.store.storage == nil {
		return "", false
	}
	a.Name = s.freeName(a.Name, a.Key)
	if !m.store.storage.Set(a.Key, versionPrefix+"name="+url.QueryEscape(a.Name)+"&"+a.body()) {
		s.Message = "This browser's storage is full, so " + text.Quote(a.Name) + " was not saved."
		return "", false
	}
	s.Arrays = append(s.Arrays, a)
	return a.Name, true
}

// newKey returns a key that no tab has used.
func (m *Model) newKey() string { return savedPrefix + strconv.FormatUint(m.env.Random(), 36) }

// lookAfresh reads the shelf, and forgets what was being said or renamed.
func (m *Model) lookAfresh() {
	m.Shelf.Message, m.Shelf.Renaming = "", ""
	m.look()
}

// onShelf runs f between two looks at the storage.
func (m *Model) onShelf(f func(s *Shelf)) {
	m.lookAfresh()
	f(&m.Shelf)
	m.look()
}

// StorageChanged reports that another tab has stored something.
type StorageChanged struct{}

func (StorageChanged) apply(m *Model) {
	if m.Popup == SavedDialog {
		m.look()
	}
}

// SaveAs saves the current array under a name.
type SaveAs string

func (name SaveAs) apply(m *Model) {
	m.onShelf(func(s *Shelf) {
		if name, ok := m.shelve(Saved{m.newKey(), string(name), swap{m.Array.nums, m.Array.recipe}}); ok {
			s.Message = "Saved as " + text.Quote(name) + "."
		}
	})
}

// OpenSaved loads the saved array with this key.
type OpenSaved string

func (key OpenSaved) apply(m *Model) {
	m.onShelf(func(s *Shelf) {
		if a, ok := s.find(string(key)); ok {
			if m.View == Check {
				SetView(Watch).apply(m)
			}
			m.load(a.array)
		}
	})
}

// StartRenaming asks for a new name for the saved array with this key.
type StartRenaming string

func (key StartRenaming) apply(m *Model) { m.Shelf.Renaming = string(key) }

// Rename gives the array that is being renamed its new name.
type Rename string

func (name Rename) apply(m *Model) {
	key := m.Shelf.Renaming
	m.onShelf(func(s *Shelf) {
		if a, ok := s.find(key); ok {
			a.Name = string(name)
			if name, ok := m.shelve(a); ok {
				s.Message = "Renamed to " + text.Quote(name) + "."
			}
		}
	})
}

// DeleteSaved deletes the saved array with this key.
type DeleteSaved string

func (key DeleteSaved) apply(m *Model) {
	m.onShelf(func(s *Shelf) {
		if a, ok := s.find(string(key)); ok {
			m.store.storage.Remove(a.Key)
			s.Deleted, s.Message = append(s.Deleted, a), "Deleted "+text.Quote(a.Name)+"."
		}
	})
}

// Undelete brings back the array that was deleted last.
type Undelete struct{}

func (Undelete) apply(m *Model) {
	m.onShelf(func(s *Shelf) {
		if last := len(s.Deleted) - 1; last >= 0 {
			if name, ok := m.shelve(s.Deleted[last]); ok {
				s.Deleted, s.Message = s.Deleted[:last], text.Quote(name)+" is back."
			}
		}
	})
}
