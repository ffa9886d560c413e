package main

import (
	"bytes"
	"slices"
	"testing"
)

func TestNeighbouringSegmentsAreJoined(t *testing.T) {
	module := func(segments ...segment) []byte {
		data := writeSegments(segments)
		return slices.Concat([]byte("\x00asm\x01\x00\x00\x00\x01\x01\x00"), []byte{dataSection, byte(len(data))}, data)
	}
	far := segment{1 << 20, []byte("far")}
	got, err := rewriteMemory(module(segment{67, []byte("b")}, far, segment{64, []byte("a")}), nil)
	if want := module(segment{64, []byte("a\x00\x00b")}, far); err != nil || !bytes.Equal(got, want) {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
	if !bytes.Contains(got, []byte(segmentPrefix+"\xc0\x00\x0b")) {
		t.Errorf("in %q the address 64 reads as negative", got)
	}
}
