package store_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/store"
	"github.com/jumpgame/jumpgame/app/store/storetest"
)

func read(r *store.Record) (body string) {
	r.Read(func(stored string) bool {
		body = stored
		return true
	})
	return body
}

func TestTabsSeeEachOthersWrites(t *testing.T) {
	memory, out := storetest.New(), new(message.Outbox)
	a, b := memory.Open(out).Record("k"), memory.Open(out).Record("k")
	a.Write("one")
	if a.Changed() || !b.Changed() || read(b) != "one" || b.Changed() || memory.Values["k"] != "v=1&one" {
		t.Errorf("the storage holds %q", memory.Values)
	}
}

func TestAValueOfAnotherVersionIsLeftUntouched(t *testing.T) {
	memory, out := storetest.New(), new(message.Outbox)
	memory.Values["k"] = "v=2&newer"
	r := memory.Open(out).Record("k")
	read(r)
	r.Write("mine")
	if len(out.Take()) != 1 || memory.Values["k"] != "v=2&newer" || read(memory.Open(out).Record("k")) != "mine" {
		t.Errorf("the storage holds %q", memory.Values)
	}
}

func TestALargeValueWaitsAndAFailedOneIsRetried(t *testing.T) {
	memory := storetest.New()
	s := memory.Open(new(message.Outbox))
	r, large := s.Record("k"), strings.Repeat("1,", 200_000)
	r.Write(large)
	if !s.Waiting() || memory.Size() > 0 || read(r) != large {
		t.Fatal("a large value was written at once, or cannot be read back")
	}
	memory.Full = true
	s.Flush()
	if !s.Failing() || s.Waiting() || s.NotSaved() == "" {
		t.Fatal("the failure is not reported")
	}
	memory.Full = false
	s.FlushAll()
	if s.Failing() || memory.Size() < len(large) {
		t.Error("the write was not retried")
	}
}

func TestTheSpareListGivesWayFromItsEnd(t *testing.T) {
	memory := storetest.New()
	s := memory.Open(new(message.Outbox))
	list := s.SpareList("spare")
	list.Set([]string{"new", strings.Repeat("old", 10)})
	memory.Room = memory.Size()
	s.Record("k").Write("work")
	if s.Failing() || !slices.Equal(list.Lines(), []string{"new"}) {
		t.Errorf("the storage holds %q", memory.Values)
	}
}

func TestARecordIsNotOverwrittenBeforeItsBackupIsStored(t *testing.T) {
	memory := storetest.New()
	s := memory.Open(new(message.Outbox))
	r, backup, large := s.Record("k"), s.Record("backup"), strings.Repeat("work", 100_000)
	r.BackedBy(backup)
	r.Write(large)
	s.Flush()
	memory.Room = memory.Size()
	backup.Write(large)
	r.Write("new")
	s.FlushAll()
	if !strings.HasSuffix(memory.Values["k"], large) || !s.Failing() {
		t.Fatalf("the record holds %.20q", memory.Values["k"])
	}
	memory.Room = 0
	s.FlushAll()
	if memory.Values["k"] != "v=1&new" || !strings.HasSuffix(memory.Values["backup"], large) || s.Failing() {
		t.Errorf("the record holds %.20q", memory.Values["k"])
	}
}
