package run

import (
	"runtime"
	"runtime/metrics"

	"github.com/jumpgame/jumpgame/app/grade/runner"
)

const (
	// maxBytes is the most that loaded code may hold. worker.ts has a higher limit for what no hook sees.
	maxBytes = 200 << 20

	// largeBytes is the size from which an allocation is checked before it is made.
	largeBytes = 1 << 20
)

// A memory watches the heap and the stacks.
type memory struct {
	earlier      int  // the bytes that were in use at the latest load, such as by goroutines that wait for ever
	isCollecting bool // so the code waits, and takes no steps
	samples      [2]metrics.Sample
}

// restart leaves out of the count what is in use now.
func (m *memory) restart() {
	m.samples[0].Name, m.samples[1].Name = "/memory/classes/heap/objects:bytes", "/memory/classes/heap/stacks:bytes"
	if m.used() > maxBytes/4 {
		runtime.GC()
	}
	m.earlier = m.used()
}

// used returns the bytes in use, garbage included.
func (m *memory) used() int {
	metrics.Read(m.samples[:])
	return int(m.samples[0].Value.Uint64() + m.samples[1].Value.Uint64())
}

// require stops a call unless there is room for some more bytes.
func (m *memory) require(c *call, bytes int) {
	if c.stopped || m.used()+bytes-m.earlier <= maxBytes {
		return
	}
	m.isCollecting = true
	runtime.GC()
	m.isCollecting = false
	if m.used()+bytes-m.earlier > maxBytes {
		c.stop(runner.Fault{Kind: runner.Memory, Line: c.line})
	}
}

// requireEntries is like require for a list that is about to be made.
func (m *memory) requireEntries(c *call, entries, entryBytes int) {
	// The product may not fit an int.
	if bytes := min(entries, maxBytes+1) * min(entryBytes, maxBytes+1); bytes >= largeBytes {
		m.require(c, bytes)
	}
}
