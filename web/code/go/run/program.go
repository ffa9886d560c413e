package run

import (
	"fmt"
	"reflect"
	"sync"

	"github.com/goplus/ixgo"
	"golang.org/x/tools/go/ssa"

	"github.com/jumpgame/jumpgame/app/grade/runner"
	"github.com/jumpgame/jumpgame/web/code/go/rewrite"
	"github.com/jumpgame/jumpgame/web/code/go/source"
)

// fileName is that of the learner's code in ixgo's stack traces.
const fileName = "solution.go"

// A compiler turns checked code into programs. It keeps the packages that they import.
type compiler struct {
	machine    *machine
	context    *ixgo.Context
	addCounted sync.Once
}

func newCompiler(m *machine) *compiler {
	context := ixgo.NewContext(ixgo.SupportMultipleInterp | ixgo.DisableCustomBuiltin)
	context.Lookup = nil // it would run the go command
	context.SetPanic(m.notePanic)
	m.bindHooks(context)
	m.output.capture(context)
	c := &compiler{machine: m, context: context}
	c.addSource(rewrite.HooksPath, rewrite.HooksSource)
	return c
}

func (c *compiler) compile(file *source.File, function source.Function, mode rewrite.Mode) (*program, *runner.Fault) {
	rewritten := rewrite.Solution(file, function, mode)
	restore := c.trimSlices(file)
	defer restore()
	pkg, err := c.context.LoadFile(fileName, rewritten.Text)
	if err != nil {
		return nil, ourFault(err)
	}
	return &program{compiler: c, pkg: pkg, sites: rewritten.Sites, mode: mode, hasGlobals: file.HasGlobals()}, nil
}

// ourFault returns the fault for code that compiles, and that the interpreter still does not take.
func ourFault(err error) *runner.Fault {
	return &runner.Fault{Kind: runner.NotStarted, Message: err.Error()}
}

// A program is code that has been compiled to call one of its functions.
type program struct {
	*compiler
	pkg        *ssa.Package
	sites      []rewrite.Site
	mode       rewrite.Mode
	hasGlobals bool

	// These are nil until the first call, and after the state has been discarded.
	interpreter *ixgo.Interp
	cellsType   reflect.Type // in which the function takes the array
}

// forget makes the next call a first one.
func (p *program) forget() {
	if p.hasGlobals {
		p.discardState()
	}
}

func (p *program) discardState() {
	if p.interpreter != nil {
		p.interpreter.UnsafeRelease()
	}
	p.interpreter, p.cellsType = nil, nil
}

// run makes a call, and leaves its value or its fault in it.
func (p *program) run(c *call) {
	if p.interpreter == nil {
		c.fault = p.initialise(c.limit.Millis)
	}
	if c.fault != nil {
		return
	}
	cells, fault := convert(c.nums, p.cellsType)
	if fault != nil {
		c.fault = fault
		return
	}
	p.machine.run(p, c, func() error {
		result, err := p.interpreter.RunFunc(rewrite.Entry, cells)
		c.finish(result)
		return err
	})
	// Code that was stopped has returned from everywhere, and may have left anything in its globals.
	if c.fault != nil && c.fault.Kind != runner.Exception {
		p.forget()
	}
}

// initialise starts an interpreter, which gives the globals their values and calls the init functions.
func (p *program) initialise(millis int) *runner.Fault {
	interpreter, err := p.context.NewInterp(p.pkg)
	if err != nil {
		return ourFault(err)
	}
	entry, _ := interpreter.GetFunc(rewrite.Entry)
	p.interpreter, p.cellsType = interpreter, reflect.TypeOf(entry).In(0)
	limit := spareLimit
	limit.Millis = millis
	c := newCall(limit, nil)
	p.machine.run(p, c, interpreter.RunInit)
	if c.fault != nil {
		p.discardState()
	}
	return c.fault
}

// values returns the values of some variables, given those of the local ones.
func (p *program) values(variables []rewrite.Variable, locals []ixgo.Value) (values []reflect.Value) {
	for _, v := range variables {
		if v.IsGlobal {
			address, _ := p.interpreter.GetVarAddr(v.Name)
			values = append(values, reflect.ValueOf(address).Elem())
		} else {
			values, locals = append(values, reflect.ValueOf(locals[0])), locals[1:]
		}
	}
	return values
}

// convert returns a copy of an array in another type of slice, unless a value does not fit that.
func convert(nums []int, to reflect.Type) (cells ixgo.Value, fault *runner.Fault) {
	if to == reflect.TypeOf(nums) {
		return append(make([]int, 0, len(nums)), nums...), nil
	}
	converted := reflect.MakeSlice(to, len(nums), len(nums))
	for i, n := range nums {
		cell := reflect.ValueOf(n).Convert(to.Elem())
		if cell.Convert(reflect.TypeOf(n)).Int() != int64(n) {
			what := fmt.Sprintf("%s, which cannot hold %d", to.Elem().Kind(), n)
			return nil, &runner.Fault{Kind: runner.Unsupported, Message: what}
		}
		converted.Index(i).Set(cell)
	}
	return converted.Interface(), nil
}
