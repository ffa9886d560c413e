package main

import (
	"bytes"
	"encoding/binary"
	"maps"
	"math"
	"runtime"
	"slices"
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
	headerPCData    = 56 // pcHeader.pctabOffset
	headerFunctions = 64 // pcHeader.pclnOffset

	functionName          = 4  // _func.nameOff
	functionStack         = 16 // _func.pcsp
	functionFile          = 20 // _func.pcfile
	functionLine          = 24 // _func.pcln
	functionPCDataCount   = 28 // _func.npcdata
	functionStartLine     = 36 // _func.startLine
	functionFuncDataCount = 43 // _func.nfuncdata
	functionEnd           = 44 // the offsets of its pcdata follow, and then those of its funcdata

	moduleBuckets  = 152 // moduledata.findfunctab
	moduleFuncData = 320 // moduledata.gofunc
)

// These kinds of data serve only stack traces, and the preemption that a wasm does not have. See internal/abi.
var (
	sparePCData   = []int{0, 2, 3} // UnsafePoint, InlTreeIndex, ArgLiveIndex
	spareFuncData = []int{3, 5, 6} // InlTree, ArgInfo, ArgLiveInfo
)

// trimFunctionTable returns a module without the parts of Go's function table that the app can do without, which
// are over a tenth of the download. A stack trace then names functions, but no lines, arguments or inlined calls.
// With another release of Go the table stays whole, so that the module is larger but still works.
func trimFunctionTable(module []byte) ([]byte, error) {
	if !strings.HasPrefix(runtime.Version(), tableRelease) {
		return rewriteMemory(module, nil)
	}
	verifier := -1
	module, err := rewriteMemory(module, func(m memory) {
		t := findFunctionTable(m)
		t.clearSpareData()
		t.clearSpareBuckets()
		verifier = t.indexOf("runtime.moduledataverify1")
	})
	// At each start the runtime verifies that the linker has sorted the table. That loop is long enough
	// for the browser to optimise it, which slows the rest of the start on two cores.
	return rewriteSection(module, codeSection, func(code []byte) []byte { return emptyFunction(code, verifier) }), err
}

// emptyFunction returns a code section in which the function with this index, if there is one, does nothing.
func emptyFunction(code []byte, index int) []byte {
	// It has no locals, takes the return address off Go's stack, and returns 0, which means that it is done.
	const emptyBody = "\x00" + "\x23\x00\x41\x08\x6a\x24\x00" + "\x41\x00\x0b"
	count, rest := number(code)
	out := binary.AppendUvarint(nil, uint64(count))
	for i := range count {
		size, after := number(rest)
		body := after[:size]
		if i == index {
			body = []byte(emptyBody)
		}
		out = append(binary.AppendUvarint(out, uint64(len(body))), body...)
		rest = after[size:]
	}
	return out
}

// A functionTable is what Go's runtime knows about each function of a program.
type functionTable struct {
	memory
	header, module int // the addresses of pcHeader and moduledata
}

func findFunctionTable(m memory) functionTable {
	t := functionTable{memory: m, header: bytes.Index(m, []byte(tableMagic))}
	// The module's description starts with the addresses of the header and of the names.
	start := binary.LittleEndian.AppendUint64(nil, uint64(t.header))
	start = binary.LittleEndian.AppendUint64(start, uint64(t.part(headerNames)))
	t.module = bytes.Index(m, start)
	return t
}

// functions returns the address of each function's _func, in the order of the code section.
func (t functionTable) functions() []int {
	start := t.part(headerFunctions)
	all := make([]int, t.word(t.header+headerCount))
	for i := range all {
		all[i] = start + int(t.word(start+8*i+4))
	}
	return all
}

// indexOf returns the index of the function with this name, or -1.
func (t functionTable) indexOf(name string) int {
	names := t.memory[t.part(headerNames):]
	return slices.IndexFunc(t.functions(), func(f int) bool {
		return bytes.HasPrefix(names[t.word(f+functionName):], []byte(name+"\x00"))
	})
}

// part returns the address of the part whose offset is a field of the header.
func (t functionTable) part(field int) int { return t.header + int(t.word(t.header+field)) }

// clearSpareData removes from each function its lines, and the spare kinds of data.
func (t functionTable) clearSpareData() {
	pcData := pool{t.memory, t.part(headerPCData), 0, map[uint32]bool{}}
	funcData := pool{t.memory, int(t.word(t.module + moduleFuncData)), math.MaxUint32, map[uint32]bool{}}
	for _, f := range t.functions() {
		t.setWord(f+functionStartLine, 0)
		pcData.note(f+functionStack, true)
		pcData.note(f+functionFile, false)
		pcData.note(f+functionLine, false)
		pcKinds := int(t.word(f + functionPCDataCount))
		for kind := range pcKinds {
			pcData.note(f+functionEnd+4*kind, !slices.Contains(sparePCData, kind))
		}
		for kind := range int(t.memory[f+functionFuncDataCount]) {
			funcData.note(f+functionEnd+4*(pcKinds+kind), !slices.Contains(spareFuncData, kind))
		}
	}
	pcData.clearUnneeded()
	funcData.clearUnneeded()
}

// clearSpareBuckets thins the index that finds the function of a program counter. A wasm has 16 buckets for
// each function, but only a function with over 4,096 calls gets past its first. A search from a cleared
// bucket starts at the first function, so it is slower but still right.
func (t functionTable) clearSpareBuckets() {
	const bucketSize, bucketsOfEach = 20, 16
	buckets := t.memory[t.word(t.module+moduleBuckets):]
	for i := range len(t.functions()) - 1 { // the index ends within the last function's buckets
		clear(buckets[i*bucketsOfEach*bucketSize:][bucketSize : bucketsOfEach*bucketSize])
	}
}

// A pool holds entries that functions refer to by offset. The linker stores equal entries once,
// whatever their kind, so one can be cleared only if nothing needs it.
type pool struct {
	memory
	start  int
	none   uint32          // the offset that stands for no entry
	needed map[uint32]bool // for the offset of each entry
}

// note records the entry that a field refers to. If that is not needed, the field then refers to none.
func (p pool) note(field int, needed bool) {
	if offset := p.word(field); offset != p.none {
		p.needed[offset] = p.needed[offset] || needed
	}
	if !needed {
		p.setWord(field, p.none)
	}
}

// clearUnneeded clears each entry that nothing needs, up to the next one. The last stays, since its end is unknown.
func (p pool) clearUnneeded() {
	offsets := slices.Sorted(maps.Keys(p.needed))
	for i, offset := range offsets[:len(offsets)-1] {
		if !p.needed[offset] {
			clear(p.memory[p.start:][offset:offsets[i+1]])
		}
	}
}
