package main

import (
	"bytes"
	"encoding/binary"
	"runtime"
	"strings"
)

// tableRelease is the release of Go whose function table is described here. See runtime/symtab.go.
const tableRelease = "go1.26"

// tableMagic starts the table's header, pcHeader.
const tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

// The offsets of some fields of the runtime's structures.
const (
	headerCount     = 8  // pcHeader.nfunc
	headerNames     = 32 // pcHeader.funcnameOffset
	headerValues    = 56 // pcHeader.pctabOffset
	headerFunctions = 64 // pcHeader.pclnOffset

	functionStack     = 16 // _func.pcsp
	functionFile      = 20 // _func.pcfile
	functionLine      = 24 // _func.pcln
	functionDataCount = 28 // _func.npcdata
	functionStartLine = 36 // _func.startLine
	functionData      = 44 // the offsets that follow a _func

	moduleBuckets = 152 // moduledata.findfunctab
)

// trimFunctionTable clears the parts of Go's function table that the app can do without. They make up
// a tenth of the download, and a fifth of the module. A stack trace then has functions, but no lines.
// With another release of Go it changes nothing, so that the module is larger but still works.
func trimFunctionTable(m memory) {
	if !strings.HasPrefix(runtime.Version(), tableRelease) {
		return
	}
	t := functionTable{m, bytes.Index(m, []byte(tableMagic))}
	t.clearLines()
	t.clearSpareBuckets()
}

// A functionTable is what Go's runtime knows about each function of a program.
type functionTable struct {
	memory
	header int // the address of the header
}

// word returns the low half of the integer at an address. No address or offset in a wasm is larger.
func (t functionTable) word(address int) int { return int(binary.LittleEndian.Uint32(t.memory[address:])) }

// part returns the address of the part whose offset is a field of the header.
func (t functionTable) part(field int) int { return t.header + t.word(t.header+field) }

// clearLines removes the files and the lines of all functions.
func (t functionTable) clearLines() {
	functions := t.part(headerFunctions)
	values := t.memory[t.part(headerValues):functions]
	// The linker stores equal lists once, whatever they describe, so it is not safe to clear those of the lines.
	// Instead, all are cleared, and those that are needed are put back.
	old := bytes.Clone(values)
	clear(values)
	keep := func(field int) {
		if offset := t.word(field); offset != 0 {
			copy(values[offset:], firstList(old[offset:]))
		}
	}
	for i := range t.word(t.header + headerCount) {
		f := functions + t.word(functions+8*i+4)
		keep(f + functionStack)
		for k := range t.word(f + functionDataCount) {
			keep(f + functionData + 4*k)
		}
		for _, field := range []int{functionFile, functionLine, functionStartLine} {
			clear(t.memory[f+field:][:4])
		}
	}
}

// firstList returns the list of values at the start of b. A list has pairs of numbers: a change of
// the value, and a distance in the code. After the first pair, a change of 0 ends it.
func firstList(b []byte) []byte {
	rest := b
	for first := true; first || rest[0] != 0; first = false {
		_, rest = number(rest)
		_, rest = number(rest)
	}
	return b[:len(b)-len(rest)]
}

// clearSpareBuckets thins the index that finds the function of a program counter. A wasm has 16 buckets for
// each function, but only a function with over 4,096 calls gets past its first. A search from a cleared
// bucket starts at the first function, so it is slower but still right.
func (t functionTable) clearSpareBuckets() {
	const bucketSize, bucketsOfEach = 20, 16
	// The module's description starts with the addresses of the header and of the names.
	start := binary.LittleEndian.AppendUint64(nil, uint64(t.header))
	start = binary.LittleEndian.AppendUint64(start, uint64(t.part(headerNames)))
	buckets := t.memory[t.word(bytes.Index(t.memory, start)+moduleBuckets):]
	for i := range t.word(t.header+headerCount) - 1 { // the index ends within the last function's buckets
		clear(buckets[i*bucketsOfEach*bucketSize:][bucketSize : bucketsOfEach*bucketSize])
	}
}
