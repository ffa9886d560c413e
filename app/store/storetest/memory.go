// Package storetest stands in for the browser's storage in tests.
package storetest

import (
	"maps"
	"slices"

	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/store"
)

// A Memory is a [store.Storage].
type Memory struct {
	Values map[string]string
	Full   bool
	Room   int // in bytes; 0 is no limit
}

// New returns an empty storage.
func New() *Memory { return &Memory{Values: map[string]string{}} }

// Open returns the store of one more tab that shares the storage.
func (m *Memory) Open(out *message.Outbox) *store.Store {
	s := store.New(out)
	s.Open(m, New())
	return s
}

func (m *Memory) Remove(key string) { delete(m.Values, key) }
func (m *Memory) Keys() []string    { return slices.Sorted(maps.Keys(m.Values)) }

func (m *Memory) Get(key string) (string, bool) {
	value, ok := m.Values[key]
	return value, ok
}

func (m *Memory) Set(key, value string) bool {
	fits := !m.Full && (m.Room == 0 || m.Size()-len(m.Values[key])+len(value) <= m.Room)
	if fits {
		m.Values[key] = value
	}
	return fits
}

// Size returns the bytes of all values.
func (m *Memory) Size() (n int) {
	for _, v := range m.Values {
		n += len(v)
	}
	return n
}
