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

// The parts of WebAssembly's binary format that the build changes.
const (
	headerSize    = 8
	codeSection   = 10
	dataSection   = 11
	segmentPrefix = "\x00\x41" // memory 0, and a constant for the address
	segmentInfix  = 0x0b       // the end of that constant
)

var errUnknownSegment = errors.New("a wasm has a data segment of an unknown form")

// rewriteSection returns a module in which the section with this ID is what rewrite makes of it.
func rewriteSection(module []byte, id byte, rewrite func([]byte) []byte) []byte {
	out := slices.Clone(module[:headerSize])
	for rest := module[headerSize:]; len(rest) > 0; {
		size, after := number(rest[1:])
		section := after[:size]
		if rest[0] == id {
			section = rewrite(section)
		}
		out = append(binary.AppendUvarint(append(out, rest[0]), uint64(len(section))), section...)
		rest = after[size:]
	}
	return out
}

// rewriteMemory returns a module with new data segments. If edit is not nil, it changes the memory that they fill.
func rewriteMemory(module []byte, edit func(memory)) (_ []byte, err error) {
	module = rewriteSection(module, dataSection, func(section []byte) []byte {
		var segments []segment
		segments, err = readSegments(section)
		m := memoryOf(segments)
		if edit != nil && err == nil {
			edit(m)
		}
		return writeSegments(m.segments())
	})
	return module, err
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

// A memory holds the bytes with which a module starts, from address 0.
type memory []byte

func memoryOf(segments []segment) memory {
	size := 0
	for _, s := range segments {
		size = max(size, s.address+len(s.data))
	}
	m := make(memory, size)
	for _, s := range segments {
		copy(m[s.address:], s.data)
	}
	return m
}

// word returns the 32 bits at an address. They are enough for any address or offset in a wasm.
func (m memory) word(address int) uint32 { return binary.LittleEndian.Uint32(m[address:]) }

func (m memory) setWord(address int, value uint32) { binary.LittleEndian.PutUint32(m[address:], value) }

// segments returns the memory without its long runs of zeros.
//
// Go's linker leaves out short runs too, and so makes up to 100,000 segments. Their addresses
// compress far worse than the zeros, and the browser handles each one as it starts.
func (m memory) segments() (all []segment) {
	const longestGap = 64
	end := math.MinInt32
	for address, b := range m {
		if b == 0 {
			continue
		}
		if address-end > longestGap {
			all = append(all, segment{address: address})
		}
		last := &all[len(all)-1]
		end = address + 1
		last.data = m[last.address:end]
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
