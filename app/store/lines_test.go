package store_test

import (
	"slices"
	"strconv"
	"testing"

	"github.com/jumpgame/jumpgame/app/message"
	"github.com/jumpgame/jumpgame/app/store"
	"github.com/jumpgame/jumpgame/app/store/storetest"
)

func number(line string) (int, bool) {
	n, err := strconv.Atoi(line)
	return n, err == nil
}

func TestLinesComeBackAsTheyWereWritten(t *testing.T) {
	storage, out := storetest.New(), new(message.Outbox)
	for _, want := range [][]int{{3, 1, 2}, nil} {
		store.WriteLines(storage.Open(out).Record("list"), want, strconv.Itoa)
		if got := store.ReadLines(storage.Open(out).Record("list"), number); !slices.Equal(got, want) {
			t.Errorf("%v comes back as %v", want, got)
		}
	}
}

func TestOneUnreadableLineLeavesTheWholeRecordUntouched(t *testing.T) {
	storage, out := storetest.New(), new(message.Outbox)
	storage.Open(out).Record("list").Write("1\nx")
	stored, record := storage.Values["list"], storage.Open(out).Record("list")
	got := store.ReadLines(record, number)
	store.WriteLines(record, []int{5}, strconv.Itoa)
	if got != nil || storage.Values["list"] != stored {
		t.Errorf("it reads %v, and leaves %q", got, storage.Values)
	}
}
