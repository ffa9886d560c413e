package run

import (
	"runtime"
	"runtime/metrics"
	"sync"
	"time"

	"github.com/goplus/ixgo"

	"github.com/jumpgame/jumpgame/web/code/go/rewrite"
)

const (
	// pauseInterval is the number of steps between two pauses. It is also the most calls that
	// the browser's stack has to hold, of the 2,000 or so for which it has room.
	pauseInterval = 256

	// A call is examined for a deadlock once it has taken no step in so many intervals. The
	// collector, for which a goroutine may wait too, gets to run in each.
	quietInterval  = time.Millisecond
	quietIntervals = 3
)

// A machine makes the calls of programs, one at a time, and is what their hooks reach.
type machine struct {
	output *output
	memory memory
	quiet  *time.Ticker

	program *program
	call    *call // the current one, or else the latest
	ticks   int   // the steps of all calls, with the turns of libraries
	raised  raise // the latest panic that the interpreter itself has raised

	mu      sync.Mutex
	threads map[uint64]*thread // by the ID of their goroutine
}

// A thread is a goroutine that runs a learner's code.
type thread struct {
	call *call  // the one that started it
	top  *frame // its innermost open call; nil if it has none
}

// A frame is an open call of one of the learner's functions.
type frame struct {
	*thread
	caller  *frame
	site    *rewrite.Site // the start of the function
	depth   int           // from 1
	waiter  *ixgo.Frame   // the interpreter's own frame, if the function may wait for a channel or a lock
	tracing *frameState   // nil until it is needed
}

func newMachine() *machine {
	return &machine{output: &output{}, quiet: time.NewTicker(time.Hour), threads: map[uint64]*thread{}}
}

// run runs the body of a call in a goroutine, and returns when that has ended or can never go on.
func (m *machine) run(p *program, c *call, body func() error) {
	m.program, m.call, c.main.call = p, c, c
	goroutines, done := runtime.NumGoroutine(), make(chan struct{})
	go func() {
		defer close(done)
		m.runThread(&c.main, body)
	}()
	m.await(c, done)
	c.stopped = true
	if c.fault != nil {
		c.value = ""
	}
	// The goroutines that the code has left behind return at their next step.
	if runtime.NumGoroutine() > goroutines {
		runtime.Gosched()
	}
}

// runThread runs a part of a call on the current goroutine. A panic in any part ends the whole call.
func (m *machine) runThread(t *thread, body func() error) {
	id := ixgo.GoroutineID()
	m.mu.Lock()
	m.threads[id] = t
	m.mu.Unlock()
	err := body()
	if err != nil {
		t.call.stop(m.faultOf(err))
	}
	m.mu.Lock()
	delete(m.threads, id)
	m.mu.Unlock()
}

// spawn starts a goroutine of a call, and waits until that has evaluated the arguments of its go statement.
// The goroutine calls start with a function that says so.
func (m *machine) spawn(c *call, start ixgo.Value) {
	if c.stopped {
		return
	}
	interpreter, started := m.program.interpreter, make(chan struct{})
	signal := sync.OnceFunc(func() { close(started) })
	go m.runThread(&thread{call: c}, func() error {
		defer signal()
		_, err := interpreter.RunFunc(rewrite.Goroutine, start, signal)
		return err
	})
	<-started
}

// spawnInGroup replaces [sync.WaitGroup.Go], in whose goroutine a panic would end the runner.
func (m *machine) spawnInGroup(group *sync.WaitGroup, f func()) {
	group.Add(1)
	m.spawn(m.call, func(started func()) {
		started()
		f()
		group.Done()
	})
}

// await returns when a call is done, or has been stopped while all of its goroutines wait.
func (m *machine) await(c *call, done <-chan struct{}) {
	m.quiet.Reset(quietInterval)
	defer m.quiet.Stop()
	for quiet := 1; ; quiet++ {
		ticks := m.ticks
		select {
		case <-done:
			return
		case <-m.quiet.C:
		}
		if ticks != m.ticks || m.memory.isCollecting || anyCanRun() {
			quiet = 0
		}
		if quiet < quietIntervals {
			continue
		}
		c.checkDeadlock()
		c.checkClock()
		if c.stopped {
			return
		}
	}
}

// anyCanRun reports whether a goroutine waits only for its turn.
func anyCanRun() bool {
	runnable := []metrics.Sample{{Name: "/sched/goroutines/runnable:goroutines"}}
	metrics.Read(runnable)
	return runnable[0].Value.Uint64() > 0
}

// enter opens a frame on the current goroutine.
func (m *machine) enter(site int) *frame {
	m.mu.Lock()
	t := m.threads[ixgo.GoroutineID()]
	m.mu.Unlock()
	if t == nil {
		// A library has started this goroutine, as iter.Pull does.
		t = &thread{call: m.call}
	}
	f := &frame{thread: t, caller: t.top, depth: 1}
	if t.call.stopped {
		return f // its site may be one of another program
	}
	f.site, t.top = &m.program.sites[site], f
	if f.caller != nil {
		f.depth = f.caller.depth + 1
	}
	if f.depth > t.call.maxDepth {
		t.call.stop(overflowAt(f))
	}
	return f
}

// tick follows each step, and pauses after every so many.
func (m *machine) tick(c *call) {
	m.ticks++
	if m.ticks%pauseInterval != 0 {
		return
	}
	// WebAssembly has no preemption, so this is where other goroutines get their turn. It also empties
	// the browser's stack, since Go keeps its frames in memory and enters each again only on its return.
	runtime.Gosched()
	c.checkClock()
	m.memory.require(c, 0)
}
