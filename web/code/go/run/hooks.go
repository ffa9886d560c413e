package run

import (
	"reflect"

	"github.com/goplus/ixgo"

	"github.com/jumpgame/jumpgame/web/code/go/rewrite"
)

// args are the arguments of a hook, which ixgo passes without reflection.
type args struct{ ixgo.DirectCallContext }

func (a args) int(i int) int { return ixgo.DirectCallArg[int](a.DirectCallContext, i) }

func (a args) value(i int) reflect.Value {
	return reflect.ValueOf(ixgo.DirectCallArg[ixgo.Value](a.DirectCallContext, i))
}

// frame returns the first argument, which is nil outside of any function.
func (a args) frame() *frame { return ixgo.DirectCallArg[*frame](a.DirectCallContext, 0) }

// bindHooks implements the functions of [rewrite.HooksSource] that do nothing there.
func (m *machine) bindHooks(context *ixgo.Context) {
	hooks := map[string]func(args){
		"Enter": func(a args) { a.SetResult(m.enter(a.int(0))) },
		"Leave": func(a args) { a.frame().top = a.frame().caller },
		"Step":  m.step,
		"Go":    func(a args) { m.spawn(a.frame().call, a.value(1).Interface()) },

		"Turn":   m.turn,
		"Make":   m.make,
		"Copied": m.copied,
		"walk":   m.walk,

		"start":      func(a args) { m.call.array.watch(a.value(0)) },
		"give":       m.give,
		"index":      m.whileRunning(m.index),
		"beginRange": m.whileRunning(m.beginRange),
		"Next":       m.whileRunning(next),

		"Event":     m.event,
		"Returning": func(a args) { a.frame().state().returnLine = a.int(1) },
		"operand":   m.whileRunning(operand),
		"overflow":  m.whileRunning(m.overflow),
	}
	adapters := map[string]ixgo.DirectCallAdapter{}
	for name, hook := range hooks {
		adapters[name] = func(given ixgo.DirectCallContext) { hook(args{given}) }
	}
	ixgo.RegisterDirectCalls(rewrite.HooksPath, adapters)
	// Only a hook that is called by reflection, which is slow, can get the interpreter's own frame.
	context.RegisterExternal(rewrite.HooksPath+".MayWait", func(own *ixgo.Frame, f ixgo.Value) {
		f.(*frame).waiter = own
	})
	context.RegisterExternal(rewrite.HooksPath+".Refused", m.locateOverflow)
	context.RegisterExternal("(*sync.WaitGroup).Go", m.spawnInGroup)
}

// whileRunning returns a hook that does nothing outside of a function, or once the call has ended.
func (m *machine) whileRunning(hook func(*frame, args)) func(args) {
	return func(a args) {
		if f := a.frame(); f != nil && !f.call.stopped {
			hook(f, a)
		}
	}
}

// step takes a step on a line, and reports whether the function must return.
func (m *machine) step(a args) {
	f := a.frame()
	f.top = f // a recovered panic has left frames open
	if !f.call.stopped {
		f.call.step(a.int(1))
	}
	m.tick(f.call)
	a.SetResult(f.call.stopped)
}

// turn counts one turn of a library's loop.
func (m *machine) turn(args) {
	m.call.charge(0, 1)
	m.tick(m.call)
}

// make checks a size that is given to make, and passes it on. It passes on 0 if the call must end.
func (m *machine) make(a args) {
	c, line, entryBytes, isLength, entries := m.call, a.int(0), a.int(1), a.value(2).Bool(), a.int(3)
	c.charge(line, 0)
	m.memory.requireEntries(c, entries, entryBytes)
	if isLength && !c.stopped {
		c.charge(line, max(entries, 0))
	}
	if c.stopped {
		entries = 0
	}
	a.SetResult(entries)
}

// copied counts the entries that copy has copied, and passes their number on.
func (m *machine) copied(a args) {
	m.call.charge(a.int(0), a.int(1))
	a.SetResult(a.int(1))
}

// walk counts a list that a built-in goes through and may copy, and reports whether the call must end.
func (m *machine) walk(a args) {
	c, list, entryBytes := m.call, a.value(1), 1
	if list.Kind() == reflect.Slice {
		entryBytes = int(list.Type().Elem().Size())
	}
	c.charge(a.int(0), 0)
	m.memory.requireEntries(c, list.Len(), 2*entryBytes)
	c.charge(0, list.Len())
	a.SetResult(c.stopped)
}

// give notes a list that a library gets, and which it may read all of.
func (m *machine) give(a args) {
	f, list := a.frame(), a.value(2)
	if f == nil || f.call.stopped {
		return
	}
	f.call.line = a.int(1)
	if list.Kind() != reflect.Slice || m.program.mode < rewrite.Watch {
		return
	}
	for i := 0; i < list.Len() && f.call.array.cellOf(list, i) >= 0; i++ {
		f.read(list, i)
	}
}

// index notes an index into a list.
func (m *machine) index(f *frame, a args) {
	site, list, index := &m.program.sites[a.int(1)], a.value(2), a.value(3)
	if list.Kind() != reflect.Slice && list.Kind() != reflect.Array {
		return
	}
	switch i := int(index.Convert(reflect.TypeFor[int]()).Int()); {
	case i < 0 || i >= list.Len():
		f.call.recorder.noteBadIndex(site, index, list.Len())
	case !site.IsWrite:
		f.read(list, i)
	}
}

// beginRange notes the slice over whose values a loop goes.
func (m *machine) beginRange(f *frame, a args) {
	at := &cursor{list: a.value(2), step: 1}
	if m.program.sites[a.int(1)].IsBackward {
		at.index, at.step = at.list.Len()-1, -1
	}
	f.state().ranges[a.int(1)] = at
}

// next notes that such a loop has read its next value.
func next(f *frame, a args) {
	at := f.state().ranges[a.int(1)]
	f.read(at.list, at.index)
	at.index += at.step
}

// event records an event, and returns false.
func (m *machine) event(a args) {
	// What makes a receiver runs before the solution has its array, and is not shown.
	if f := a.frame(); !f.call.stopped && f.call.recorder != nil && f.call.array.cells.IsValid() {
		site, locals := &m.program.sites[a.int(1)], ixgo.DirectCallArg[[]ixgo.Value](a.DirectCallContext, 3)
		f.call.recorder.record(f, site, a.value(2), m.program.values(site.Variables, locals))
	}
	a.SetResult(false)
}

// operand notes the value of an operand of a test.
func operand(f *frame, a args) { f.call.recorder.noteOperand(f, a.int(1), a.value(2)) }

// overflow notes a sum that has wrapped round.
func (m *machine) overflow(f *frame, a args) {
	f.call.recorder.noteWrap(&m.program.sites[a.int(1)], a.value(2).Int(), a.value(3).Int(), a.value(4).Int())
}
