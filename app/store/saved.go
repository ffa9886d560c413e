package store

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/jumpgame/jumpgame/app/array"
	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/text"
)

// savedPrefix begins the key of each saved array. With a key for each, two
// tabs never write over each other's saves.
const savedPrefix = "jumpgame.saved."

// MaxName is the length of the longest name of a saved array, in characters.
const MaxName = 80

// A SavedArray is an array that the user has given a name.
type SavedArray struct {
	Key, Name string
	array.Spec
}

// SavedArrays is the list of saved arrays, as it was last read from the storage.
type SavedArrays struct {
	Arrays     []SavedArray // by name
	Unreadable int          // how many more are damaged, or from a newer version
	Message    string       // on what was just done
	Renaming   string       // the key of the array whose name is being edited
	Deleted    []SavedArray // those that can be brought back, the latest last

	asked  bool // the browser has been asked to keep the storage
	store  *Store
	random func() uint64
	out    message.Outbox
}

// NewSavedArrays returns the list in a store. Its keys come from random, so
// that no other tab chooses the same.
func NewSavedArrays(s *Store, random func() uint64) *SavedArrays {
	return &SavedArrays{store: s, random: random}
}

// A SavedAction is something that the user does with the saved arrays.
type SavedAction interface{ apply(*SavedArrays) }

// Update applies an action to the list as the storage has it now.
func (s *SavedArrays) Update(a SavedAction) []message.Message {
	s.Message = ""
	s.Refresh()
	a.apply(s)
	s.Refresh()
	return s.out.Take()
}

// Refresh reads the list from the storage.
func (s *SavedArrays) Refresh() {
	storage := s.store.shared()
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
		l := ParseLink(value)
		if !strings.HasPrefix(value, versionPrefix) || l.Array == nil || l.name == "" {
			s.Unreadable++
			continue
		}
		at := slices.IndexFunc(s.Arrays, func(a SavedArray) bool { return strings.ToLower(a.Name) > strings.ToLower(l.name) })
		if at < 0 {
			at = len(s.Arrays)
		}
		s.Arrays = slices.Insert(s.Arrays, at, SavedArray{key, l.name, *l.Array})
	}
}

func (s *SavedArrays) find(key string) (SavedArray, bool) {
	for _, a := range s.Arrays {
		if a.Key == key {
			return a, true
		}
	}
	s.Message = "That array was deleted in another tab."
	return SavedArray{}, false
}

// freeName returns name, tidied, and with a number if another key has it.
func (s *SavedArrays) freeName(name, key string) string {
	letters := []rune(strings.Join(strings.Fields(name), " "))
	if name = string(letters[:min(len(letters), MaxName)]); name == "" {
		name = "Untitled"
	}
	free := name
	for k := 2; slices.ContainsFunc(s.Arrays, func(a SavedArray) bool { return a.Name == free && a.Key != key }); k++ {
		free = name + " (" + strconv.Itoa(k) + ")"
	}
	return free
}

// save stores an array under a free name, and returns that name.
func (s *SavedArrays) save(a SavedArray) (name string, ok bool) {
	if s.store.shared() == nil {
		return "", false
	}
	a.Name = s.freeName(a.Name, a.Key)
	if !s.store.setShared(a.Key, versionPrefix+"name="+url.QueryEscape(a.Name)+"&"+EncodeArray(a.Spec)) {
		s.Message = "This browser's storage is full, so " + text.Quote(a.Name) + " was not saved."
		return "", false
	}
	s.Arrays = append(s.Arrays, a)
	if !s.asked {
		s.asked = true
		s.out.Send(message.KeepStorage{})
	}
	return a.Name, true
}

// newKey returns a key that no tab has used.
func (s *SavedArrays) newKey() string { return savedPrefix + strconv.FormatUint(s.random(), 36) }

// CancelRenaming leaves every name as it is.
type CancelRenaming struct{}

func (CancelRenaming) apply(s *SavedArrays) { s.Renaming = "" }

// SaveAs saves an array under a name.
type SaveAs struct {
	Name  string
	Array array.Spec
}

func (a SaveAs) apply(s *SavedArrays) {
	if name, ok := s.save(SavedArray{s.newKey(), a.Name, a.Array}); ok {
		s.Message = "Saved as " + text.Quote(name) + "."
	}
}

// OpenSaved loads the saved array with this key.
type OpenSaved string

func (key OpenSaved) apply(s *SavedArrays) {
	if a, ok := s.find(string(key)); ok {
		s.out.Send(message.Open{Array: &a.Spec})
	}
}

// StartRenaming asks for a new name for the saved array with this key.
type StartRenaming string

func (key StartRenaming) apply(s *SavedArrays) { s.Renaming = string(key) }

// Rename gives the array that is being renamed its new name, unless that is empty.
type Rename string

func (name Rename) apply(s *SavedArrays) {
	if a, ok := s.find(s.Renaming); ok && strings.TrimSpace(string(name)) != "" {
		a.Name = string(name)
		if name, ok := s.save(a); ok {
			s.Message = "Renamed to " + text.Quote(name) + "."
		}
	}
	s.Renaming = ""
}

// DeleteSaved deletes the saved array with this key.
type DeleteSaved string

func (key DeleteSaved) apply(s *SavedArrays) {
	if a, ok := s.find(string(key)); ok {
		s.store.shared().Remove(a.Key)
		s.Deleted, s.Message = append(s.Deleted, a), "Deleted "+text.Quote(a.Name)+"."
	}
}

// Undelete brings back the array that was deleted last.
type Undelete struct{}

func (Undelete) apply(s *SavedArrays) {
	if last := len(s.Deleted) - 1; last >= 0 {
		if name, ok := s.save(s.Deleted[last]); ok {
			s.Deleted, s.Message = s.Deleted[:last], text.Quote(name)+" is back."
		}
	}
}
