// Package run carries out the commands of web/code/host/contract.ts for Go, with the interpreter ixgo.
package run

import (
	"slices"
	"strings"
	"time"

	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/web/code/go/rewrite"
	"github.com/jumpgame/jumpgame/web/code/go/source"
)

// sendInterval is that at which results are sent, and not one by one.
const sendInterval = 33 * time.Millisecond

// A Runner runs one learner's code at a time. A process can have only one, since ixgo binds hooks by their names.
type Runner struct {
	send     func(runner.Reply)
	machine  *machine
	compiler *compiler

	loaded   *source.File
	programs map[programKey]*program // of the loaded code

	pending runner.Outcome // the results that have not been sent
	sent    time.Time
}

type programKey struct {
	name, owner string
	mode        rewrite.Mode
}

// New returns a runner that gives its replies to send.
func New(send func(runner.Reply)) *Runner {
	m := newMachine()
	return &Runner{send: send, machine: m, compiler: newCompiler(m), programs: map[programKey]*program{}}
}

// Handle carries out a command, and returns after its last reply.
func (r *Runner) Handle(c runner.Command) {
	r.machine.output.reset()
	r.sent = time.Now()
	var (
		last  runner.ReplyType
		fault *runner.Fault
	)
	switch c.Op {
	case runner.Load:
		last, fault = runner.Loaded, r.load(c.Code)
	case runner.Run:
		last, fault = runner.Done, r.run(c)
	case runner.Survey:
		last, fault = runner.Done, r.survey(c)
	case runner.Try:
		last, fault = runner.Done, r.try(c)
	case runner.Profile:
		last, fault = runner.Measured, r.profile(c)
	case runner.Trace:
		last, fault = runner.Traced, r.trace(c)
	}
	if fault != nil {
		r.flush(runner.Answers)
		last, r.pending.Fault = runner.Failed, fault
	}
	r.flush(last)
}

func (r *Runner) load(code string) (fault *runner.Fault) {
	for _, p := range r.programs {
		p.discardState()
	}
	clear(r.programs)
	r.machine.memory.restart()
	r.loaded, fault = source.Check(code, r.compiler)
	if fault != nil {
		return fault
	}
	for _, function := range r.loaded.Functions() {
		r.pending.Functions = append(r.pending.Functions, function.Function)
	}
	return nil
}

// program returns the loaded code, compiled to call the function of a command.
func (r *Runner) program(c runner.Command, mode rewrite.Mode) (p *program, fault *runner.Fault) {
	key := programKey{c.Function.Name, c.Function.Owner, mode}
	if r.programs[key] != nil {
		return r.programs[key], nil
	}
	p, fault = r.compile(r.loaded, c, mode)
	if fault == nil {
		r.programs[key] = p
	}
	return p, fault
}

func (r *Runner) compile(file *source.File, c runner.Command, mode rewrite.Mode) (*program, *runner.Fault) {
	if file == nil {
		return nil, &runner.Fault{Kind: runner.Missing}
	}
	functions := file.Functions()
	i := slices.IndexFunc(functions, func(f source.Function) bool {
		return f.Name == c.Function.Name && f.Owner == c.Function.Owner
	})
	switch {
	case i < 0:
		return nil, &runner.Fault{Kind: runner.Missing}
	case functions[i].Need != nil:
		return nil, functions[i].Need
	}
	return r.compiler.compile(file, functions[i], mode)
}

func (r *Runner) run(c runner.Command) *runner.Fault {
	p, fault := r.program(c, rewrite.Count)
	if fault != nil {
		return fault
	}
	if c.Fresh {
		p.forget()
	}
	for _, nums := range c.Arrays {
		call := newCall(c.Limit, nums)
		p.run(call)
		if call.fault != nil {
			return call.fault
		}
		r.answer(call.value, call.steps+call.builtInSteps)
	}
	return nil
}

func (r *Runner) survey(c runner.Command) *runner.Fault {
	p, fault := r.program(c, rewrite.Watch)
	if fault != nil {
		return fault
	}
	for _, nums := range c.Arrays {
		call := newCall(c.Limit, nums)
		p.forget()
		p.run(call)
		if call.exhaustedDevice() {
			return call.fault
		}
		r.pending.Reads = append(r.pending.Reads, call.array.reads())
		r.answer(call.value, call.steps+call.builtInSteps)
	}
	return nil
}

func (r *Runner) try(c runner.Command) *runner.Fault {
	for _, variant := range c.Variants {
		values, fault := r.tryVariant(c, variant)
		if fault != nil && fault.Kind == runner.TimedOut {
			return fault
		}
		r.answer(strings.Join(values, "\t"), 0)
	}
	return nil
}

// tryVariant returns the results of some code up to its first fault.
func (r *Runner) tryVariant(c runner.Command, code string) (values []string, fault *runner.Fault) {
	file, fault := source.Check(code, r.compiler)
	if fault != nil {
		return nil, fault
	}
	p, fault := r.compile(file, c, rewrite.Count)
	if fault != nil {
		return nil, fault
	}
	defer p.discardState()
	for _, nums := range c.Arrays {
		call := newCall(c.Limit, nums)
		p.run(call)
		if call.fault != nil {
			return values, call.fault
		}
		values = append(values, call.value)
	}
	return values, nil
}

func (r *Runner) profile(c runner.Command) *runner.Fault {
	p, fault := r.program(c, rewrite.Count)
	if fault != nil {
		return fault
	}
	call, lines := newCall(c.Limit, c.Arrays[0]), strings.Count(r.loaded.Text, "\n")+2
	call.lines, call.builtInLines = make([]int, lines), make([]int, lines)
	p.forget()
	p.run(call) // a call that fails has still run its lines
	r.pending.Lines, r.pending.BuiltInLines = call.lines, call.builtInLines
	return nil
}

func (r *Runner) trace(c runner.Command) *runner.Fault {
	p, fault := r.program(c, rewrite.Trace)
	if fault != nil {
		return fault
	}
	for _, nums := range c.Arrays {
		limit := spareLimit
		limit.Millis = c.Millis
		call := newCall(limit, nums)
		call.recorder = &recorder{call: call, maxEvents: c.Steps, output: r.machine.output}
		r.machine.output.reset()
		p.forget()
		p.run(call)
		r.pending.Traces = append(r.pending.Traces, call.recorder.result())
		if call.exhaustedDevice() {
			break
		}
	}
	return nil
}

func (r *Runner) answer(value string, steps int) {
	r.pending.Values = append(r.pending.Values, value)
	r.pending.Steps = append(r.pending.Steps, steps)
	if time.Since(r.sent) > sendInterval {
		r.flush(runner.Answers)
	}
}

// flush sends what is pending, with what has been printed.
func (r *Runner) flush(kind runner.ReplyType) {
	r.pending.Output, r.pending.OutputCut = r.machine.output.take()
	r.send(runner.Reply{Type: kind, Outcome: r.pending})
	r.pending, r.sent = runner.Outcome{}, time.Now()
}
