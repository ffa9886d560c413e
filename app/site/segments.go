package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math"
	"slices"
)

// A segment is some bytes with which a WebAssembly module's memory starts.
type segment struct {
	address int
	data    []byte
}

// The parts of WebAssembly's binary format that Go's linker uses for data.
const (
	headerSize    = 8
	dataSection   = 11
	segmentPrefix = "\x00\x41" // memory 0, and a constant for the address
	segmentInfix  = 0x0b       // the end of that constant
)

var errUnknownSegment = errors.New("a wasm has a data segment of an unknown form")

// joinSegments returns a module whose neighbouring data segments are joined.
//
// Go's linker cuts the data into up to 100,000 segments, to leave out runs of zeros. Their
// addresses compress far worse than the zeros, and the browser handles each one as it starts.
func joinSegments(module []byte) ([]byte, error) {
	out := slices.Clone(module[:headerSize])
	for rest := module[headerSize:]; len(rest) > 0; {
		id := rest[0]
		size, after := number(rest[1:])
		section := after[:size]
		rest = after[size:]
		if id == dataSection {
			segments, err := readSegments(section)
			if err != nil {
				return nil, err
			}
			section = writeSegments(joined(segments))
		}
		out = append(binary.AppendUvarint(append(out, id), uint64(len(section))), section...)
	}
	return out, nil
}

// number reads an integer in LEB128 that is not negative, and returns what follows it too.
func number(b []byte) (int, []byte) {
	n, length := binary.Uvarint(b)
	return int(n), b[length:]
}

func readSegments(section []byte) ([]segment, error) {
	count, rest := number(section)
	segments := make([]segment, count)
	for i := range segments {
		after, known := bytes.CutPrefix(rest, []byte(segmentPrefix))
		if !known {
			return nil, errUnknownSegment
		}
		address, after := number(after)
		size, after := number(after[1:])
		segments[i], rest = segment{address, after[:size:size]}, after[size:]
	}
	return segments, nil
}

// joined fills each short gap between two segments with zeros.
func joined(segments []segment) (all []segment) {
	const longestGap = 4096
	slices.SortFunc(segments, func(a, b segment) int { return a.address - b.address })
	end := math.MinInt32
	for _, s := range segments {
		if gap := s.address - end; gap <= longestGap {
			last := &all[len(all)-1]
			last.data = append(append(last.data, make([]byte, gap)...), s.data...)
		} else {
			all = append(all, s)
		}
		end = s.address + len(s.data)
	}
	return all
}

func writeSegments(segments []segment) []byte {
	b := binary.AppendUvarint(nil, uint64(len(segments)))
	for _, s := range segments {
		b = binary.AppendUvarint(append(b, segmentPrefix...), uint64(s.address))
		// An address is signed, so its last byte must not have the sign bit.
		if last := &b[len(b)-1]; *last&0x40 != 0 {
			*last |= 0x80
			b = append(b, 0)
		}
		b = append(binary.AppendUvarint(append(b, segmentInfix), uint64(len(s.data))), s.data...)
	}
	return b
}
